#include "families/elementwise/bounds.h"

enum { INPUT, MIN, MAX, OUT, RESULT };

static bool check(Call *call) {
    Tensor *result = result_like(call, RESULT, INPUT);
    return broadcast_with(call, MIN, result) && broadcast_with(call, MAX, result);
}

static void pack(Call *call) {
    pack_bounds(call, MIN, call->tensors[INPUT].dtype);
}

static bool plan(Call *call, Plan *plan) {
    StreamList streams = clamp_streams(VARIANT_FOR(plan->target, clamp), RESULT, INPUT, MIN);
    return PLAN_STREAMS(call, &streams, &call->tensors[INPUT].dtype, 1, plan);
}

const OpSpec clamp_spec = {
    .op_type = "clamp",
    .function = "clamp",
    .builder = "TensorClampBuilder",
    .operation = "TensorClamp",
    .doc = "Limit each element to the range from min to max.\n\n"
           "The result has the input's dtype, to which the bounds convert by value. NaN in the "
           "input\nor in a bound gives NaN.",
    .example = ">>> to.clamp(np.array([0, 7, 255], np.uint8), -5, 100)\n"
               "array([  0,   7, 100], dtype=uint8)",
    .fields =
        {
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED | SUBJECT | UNSETTABLE,
                       .dtypes = FLOATS | INTEGERS, .doc = "Floats or integers."},
            [MIN] = BOUND_FIELDS,
            [OUT] = OUT_FIELD,
            [RESULT] =
                RESULT_FIELD("result", INPUT,
                             "Has the input's dtype, and the shape to which all three broadcast."),
        },
    .parameters = {{"x", INPUT}, {"min", MIN, "None"}, {"max", MAX, "None"}, OUT_PARAMETER(OUT)},
    .in_place = true,
    .tosa = {"clamp", TOSA_FLOATS | DTYPE(I8) | DTYPE(I16),
             TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT}, {"min_val", AS_NUMBER, MIN, INPUT},
                            {"max_val", AS_NUMBER, MAX, INPUT})},
    .check = check,
    .pack = pack,
    .plan = plan,
    .run = streams_run,
};
