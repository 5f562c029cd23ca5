#include "ops/bounds.h"
#include "ops/registry.h"

enum { INPUT, GRAD, MIN, MAX, OUT, OUTPUT };

static bool check(Call *call) {
    Tensor *result = result_like(call, OUTPUT, INPUT);
    return require_float(call, INPUT) && require_dtype_of(call, GRAD, INPUT) &&
           require_shape(call, GRAD, result, field_name(call, INPUT)) &&
           require_broadcast_to(call, MIN, result) && require_broadcast_to(call, MAX, result);
}

static bool inspect(Call *call) {
    return convert_bounds(call, MIN, call->tensors[INPUT].dtype);
}

static bool plan(Call *call, Plan *plan) {
    StreamList streams = clamp_streams(plan->kernels->clamp_grad, OUTPUT, INPUT, MIN);
    streams.fields[streams.count++] = GRAD;
    return elementwise_plan(call, &streams, &(ElementParameters){call->tensors[INPUT].dtype}, 1,
                            plan);
}

const OpSpec clamp_grad_spec = {
    .op_type = "ClampGrad",
    .function = "clamp_grad",
    .builder = "ClampGrad",
    .operation = "ClampGradInst",
    .doc = "The gradient of clamp with respect to its input.\n\n"
           "It is grad where min < x < max, and 0 elsewhere: at a bound too, so that min=0 gives "
           "ReLU's.\nAn infinite bound is no bound.",
    .example = ">>> to.clamp_grad(np.array([-1.0, 0.0, 2.0]), np.full(3, 5.0), min=0)\n"
               "array([0., 0., 5.])",
    .fields =
        {
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED | FLOAT_DATA,
                       .doc = "The clamp's input: floats."},
            [GRAD] = {"grad", ROLE_INPUT, KIND_TENSOR, REQUIRED | FLOAT_DATA,
                      .doc =
                          "The gradient of the clamp's result, with the input's shape and dtype."},
            [MIN] = BOUND_FIELDS,
            [OUT] = OUT_FIELD,
            [OUTPUT] = RESULT_FIELD("output", "Has the input's shape and dtype."),
        },
    .parameters = {{"x", INPUT},
                   {"grad", GRAD},
                   {"min", MIN, "None"},
                   {"max", MAX, "None"},
                   OUT_PARAMETER(OUT)},
    .in_place = true,
    .check = check,
    .inspect = inspect,
    .plan = plan,
    .run = elementwise_run,
};
