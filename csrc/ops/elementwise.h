/* Runs an elementwise kernel over operands of any layout. Those that are not contiguous pass
 * through a small buffer, a block at a time. */
#pragma once

#include "ops/call.h"
#include "ops/loop.h"

/* Sets of streams are bit masks. */
typedef struct {
    ElementKernel *kernel;
    int count;
    uint8_t fields[MAX_STREAMS];
    uint8_t written, unread; /* unread: written without being read */
    uint8_t may_repeat;      /* the kernel takes these as a single element */
} StreamList;

/* Ends a plan. */
typedef struct {
    StreamList streams;
    uint8_t sizes[MAX_STREAMS];
    uint8_t repeated, buffered;
    bool bypass_cache;
    ptrdiff_t rows_at_once, columns_at_once;
    LoopAxis columns, rows;
    Loop loop;
} Elementwise;

/* The streams broadcast to stream 0. `cost` is their work for each byte moved. Sets the plan's
 * needs and size. */
void elementwise_plan(Plan *plan, Elementwise *elementwise, const Call *call,
                      const StreamList *streams, double cost);

/* `data` is by field. */
void elementwise_run(const Plan *plan, const Elementwise *elementwise, const void *parameters,
                     char *const *data, const Team *team);
