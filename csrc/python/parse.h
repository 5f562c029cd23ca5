/* From a Python object to a field's slot, by the field's kind. */
#pragma once

#include "python/form.h"

/* What an operand was given as, in its `attribute.count`. */
enum { IS_NUMBER = 1, IS_TORCH, IS_LIST };

/* `slot` starts zeroed. */
int parse_field(const Form *form, int field, PyObject *object, unsigned flags, Slot *slot);

int parse_float(PyObject *object, Subject subject, double *value);
