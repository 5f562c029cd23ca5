#pragma once

#include "python/support/state.h"

/* The operations that `roots`, a tuple of Values and Operations, need: a new tuple, in the order
 * they were built. */
PyObject *ancestors_of(const State *state, PyObject *roots);
