#include "families/reduction/reduction.h"

#include "families/reduction/plan.h"

enum { PROPAGATE, IGNORE };
const char *const REDUCTION_NAN_MODES[] = {"PROPAGATE", "IGNORE", NULL};

bool check_reduction(Call *call) {
    Tensor *result = result_like(call, OUTPUT, INPUT);
    if (!resolve_tosa_axis(call, AXIS, result->rank))
        return false;
    if (result->rank != UNKNOWN)
        result->shape[integer_of(call, AXIS)] = 1;
    return true;
}

bool check_comparison(Call *call) {
    const Tensor *input = &call->tensors[INPUT];
    return check_reduction(call) &&
           (extent_of(input, (int)integer_of(call, AXIS)) ||
            fail(call, VALUE_ERROR, "%s has shape %s, so there is nothing to pick along %s %d",
                 field_name(call, INPUT), shape_text(input).text, field_name(call, AXIS),
                 (int)integer_of(call, AXIS)));
}

bool plan_reduction(Call *call, Plan *plan, Folding folding) {
    const Tensor *input = &call->tensors[INPUT], *result = &call->tensors[OUTPUT];
    int axis = (int)integer_of(call, AXIS);
    /* Argmax's result lacks the axis. */
    Tensor kept;
    tensor_assign(&kept, input);
    kept.dtype = result->dtype;
    kept.shape[axis] = 1;
    for (int own = 0; own < result->rank; own++)
        kept.strides[own + (own >= axis && result->rank < input->rank)] = result->strides[own];
    plan_folds(plan, folding, has(call, NAN_MODE) && integer_of(call, NAN_MODE) == IGNORE, &kept,
               input, axis);
    return true;
}

void run_reduction(const Plan *plan, char *const *data, const Team *team) {
    run_folds(plan, data[OUTPUT], data[INPUT], team);
}
