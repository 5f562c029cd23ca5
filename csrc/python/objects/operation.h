/* The types of built operations. */
#pragma once

#include "python/arguments/built.h"

/* Checks the arguments and builds. */
PyObject *operation_new(const Arguments *arguments);

/* For an unpickled one: those built from now on come after it. */
void operation_adopt_serial(Operation *operation, uint64_t serial);

/* Builds it, and returns its Value, a tuple of them, or the operation if it has no result. */
PyObject *defer(const Arguments *arguments);

/* Borrowed. */
PyTypeObject *operation_type_of(Binding *binding);

int add_operation_base(PyObject *module, State *state);
