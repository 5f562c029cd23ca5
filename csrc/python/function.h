/* The plain functions. */
#pragma once

#include "python/support.h"

int add_function(PyObject *module, Binding *binding, int index);
