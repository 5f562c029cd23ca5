/* TensorFlow's AvgPoolGrad, with avg_pool2d's windows. */
#include "families/pool/grad_plan.h"

enum {
    GRAD,
    INPUT_SHAPE,
    WINDOW,
    OPTIONS = WINDOW + 3,
    COUNT_INCLUDE_PAD = OPTIONS + WINDOW_OPTION_COUNT,
    OUT,
    OUTPUT
};

static const WindowFields FIELDS = {INPUT_SHAPE, WINDOW, OPTIONS};

static bool expand(Call *call) {
    return window_expand(call, FIELDS);
}

static bool check(Call *call) {
    const Tensor *grad = &call->tensors[GRAD];
    Tensor *result = result_like(call, OUTPUT, INPUT_SHAPE);
    result->dtype = grad->dtype;
    if (!pool_grad_check(call, FIELDS, GRAD, OUTPUT))
        return false;
    const ptrdiff_t *sizes = result->shape + height_axis_of(call, FIELDS);
    if (sizes[0] == UNKNOWN || sizes[1] == UNKNOWN)
        return fail(call, VALUE_ERROR, "%s is %s, but its height and width must be known",
                    field_name(call, INPUT_SHAPE), shape_text(&call->tensors[INPUT_SHAPE]).text);
    for (int axis = 0; axis < grad->rank; axis++)
        result->strides[axis] = grad->strides[axis];
    return true;
}

static bool plan(Call *call, Plan *plan) {
    GradOperands operands = {GRAD, OUTPUT, NO_FIELD, integer_of(call, COUNT_INCLUDE_PAD)};
    return pool_grad_plan(call, FIELDS, operands, plan);
}

const OpSpec avg_pool2d_grad_spec = {
    .op_type = "AvgPoolGrad",
    .function = "avg_pool2d_grad",
    .builder = "AvgPoolGrad",
    .operation = "AvgPoolGradInst",
    .doc = "The gradient of avg_pool2d with respect to its input.\n\n"
           "Each window's gradient is shared equally among its cells.",
    .example = ">>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))\n"
               "array([[1., 1., 3., 3.]])",
    .fields =
        {
            [GRAD] = {"grad", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = FLOATS,
                      .doc = "The gradient of the pooling's result: floats."},
            [INPUT_SHAPE] = {"input_shape", ROLE_ATTRIBUTE, KIND_SHAPE, REQUIRED,
                             .doc = "The shape of the pooling's input. A batch or channel extent "
                                    "of None is grad's."},
            [WINDOW] = WINDOW_FIELDS,
            [OPTIONS] = WINDOW_OPTION_FIELDS,
            [COUNT_INCLUDE_PAD] = COUNT_INCLUDE_PAD_FIELD,
            [OUT] = OUT_FIELD,
            [OUTPUT] = RESULT_FIELD("output", GRAD, "Has input_shape and grad's dtype."),
        },
    .parameters = {{"grad", GRAD},
                   {"input_shape", INPUT_SHAPE},
                   WINDOW_PARAMETERS(WINDOW, OPTIONS),
                   {"count_include_pad", COUNT_INCLUDE_PAD, "False", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .expand = expand,
    .check = check,
    .plan = plan,
    .run = pool_grad_run,
};
