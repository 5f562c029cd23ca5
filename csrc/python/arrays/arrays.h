/* Users' objects as NumPy arrays, and those as tensors. */
#pragma once

#include "python/support/errors.h"

#include "engine/plan_cache.h"

/* A new reference to an array of a supported dtype. If it is written, it is a view of the object's
 * own memory, never a copy. May run Python code, unless `object` is exactly an ndarray. */
PyArrayObject *array_from(PyObject *object, Subject subject, Role role);

/* A read-only copy in C order and the machine's byte order. */
PyObject *frozen_copy(PyObject *object, Subject subject);

/* Takes a snapshot of the array's type and layout. Runs no Python code when it succeeds. */
int tensor_from_array(Tensor *tensor, PyArrayObject *array, Subject subject);

/* The same without its address, as the next layout of a key. */
int add_layout(Key *key, PyArrayObject *array, Subject subject, Role role);

/* Casts what was a list or a number, and so had no dtype of its own, unless it is of a more general
 * kind than `dtype`. Steals `array`, which may be NULL. */
PyArrayObject *cast_untyped(PyArrayObject *array, DType dtype, Subject subject);
