#pragma once

#include "python/support/helpers.h"

int add_graph_type(PyObject *module, State *state);
