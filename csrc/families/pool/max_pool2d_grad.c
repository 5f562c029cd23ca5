/* TensorFlow's MaxPoolGrad, with max_pool2d's windows. */
#include "families/pool/grad_plan.h"

enum { INPUT, GRAD, WINDOW, OPTIONS = WINDOW + 3, OUT = OPTIONS + WINDOW_OPTION_COUNT, OUTPUT };

static const WindowFields FIELDS = {INPUT, WINDOW, OPTIONS};

static bool expand(Call *call) {
    return window_expand(call, FIELDS);
}

static bool check(Call *call) {
    result_like(call, OUTPUT, INPUT);
    return pool_grad_check(call, FIELDS, GRAD, OUTPUT);
}

static bool plan(Call *call, Plan *plan) {
    return pool_grad_plan(call, FIELDS, (GradOperands){GRAD, OUTPUT, INPUT}, plan);
}

const OpSpec max_pool2d_grad_spec = {
    .op_type = "MaxPoolGrad",
    .function = "max_pool2d_grad",
    .builder = "MaxPoolGrad",
    .operation = "MaxPoolGradInst",
    .doc = "The gradient of max_pool2d with respect to its input.\n\n"
           "Each window's gradient goes to its first maximum, row by row, or to its first NaN.",
    .example =
        ">>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))\n"
        "array([[0., 2., 6., 0.]])",
    .fields =
        {
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = FLOATS,
                       .doc = "The pooling's input: floats."},
            [GRAD] = {"grad", ROLE_INPUT, KIND_TENSOR, REQUIRED, .like = BIT(INPUT),
                      .doc = "The gradient of the pooling's result, in the input's dtype."},
            [WINDOW] = WINDOW_FIELDS,
            [OPTIONS] = WINDOW_OPTION_FIELDS,
            [OUT] = OUT_FIELD,
            [OUTPUT] = RESULT_FIELD("output", INPUT, "Has the input's shape and dtype."),
        },
    .parameters = {{"x", INPUT},
                   {"grad", GRAD},
                   WINDOW_PARAMETERS(WINDOW, OPTIONS),
                   OUT_PARAMETER(OUT)},
    .expand = expand,
    .check = check,
    .plan = plan,
    .run = pool_grad_run,
};
