/* The functions and types that the operations' tables name. Only the top level's functions are made
 * on import. */
#pragma once

#include "python/support/state.h"

int bind_operations(State *state);

/* The module's __getattr__, and the list of what that makes. */
extern PyMethodDef name_functions[];
