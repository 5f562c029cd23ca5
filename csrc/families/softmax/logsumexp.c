#include "families/softmax/options.h"

enum { INPUT, AXIS, KEEPDIMS, WHERE, OUT, OUTPUT };

static bool check(Call *call) {
    Tensor *result = result_like(call, OUTPUT, INPUT);
    if (!resolve_axes(call, AXIS, result->rank) || !require_mask(call, WHERE, result))
        return false;
    if (result->rank == UNKNOWN)
        return true;
    uint64_t axes = axes_of(call, AXIS, result->rank);
    for (int axis = result->rank - 1; axis >= 0; axis--) {
        if (!(axes >> axis & 1))
            continue;
        if (integer_of(call, KEEPDIMS))
            result->shape[axis] = 1;
        else
            tensor_drop_axis(result, axis);
    }
    return true;
}

static void pack(Call *call) {
    pack_mask(call, WHERE);
}

static uint64_t row_axes(const Call *call) {
    return axes_of(call, AXIS, call->tensors[INPUT].rank);
}

static bool plan(Call *call, Plan *plan) {
    RowOperands operands = ROW_OPERANDS(LOGSUMEXP, row_axes(call), INPUT);
    operands.where = has(call, WHERE) ? WHERE : NO_FIELD;
    operands.row_results = OUTPUT;
    return rows_plan(call, &operands, plan);
}

const OpSpec logsumexp_spec = {
    .op_type = "LogSumExp",
    .function = "logsumexp",
    .builder = "LogSumExp",
    .operation = "LogSumExpInst",
    .doc = "log(sum(exp(x))) along the given axes, without overflow.\n\nA row that is empty, or "
           "masked "
           "whole, gives -inf.",
    .example = ">>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])\n"
               "array([1000.,  -inf])",
    .fields =
        {
            [INPUT] = LOGITS_FIELD("input"),
            [AXIS] = AXIS_FIELD,
            [KEEPDIMS] = {"keepdims", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,
                          .doc = "Keep the axes, with extents of 1."},
            [WHERE] = MASK_FIELD,
            [OUT] = OUT_FIELD,
            [OUTPUT] = RESULT_FIELD("output", INPUT,
                                    "Has the input's dtype, and an element for each row."),
        },
    .parameters = {{"x", INPUT, .flags = PROMOTE_TO_FLOAT},
                   {"axis", AXIS, "-1"},
                   {"keepdims", KEEPDIMS, "False", KEYWORD_ONLY},
                   {"where", WHERE, "None", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .check = check,
    .pack = pack,
    .plan = plan,
    .inner_axes = row_axes,
    .run = rows_run,
};
