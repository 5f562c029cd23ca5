/* Exceptions whose messages say what they are about. */
#pragma once

#include "python/support/state.h"

#include "base/error.h"

/* What a message is about: "tosa.avg_pool2d" and "kernel". */
typedef struct {
    const char *owner, *name;
} Subject;

/* Raises "<owner>: <name> <text>", with the pending exception, if any, as its cause. Returns -1. */
int raise_about(PyObject *type, Subject subject, const char *format, ...);

/* Raises a TypeError: "<owner>: <name> must be <wanted>, not <type of object>". Returns -1. */
int raise_wrong_kind(Subject subject, const char *wanted, PyObject *object);

/* Raises what the engine has recorded. Returns -1. */
int raise_error(const Error *error);
