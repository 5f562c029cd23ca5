/* The operations that some outputs depend on, in the order they were built, with a numbered cell
 * for each array that passes between them. It knows no shapes, and never changes. */
#pragma once

#include "python/operation.h"

typedef enum {
    COMPUTED, /* a result */
    FED,      /* a placeholder's array */
    HELD,     /* an array that an operation holds */
} Origin;

enum { NO_CELL = -1 };

typedef struct {
    Origin origin;
    int32_t node, field; /* where it comes from */
    int32_t last_reader; /* a node; its own if it has no reader */
    int32_t feed;        /* FED: its place among the inputs */
    bool returned;
} Cell;

typedef struct {
    Operation *operation; /* borrowed from `operations` */
    int32_t cells[MAX_FIELDS];
    FieldSet bound; /* the fields that have a cell */
} Node;

/* What is returned for one output: the arrays of these fields. */
typedef struct {
    int32_t node;
    FieldSet fields;
} Output;

typedef struct {
    const State *state;
    PyObject *operations; /* a tuple */
    PyObject *places;     /* while it is built: a dict from an operation to its node */
    Py_ssize_t node_count, cell_count, output_count, external_count;
    Node *nodes;
    Cell *cells;
    Output *outputs;
    int32_t *externals; /* the cells that are FED or HELD */
} Program;

/* `inputs` is a tuple of placeholders' Values, and `outputs` one of Values and Operations. The
 * program starts zeroed, and must be cleared even if this fails. */
int program_build(Program *program, const State *state, PyObject *inputs, PyObject *outputs);
void program_clear(Program *program);

/* The operations that `roots`, a tuple of Values and Operations, need: a new list, in order. */
PyObject *collect_operations(const State *state, PyObject *roots);

static inline bool is_operation_of(const Operation *operation, const OpSpec *spec) {
    return spec_of(operation->form.binding) == spec;
}
