/* A program planned for arrays of particular layouts: each cell's layout, each step's plan, and the
 * buffers that intermediates share. One run at a time uses it. */
#pragma once

#include "python/program.h"

#include "engine/execute.h"
#include "runtime/float_mode.h"

typedef struct {
    char *data;
    PyObject *array; /* during a run, if it is external or returned */
    DType dtype;
    int rank;
    bool swapped, writable;
    int32_t buffer;          /* of an intermediate, else NO_CELL */
    ptrdiff_t *axes;         /* the shape, then the strides */
    ptrdiff_t before, after; /* the bytes that it spans around `data` */
} Placement;

typedef struct {
    Plan *plan;  /* NULL if the step is planned at each run: it needs copies, or operands' values */
    char **data; /* by field; numbers are filled in already */
    FieldSet exposed; /* users' arrays that it writes */
} Step;

typedef struct {
    char *data; /* a small one is kept; a large one is borrowed from the cache for each run */
    ptrdiff_t bytes;
} Buffer;

typedef struct Block Block;

typedef struct {
    const Kernels *kernels;
    FloatMode float_rules;
    Placement *placements;
    Step *steps;
    Buffer *buffers;
    int32_t buffer_count;
    Block *blocks; /* all of its memory, but for large buffers */
} Schedule;

/* `arrays` has an array for each of the program's externals. */
Schedule *schedule_new(const Program *program, PyArrayObject *const *arrays);
bool schedule_fits(const Schedule *schedule, const Program *program, PyArrayObject *const *arrays);
void schedule_free(Schedule *schedule); /* NULL is fine */

void tensor_from_placement(Tensor *tensor, const Placement *placement);

/* A node's call, with its operands' placements, checked. */
Call *check_node(const Node *node, const Schedule *schedule);
