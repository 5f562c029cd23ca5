/* The arrays that a run uses, which it keeps alive, and their memory. */
#pragma once

#include "python/arguments/arguments.h"
#include "python/arrays/arrays.h"
#include "python/records/port.h"

typedef struct {
    Py_ssize_t count;
    PyArrayObject **arrays; /* NULL where there is none */
    char **data;
    void *few[2 * MAX_FIELDS];
} Held;

/* Close it even if this fails. */
static inline int held_open(Held *held, Py_ssize_t count) {
    held->count = count;
    held->arrays = (PyArrayObject **)held->few;
    if (count <= MAX_FIELDS) {
        memset((void *)held->few, 0, count * sizeof(void *));
    } else if (!(held->arrays = (PyArrayObject **)PyMem_Calloc(2 * count, sizeof(void *)))) {
        held->count = 0;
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
static inline int hold_operands(Held *held, const Arguments *arguments) {
    const Request *request = &arguments->request;
    if (held_open(held, TENSOR_COUNT(request)) < 0)
        return -1;
    FOR_EACH_TENSOR (index, request, array_fields(request)) {
        PyObject *operand = operand_at(arguments, index);
        if (PyArray_CheckExact(operand))
            held->arrays[index] = (PyArrayObject *)Py_NewRef(operand);
        else if (!is_value(arguments->binding->state, operand) &&
                 !(held->arrays[index] =
                       array_from(operand, subject_of(arguments, index),
                                  declaration_of(request->signature, index)->role)))
            return -1;
    }
    return 0;
}
