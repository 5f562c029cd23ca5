/* From a Python object to a field's slot, by the field's kind. */
#pragma once

#include "python/form.h"

/* `slot` starts zeroed. For an operand, `attribute.count` becomes 1 if it is a Python number. */
int parse_field(const Binding *binding, int field, PyObject *object, unsigned flags, Slot *slot);

int parse_float(PyObject *object, Subject subject, double *value);
