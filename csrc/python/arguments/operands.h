/* From a Python object to an operand. */
#pragma once

#include "python/arguments/parsed.h"

int parse_operand(const State *state, const Field *declared, PyObject *object, Subject subject,
                  unsigned flags, Parsed *parsed);
int parse_operand_list(const State *state, const Field *declared, PyObject *object, Subject subject,
                       unsigned flags, Parsed *parsed);

/* The usual case, which needs no parsing: an array that is used as it is, and is checked when it
 * is. */
static inline bool is_plain_operand(const Field *declared, PyObject *object, unsigned flags) {
    return PyArray_CheckExact(object) && declared->kind == KIND_TENSOR && !(flags & KEPT) &&
           (!(flags & (PROMOTE_TO_FLOAT | WIDE_TO_FLOAT)) ||
            PyArray_ISFLOAT((PyArrayObject *)object));
}

/* Of a Value or an array. */
int type_of_operand(const State *state, PyObject *operand, Subject subject, Role role,
                    Tensor *tensor);
