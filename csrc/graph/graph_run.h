/* One run of a planned graph, which can be paused between its tasks. */
#pragma once

#include "engine/call_run.h"
#include "graph/graph_plan.h"

typedef struct {
    const GraphPlan *plan;
    char *const *arrays; /* the memory of the inputs, then of the returned values */
    const Task *next;    /* after a failure, the one that failed */
    char **data;         /* of the task that runs */
    Workspace workspace;
} GraphRun;

/* False when memory runs out; otherwise it must be closed. */
bool graph_run_open(GraphRun *run, const GraphPlan *plan, char *const *arrays, Error *error);
void graph_run_close(GraphRun *run);

typedef enum { FINISHED, PAUSED, FAILED } Progress;

/* Runs tasks until they have done `work`. Without `may_wait`, it also pauses at a task whose state
 * another thread is updating. */
Progress graph_run(GraphRun *run, double work, bool may_wait, Error *error);
