#include "families/softmax/plan.h"

enum { Y, GRAD, AXIS, OUT, OUTPUT };

static bool check(Call *call) {
    Tensor *result = result_like(call, OUTPUT, Y);
    return require_shape(call, GRAD, result, field_name(call, Y)) &&
           resolve_axes(call, AXIS, result->rank);
}

static uint64_t row_axes(const Call *call) {
    return axes_of(call, AXIS, call->tensors[Y].rank);
}

static bool plan(Call *call, Plan *plan) {
    RowOperands operands = ROW_OPERANDS(SOFTMAX_GRAD, row_axes(call), Y);
    operands.output = OUTPUT;
    operands.grad = GRAD;
    return rows_plan(call, &operands, plan);
}

const OpSpec softmax_grad_spec = {
    .op_type = "SoftmaxGrad",
    .function = "softmax_grad",
    .builder = "SoftmaxGrad",
    .operation = "SoftmaxGradInst",
    .doc = "The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).\n\n"
           "A place where y is 0 contributes nothing, whatever grad holds there. If the softmax "
           "had a\nscale, multiply the result by it.",
    .example = ">>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))\n"
               "array([ 0.25, -0.25])",
    .fields =
        {
            [Y] = {"y", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = FLOATS,
                   .doc = "The softmax's result: floats."},
            [GRAD] = {"grad", ROLE_INPUT, KIND_TENSOR, REQUIRED, .like = BIT(Y),
                      .doc = "The gradient of y, with its shape and dtype."},
            [AXIS] = AXIS_FIELD,
            [OUT] = OUT_FIELD,
            [OUTPUT] = RESULT_FIELD("output", Y, "Has y's shape and dtype."),
        },
    .parameters = {{"y", Y}, {"grad", GRAD}, {"axis", AXIS, "-1"}, OUT_PARAMETER(OUT)},
    .in_place = true,
    .check = check,
    .plan = plan,
    .inner_axes = row_axes,
    .run = rows_run,
};
