/* A field's value, as it comes from a Python object. */
#pragma once

#include "python/support/errors.h"

/* What is so of an operand, or of any item of a list. */
enum {
    IS_NUMBER = 1 << 0, /* and is in `attribute` too */
    IS_VALUE = 1 << 1,
    IS_TORCH = 1 << 2,
    IS_UNTYPED = 1 << 3, /* it was a list or a number, and may yet take another operand's dtype */
};

/* By the field's kind, `object` is the operand, a tuple of operands, an attribute's array, or
 * whatever keeps a long list of ints; else NULL. */
typedef struct {
    PyObject *object;
    Attribute *attribute; /* where its value goes */
    unsigned facts;
} Parsed;

/* Besides the flags of a Parameter. */
enum {
    KEPT = 1 << 8,     /* the value outlives this call, so check now what can be */
    AS_ARRAY = 1 << 9, /* even if it is a number: it takes a dtype from others, or is viewed */
};
