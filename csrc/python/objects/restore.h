/* Builds an operation again from what tensorops._pickling saved. */
#pragma once

#include "python/support/helpers.h"

PyObject *restore_operation(PyObject *module, PyObject *args);
