/* The arrays that a run uses, which it keeps alive, and their memory. */
#pragma once

#include "python/arguments/arguments.h"

typedef struct {
    Py_ssize_t count;
    PyArrayObject **arrays; /* NULL where there is none */
    char **data;
    void *few[2 * MAX_FIELDS];
} Held;

/* Close it even if this fails. */
static inline int held_open(Held *held, Py_ssize_t count) {
    bool are_few = count <= MAX_FIELDS;
    held->arrays =
        (PyArrayObject **)(are_few ? memset((void *)held->few, 0, MAX_FIELDS * sizeof(void *))
                                   : PyMem_Calloc(2 * count, sizeof(void *)));
    held->count = held->arrays ? count : 0;
    if (!held->arrays) {
        PyErr_NoMemory();
        return -1;
    }
    held->data = (char **)held->arrays + count;
    return 0;
}

static inline void held_close(Held *held) {
    for (Py_ssize_t index = 0; index < held->count; index++)
        Py_XDECREF(held->arrays[index]);
    if (held->arrays != (PyArrayObject **)held->few)
        PyMem_Free((void *)held->arrays);
}

/* Steals `array`, which may be NULL. */
static inline int hold(Held *held, Py_ssize_t index, PyArrayObject *array) {
    if (!(held->arrays[index] = array))
        return -1;
    held->data[index] = PyArray_BYTES(array);
    return 0;
}

/* Opens it, with an array for each operand that is neither a number nor a Value. Converting one can
 * run code that changes another, so look at none of them before this has returned. */
int hold_operands(Held *held, const Arguments *arguments);
