/* Ints, dtypes and shapes, between Python and C. */
#pragma once

#include "python/support.h"

/* Takes what has __index__, but no bool. A value beyond 64 bits saturates, and so fails whatever
 * range check follows. */
int parse_int(PyObject *object, Subject subject, int64_t *value);

/* The same, also as the one item of a list or an array. */
int parse_zero_point(PyObject *object, Subject subject, int64_t *value);

/* A sequence's items and their count. If it has more than `most`, the tuple may be empty instead.
 */
PyObject *short_tuple(PyObject *sequence, Py_ssize_t most, Py_ssize_t *count);

/* False if kernels have no such type. Never raises. */
bool dtype_of_descr(const PyArray_Descr *descr, DType *dtype);

/* The same, but raises TypeError. */
int require_known_dtype(PyArray_Descr *descr, Subject subject, DType *dtype);

PyArray_Descr *descr_of(DType dtype);

/* Anything np.dtype takes, except None; in the machine's byte order. */
PyArray_Descr *parse_descr(PyObject *object, Subject subject);
int parse_dtype(PyObject *object, Subject subject, DType *dtype);

/* Returns "dims": None, or a tuple of ints and Nones. */
PyObject *parse_dims(const State *state, PyObject *object, Subject subject);
PyObject *dims_of_tensor(const Tensor *tensor);

/* Makes `tensor` a type without memory. */
void tensor_from_dims(Tensor *tensor, PyObject *dims, DType dtype);
