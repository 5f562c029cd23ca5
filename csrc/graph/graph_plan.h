/* A graph planned for inputs of particular layouts: a plan for each node, and an address for each
 * of its tensors. It holds no memory of a run, so any number of runs share it. */
#pragma once

#include "engine/call_plan.h"
#include "graph/graph.h"

/* What an address is relative to, if not to one of the run's arrays. */
enum { IN_WORKSPACE = -1, ABSOLUTE = -2 };

typedef struct {
    int32_t tensor, base;
    uintptr_t offset;
} Address;

/* A node that has something to run, as a view has not. */
typedef struct {
    const CallPlan *plan;
    const Node *node;
    Address *addresses;
    int address_count;
} Task;

typedef struct {
    Task *tasks;
    int32_t task_count;
    const Layout **array_layouts; /* of a run's arrays */
    size_t value_bytes;           /* of the workspace, for the values that are not returned */
    int most_tensors;             /* of any task */
    Needs needs;                  /* enough for any task */
    bool is_strict;
    double work; /* of them all */
} GraphPlan;

/* Of finding a task's memory and starting it. */
enum { WORK_OF_ANY_TASK = 4 << 10 };

/* The GraphPlan for the inputs whose layouts are in `key`. NULL on an error. */
SavedPlan *saved_graph_plan(Graph *graph, Key *key, Error *error);
