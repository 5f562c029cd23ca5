/* The builder types. A builder never changes: each setter returns a new one. */
#pragma once

#include "python/support.h"

int add_builder_type(PyObject *module, Binding *binding);
