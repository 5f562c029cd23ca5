/* The operations that some outputs depend on, as a graph of the engine's, with the Python objects
 * that its runs take and give. */
#pragma once

#include "python/arguments/built.h"

#include "graph/graph.h"

/* An array that an operation holds, which is an input of the graph. Borrowed. */
typedef struct {
    PyObject *object;
    Subject subject;
    Role role;
} HeldInput;

typedef struct {
    PyObject
        *object; /* a destination or a constant, borrowed; else NULL, and it is a run's `array` */
    int32_t array;
    bool is_copied; /* an input, a constant or a repeated output must not come back as itself */
} Returned;

typedef struct {
    const State *state;
    PyObject *operations; /* a tuple, in the order they were built; it keeps all that is borrowed */
    Graph *graph;
    Py_ssize_t feed_count; /* the first inputs, which placeholders stand for */
    HeldInput *held;       /* the others */
    Py_ssize_t output_count;
    uint8_t *returned_counts; /* for each output */
    Returned *returned;       /* of each output in turn */
} Program;

/* `inputs` is a tuple of placeholders' Values, and `outputs` one of Values and Operations. The
 * program starts zeroed, and must be cleared even if this fails. */
int program_build(Program *program, const State *state, PyObject *inputs, PyObject *outputs);
void program_clear(Program *program);
