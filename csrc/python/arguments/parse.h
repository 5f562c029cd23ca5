/* From a Python object to a field's value, by the field's kind, and back. */
#pragma once

#include "python/arguments/parsed.h"

/* `parsed` starts with only its attribute, whose first int, count and dtype are 0. */
int parse_field(const State *state, const Field *declared, PyObject *object, Subject subject,
                unsigned flags, Parsed *parsed);

/* The value as users see it, and as parse_field takes it. */
PyObject *field_value(const State *state, const Field *declared, const Attribute *attribute,
                      PyObject *object);
