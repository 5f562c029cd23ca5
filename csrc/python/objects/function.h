/* The plain functions. */
#pragma once

#include "python/support/helpers.h"

PyObject *function_new(Binding *binding);
