/* What went wrong, for the binding to raise. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { TYPE_ERROR, VALUE_ERROR, AXIS_ERROR, MEMORY_ERROR, UNPREDICTABLE_ERROR } ErrorKind;

typedef struct {
    ErrorKind kind;
    const char *owner; /* the function or builder that it is about, or NULL */
    char message[400]; /* for AXIS_ERROR, the field's name */
    int64_t axis;
    int rank;
} Error;

/* Both return false. */
bool error_set(Error *error, const char *owner, ErrorKind kind, const char *format, ...)
    __attribute__((cold, format(printf, 4, 5)));
bool no_memory_to_plan(Error *error) __attribute__((cold));
