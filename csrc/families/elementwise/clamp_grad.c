#include "families/elementwise/bounds.h"

enum { INPUT, GRAD, MIN, MAX, OUT, OUTPUT };

static bool check(Call *call) {
    Tensor *result = result_like(call, OUTPUT, INPUT);
    return require_shape(call, GRAD, result, field_name(call, INPUT)) &&
           require_broadcast_to(call, MIN, result) && require_broadcast_to(call, MAX, result);
}

static void pack(Call *call) {
    pack_bounds(call, MIN, call->tensors[INPUT].dtype);
}

static bool plan(Call *call, Plan *plan) {
    StreamList streams = clamp_streams(VARIANT_FOR(plan->target, clamp_grad), OUTPUT, INPUT, MIN);
    streams.fields[streams.count++] = GRAD;
    return PLAN_STREAMS(call, &streams, &call->tensors[INPUT].dtype, 1, plan);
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
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = FLOATS,
                       .doc = "The clamp's input: floats."},
            [GRAD] = {"grad", ROLE_INPUT, KIND_TENSOR, REQUIRED, .like = BIT(INPUT),
                      .doc =
                          "The gradient of the clamp's result, with the input's shape and dtype."},
            [MIN] = BOUND_FIELDS,
            [OUT] = OUT_FIELD,
            [OUTPUT] = RESULT_FIELD("output", INPUT, "Has the input's shape and dtype."),
        },
    .parameters = {{"x", INPUT},
                   {"grad", GRAD},
                   {"min", MIN, "None"},
                   {"max", MAX, "None"},
                   OUT_PARAMETER(OUT)},
    .in_place = true,
    .check = check,
    .pack = pack,
    .plan = plan,
    .run = streams_run,
};
