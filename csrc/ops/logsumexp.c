#include "engine/lanes.h"
#include "ops/registry.h"

enum { INPUT, AXIS, KEEPDIMS, OUT, OUTPUT };

static bool check(Call *call) {
    Tensor *result = result_like(call, OUTPUT, INPUT);
    if (!require_float(call, INPUT) || !resolve_axis(call, AXIS, result->rank))
        return false;
    if (result->rank != UNKNOWN && integer_of(call, KEEPDIMS))
        result->shape[integer_of(call, AXIS)] = 1;
    else
        tensor_drop_axis(result, (int)integer_of(call, AXIS));
    return true;
}

static bool plan(Call *call, Plan *plan) {
    LaneOperands operands = LANE_OPERANDS(LOGSUMEXP, (int)integer_of(call, AXIS), INPUT);
    operands.lane_results = OUTPUT;
    return lanes_plan(call, &operands, plan);
}

const OpSpec logsumexp_spec = {
    .op_type = "LogSumExp",
    .function = "logsumexp",
    .builder = "LogSumExp",
    .operation = "LogSumExpInst",
    .doc = "log(sum(exp(x))) along one axis, without overflow.\n\nAn empty lane gives -inf.",
    .example = ">>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])\n"
               "array([1000.,  -inf])",
    .fields =
        {
            [INPUT] = LOGITS_FIELD("input"),
            [AXIS] = AXIS_FIELD,
            [KEEPDIMS] = {"keepdims", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,
                          .doc = "Keep the axis, with an extent of 1."},
            [OUT] = OUT_FIELD,
            [OUTPUT] =
                RESULT_FIELD("output", "Has the input's dtype, and an element for each lane."),
        },
    .parameters = {{"x", INPUT, .flags = PROMOTE_TO_FLOAT},
                   {"axis", AXIS, "-1"},
                   {"keepdims", KEEPDIMS, "False", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .flushes_subnormals = true,
    .check = check,
    .plan = plan,
    .run = lanes_run,
};
