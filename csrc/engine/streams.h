/* Runs a StreamKernel over operands of any layout. Those that are not contiguous pass through a
 * small buffer, a block at a time. */
#pragma once

#include "engine/call.h"
#include "engine/stream_kernel.h"

/* Sets of streams are bit masks. */
typedef struct {
    StreamKernel *kernel;
    int count;
    uint8_t fields[MAX_STREAMS];
    uint8_t written, unread; /* unread: written without being read */
    uint8_t may_repeat;      /* the kernel takes these as a single element */
} StreamList;

/* The streams broadcast to stream 0. `cost` is their work for each byte moved. The plan keeps a
 * copy of `*parameters` for the kernel. */
#define PLAN_STREAMS(call, streams, parameters, cost, plan)                                        \
    streams_plan(call, streams, parameters, sizeof *(parameters), cost, plan)
bool streams_plan(const Call *call, const StreamList *streams, const void *parameters,
                  size_t parameter_bytes, double cost, Plan *plan);

const void *stream_parameters(const Plan *plan);
void streams_run(const Plan *plan, char *const *data, const Team *team);

/* With other parameters than the plan's. */
void streams_run_with(const void *parameters, const Plan *plan, char *const *data,
                      const Team *team);
