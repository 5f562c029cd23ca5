/* The operations' tables as Python data, from which the stubs, the reference and MLIR are made. */
#pragma once

#include "python/support/state.h"

/* A list with a dict for each operation. */
PyObject *describe_operations(PyObject *module, PyObject *unused);
