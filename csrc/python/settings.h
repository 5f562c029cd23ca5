/* Threads, the buffer cache and the instruction set, as module functions. */
#pragma once

#include "python/support/helpers.h"

/* Also starts the runtime and selects the target, as the environment says. */
int add_settings(PyObject *module);

/* For show_config and tests. */
extern PyMethodDef internal_settings[];
