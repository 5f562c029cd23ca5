/* Plans and runs the gradient of a pooling. */
#pragma once

#include "families/pool/window_shape.h"

typedef struct {
    int grad, result;
    int input;       /* whose maxima take the gradient; NO_FIELD for that of an average */
    bool counts_pad; /* in an average's divisors */
} SpreadOperands;

/* Checks the gradient against the pooling of the result's type, which gains what it knows. */
bool spread_check(Call *call, WindowFields fields, int grad, int result);

bool spread_plan(const Call *call, WindowFields fields, SpreadOperands operands, Plan *plan);
void spread_run(const Plan *plan, char *const *data, const Team *team);
