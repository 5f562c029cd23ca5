#pragma once

#include "engine/stream_kernel.h"
#include "families/formulas/kernels/rows.h"

/* The parameter is the inputs' DType. */
enum { FORMULA_RESULT, FORMULA_A, FORMULA_B, FORMULA_STREAMS };

typedef enum { ARITHMETIC, COMPARISON } FormulaKind;

#define DECLARE_FORMULA_KERNEL(name, ...) StreamKernel VARIANTS(name);
FORMULAS(DECLARE_FORMULA_KERNEL)
