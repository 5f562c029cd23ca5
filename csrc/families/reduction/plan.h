/* Plans a reduction as a few folds, and runs them. */
#pragma once

#include "engine/call.h"
#include "families/reduction/kernels/fold.h"

/* `result` has an extent of 1 along the axis. It takes any layout. */
void plan_folds(Plan *plan, Folding folding, bool ignores_nan, const Tensor *result,
                const Tensor *input, int axis);

void run_folds(const Plan *plan, char *result, char *input, const Team *team);
