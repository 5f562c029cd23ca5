/* Numbers and lists of ints, from Python to C and back. */
#pragma once

#include "python/support/errors.h"

/* Takes what has __index__, but no bool. A value beyond 64 bits saturates, and so fails whatever
 * range check follows. */
int parse_int(PyObject *object, Subject subject, int64_t *value);

/* The same, also as the one item of a list or an array. */
int parse_zero_point(PyObject *object, Subject subject, int64_t *value);

int parse_float(PyObject *object, Subject subject, double *value);

/* A sequence's items and their count. If it has more than `most`, the tuple may be empty instead.
 */
PyObject *short_tuple(PyObject *sequence, Py_ssize_t most, Py_ssize_t *count);

/* Makes the attribute a list of `count` ints, and returns them for the caller to fill in. A long
 * one lies in a new object, which `*keeper` is set to. */
int64_t *start_list(Attribute *attribute, int count, PyObject **keeper);
