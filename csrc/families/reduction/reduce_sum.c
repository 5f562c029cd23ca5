/* TOSA's reduce_sum. */
#include <inttypes.h>

#include "engine/audit.h"
#include "families/reduction/reduction.h"

static bool plan(Call *call, Plan *plan) {
    return plan_reduction(call, plan, FOLD_SUM);
}

/* The first element of the sum that has a flat index in C order. */
static const char *first_term(const Tensor *input, int summed, ptrdiff_t index) {
    const char *term = input->data;
    for (int axis = input->rank - 1; axis >= 0; axis--) {
        if (axis == summed)
            continue;
        term += index % input->shape[axis] * input->strides[axis];
        index /= input->shape[axis];
    }
    return term;
}

/* TOSA adds in order, and no sum on the way may leave int32. */
static bool audit(Call *call) {
    const Tensor *input = &call->tensors[INPUT];
    if (input->dtype != I32 || !tensor_size(input))
        return true;
    int axis = (int)integer_of(call, AXIS);
    ptrdiff_t length = input->shape[axis], sums = tensor_size(input) / length;
    Range range = range_of(input);
    if (range.lowest >= INT32_MIN / length && range.highest <= INT32_MAX / length)
        return true;
    for (ptrdiff_t index = 0; index < sums; index++) {
        const char *terms = first_term(input, axis, index);
        int64_t sum = 0;
        for (ptrdiff_t term = 0; term < length; term++) {
            sum += (int64_t)integer_bits(input, terms + term * input->strides[axis]);
            if (sum < INT32_MIN || sum > INT32_MAX)
                return unpredictable_at(call, index, "each partial sum must fit int32",
                                        "the first %td elements add up to %" PRId64, term + 1, sum);
        }
    }
    return true;
}

const OpSpec reduce_sum_spec = {
    TOSA_NAMES("reduce_sum", "ReduceSum"),
    .doc = "The sum along an axis, which is kept.\n\n"
           "Integers wrap around. A strict graph refuses an int32 sum that overflows.",
    .example = ">>> to.tosa.reduce_sum([[1, 5], [4, 2]], 0)\n"
               "array([[5, 7]])",
    .fields = {KEPT_AXIS_FIELD,
               REDUCTION_FIELDS(FLOATS | DTYPE(I32) | DTYPE(I64), "Floats, int32 or int64.")},
    .parameters = REDUCTION_PARAMETERS,
    .tosa = {"reduce_sum", TOSA_FLOATS | DTYPE(I32), REDUCTION_ARGUMENTS},
    .check = check_reduction,
    .plan = plan,
    .audit = audit,
    .run = run_reduction,
};
