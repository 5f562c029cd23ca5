#pragma once

#include "python/support.h"

int add_graph_type(PyObject *module, State *state);
