/* Runs an elementwise kernel over operands of any layout. Those that are not contiguous pass
 * through a small buffer, a block at a time. */
#pragma once

#include "engine/call.h"

/* Sets of streams are bit masks. */
typedef struct {
    ElementKernel *kernel;
    int count;
    uint8_t fields[MAX_STREAMS];
    uint8_t written, unread; /* unread: written without being read */
    uint8_t may_repeat;      /* the kernel takes these as a single element */
} StreamList;

typedef union {
    DType dtype;
    Rescale rescale;
    Update update;
} ElementParameters;

/* The streams broadcast to stream 0. `cost` is their work for each byte moved. */
bool elementwise_plan(const Call *call, const StreamList *streams,
                      const ElementParameters *parameters, double cost, Plan *plan);
void elementwise_run(const Plan *plan, char *const *data, const Team *team);
