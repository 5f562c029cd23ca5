/* Runs many optimizer steps as one, for tensorops.optim. */
#pragma once

#include "python/support/helpers.h"

extern PyMethodDef run_all_functions[];
