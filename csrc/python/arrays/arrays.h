/* Users' objects as NumPy arrays, and those as tensors. */
#pragma once

#include "python/arrays/dtypes.h"

#include "engine/plan_cache.h"

/* A new reference to an array of a supported dtype. If it is written, it is a view of the object's
 * own memory, never a copy. May run Python code, unless `object` is exactly an ndarray. */
PyArrayObject *array_from(PyObject *object, Subject subject, Role role);

/* A read-only copy in C order and the machine's byte order. */
PyObject *frozen_copy(PyObject *object, Subject subject);

/* Takes a snapshot of the array's type and layout. Runs no Python code when it succeeds. */
int tensor_from_array(Tensor *tensor, PyArrayObject *array, Subject subject);

/* The same without its address, as the next layout of a key. */
static inline bool add_layout(Key *key, PyArrayObject *array, bool is_written) {
    DType dtype;
    if (!dtype_of_descr(PyArray_DESCR(array), &dtype))
        return false;
    int rank = PyArray_NDIM(array);
    Layout *layout = (Layout *)key_extend(key, layout_words(rank));
    if (!layout)
        return false;
    const npy_intp *shape = PyArray_DIMS(array), *strides = PyArray_STRIDES(array);
    *layout = (Layout){rank, dtype, PyArray_ISBYTESWAPPED(array),
                       is_written && PyArray_ISWRITEABLE(array)};
    for (int axis = 0; axis < rank; axis++) {
        layout->axes[axis] = shape[axis];
        layout->axes[rank + axis] = strides[axis];
    }
    return true;
}

/* Says why add_layout failed. Returns -1. */
int raise_no_layout(PyArrayObject *array, Subject subject);

/* Casts what was a list or a number, and so had no dtype of its own, unless it is of a more general
 * kind than `dtype`. Steals `array`, which may be NULL. */
PyArrayObject *cast_untyped(PyArrayObject *array, DType dtype, Subject subject);
