#pragma once

#include "families/formulas/kernels/rows.h"

/* clang-format off */
#define OPERATIONS_OF_formulas(X) FORMULAS(X)
/* clang-format on */
