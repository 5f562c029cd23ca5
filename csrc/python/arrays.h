/* Users' objects as NumPy arrays, and those as tensors. */
#pragma once

#include "python/support.h"

/* A new reference to an array of a supported dtype. If it is written, it is a view of the object's
 * own memory, never a copy. May run Python code, unless `object` is exactly an ndarray. */
PyArrayObject *array_from(PyObject *object, Subject subject, Role role);

/* A read-only copy in C order and the machine's byte order. */
PyObject *frozen_copy(PyObject *object, Subject subject);

/* Takes a snapshot of the array's type and layout. Runs no Python code when it succeeds. */
int tensor_from_array(Tensor *tensor, PyArrayObject *array, Subject subject);

static inline bool is_nested_list(PyObject *object) {
    return PyList_Check(object) || PyTuple_Check(object);
}
