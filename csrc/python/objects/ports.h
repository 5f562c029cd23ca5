/* The types Input and Value. */
#pragma once

#include "python/arguments/built.h"

/* An Input for an operand, a Value for a result. */
PyObject *port_new(Operation *operation, int tensor);

/* A tuple with one for each of the fields' tensors. */
PyObject *ports_of(Operation *operation, FieldSet fields);

int add_port_types(PyObject *module, State *state);
