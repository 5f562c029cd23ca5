/* From a Python object to an operand. */
#pragma once

#include "python/arguments/parsed.h"

int parse_operand(const State *state, const Field *declared, PyObject *object, Subject subject,
                  unsigned flags, Parsed *parsed);
int parse_operand_list(const State *state, const Field *declared, PyObject *object, Subject subject,
                       unsigned flags, Parsed *parsed);
