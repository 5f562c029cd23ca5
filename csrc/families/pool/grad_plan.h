/* Plans and runs the gradient of a pooling. */
#pragma once

#include "families/pool/window_shape.h"

typedef struct {
    int grad, result;
    int input;       /* whose maxima take the gradient; NO_FIELD for that of an average */
    bool counts_pad; /* in an average's divisors */
} GradOperands;

/* Checks the gradient against the pooling of the result's type, which gains what it knows. */
bool pool_grad_check(Call *call, WindowFields fields, int grad, int result);

bool pool_grad_plan(const Call *call, WindowFields fields, GradOperands operands, Plan *plan);
void pool_grad_run(const Plan *plan, char *const *data, const Team *team);
