/* Dtypes, between NumPy and C. */
#pragma once

#include "python/support/errors.h"

/* False if kernels have no such type. Never raises. */
bool dtype_of_descr(PyArray_Descr *descr, DType *dtype);

/* The same, but raises TypeError. */
int require_known_dtype(PyArray_Descr *descr, Subject subject, DType *dtype);

PyArray_Descr *descr_of(DType dtype);

/* Anything np.dtype takes, except None; in the machine's byte order. */
PyArray_Descr *parse_descr(PyObject *object, Subject subject);
int parse_dtype(PyObject *object, Subject subject, DType *dtype);
