/* A graph, as passes see it: nodes in the order that they run, and the values between them. It
 * knows no layouts but its constants'. Once it is finished, only its caches change. */
#pragma once

#include "engine/packing.h"
#include "engine/plan_cache.h"

enum { NO_VALUE = -1, NO_NODE = -1, NO_ARRAY = -1 };

typedef enum { COMPUTED, INPUT, CONSTANT } Origin;

typedef struct {
    Origin origin;
    int32_t array;        /* its place among a run's arrays, if it is an input or is returned */
    int32_t last_reader;  /* a node */
    const Layout *layout; /* CONSTANT */
    char *data;           /* CONSTANT */
} Value;

typedef struct {
    Request request;
    void *source;    /* whatever the node was made from */
    int32_t *values; /* by tensor: of its array_fields() and its new_results() */
    Packs packs;     /* of the constants that it reads */
} Node;

typedef struct {
    Node *nodes;
    Value *values;
    int32_t node_count, value_count;
    int32_t input_count, array_count; /* a run's arrays are the inputs, then the returned values */
    bool is_strict;                   /* each task is audited before it runs */
    Arena arena;
    PlanSet plans[2];
} Graph;

/* With room for so many nodes and values. NULL when memory runs out. */
Graph *graph_new(ptrdiff_t most_nodes, ptrdiff_t most_values);
void graph_free(Graph *graph); /* NULL is fine */

/* Each of these returns the new value. Inputs are numbered as they are added. */
int32_t graph_add_input(Graph *graph);

/* Its memory must outlast the graph, and never change. NO_VALUE when memory runs out. */
int32_t graph_add_constant(Graph *graph, const Tensor *tensor);

/* Adds values for its new_results(); the caller sets those of the operands. What the request points
 * to must outlast the graph. NULL when memory runs out. */
Node *graph_add_node(Graph *graph, const Request *request, void *source);

/* For a value that is no constant, once every input has been added. Returns its array's place. */
int32_t graph_return(Graph *graph, int32_t value);
