/* TOSA's argmax. */
#include "families/reduction/reduction.h"

static bool check(Call *call) {
    if (!check_comparison(call))
        return false;
    const Tensor *input = &call->tensors[INPUT];
    int axis = (int)integer_of(call, AXIS);
    tensor_drop_axis(&call->tensors[OUTPUT], axis);
    return extent_of(input, axis) <= INT32_MAX ||
           fail(call, VALUE_ERROR,
                "%s has shape %s, which is too long along %s %d for int32 indices",
                field_name(call, INPUT), shape_text(input).text, field_name(call, AXIS), axis);
}

static bool plan(Call *call, Plan *plan) {
    return plan_reduction(call, plan, FOLD_ARGMAX);
}

const OpSpec argmax_spec = {
    TOSA_NAMES("argmax", "ArgMax"),
    .doc = "The index of the first greatest element along an axis, which is dropped.",
    .example = ">>> to.tosa.argmax([[1, 5, 5], [4, 2, 3]], 1)\n"
               "array([1, 0], dtype=int32)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .dtypes = DTYPE(I32),
                        .doc = "The result's type: int32, of the input's shape without the axis."},
            COMPARING_FIELDS,
        },
    .parameters = COMPARING_PARAMETERS,
    .tosa = {"argmax", TOSA_FLOATS | DTYPE(I8) | DTYPE(I16), COMPARING_ARGUMENTS},
    .check = check,
    .plan = plan,
    .run = run_reduction,
};
