/* A field's value, as it comes from a Python object. */
#pragma once

#include "python/support/errors.h"

/* By the field's kind, `object` is the operand, a tuple of operands, an attribute's array, or
 * whatever keeps a long list of ints; else NULL. */
typedef struct {
    PyObject *object;
    Attribute attribute;
    /* For an operand, or any item of a list: */
    bool is_number; /* and is in `attribute` too */
    bool is_value, is_torch;
    bool is_untyped; /* it was a list or a number, and may yet take another operand's dtype */
} Parsed;

/* Besides the flags of a Parameter. */
enum {
    KEPT = 1 << 8,   /* the value outlives this call, so check now what can be */
    PAIRED = 1 << 9, /* the field shares its dtype with another operand */
};
