/* MLIR's linalg.softmax. */
#include "ops/lanes.h"
#include "ops/registry.h"

enum { RESULT, INPUT, OUTPUT, DIMENSION };

static bool check(Call *call) {
    return require_float(call, INPUT) &&
           resolve_axis(call, DIMENSION, result_like(call, RESULT, INPUT)->rank);
}

static bool plan(Call *call, Plan *plan) {
    LaneOperands operands = LANE_OPERANDS(SOFTMAX, (int)integer_of(call, DIMENSION), INPUT);
    operands.output = RESULT;
    return lanes_plan(call, &operands, plan);
}

const OpSpec softmax_spec = {
    .op_type = "linalg.softmax",
    .function = "softmax",
    .builder = "SoftmaxOperationBuilder",
    .operation = "SoftmaxOperation",
    .doc = "exp(x) / sum(exp(x)) along one axis.\n\n"
           "A lane that holds NaN or +inf, or only -inf, becomes NaN throughout.",
    .example = ">>> to.softmax([[0, 0], [0, -np.inf]])\n"
               "array([[0.5, 0.5],\n"
               "       [1. , 0. ]])",
    .fields =
        {
            [RESULT] = {"result", ROLE_RESULT, KIND_TYPE_LIST, REQUIRED | INFERRED,
                        .doc = "The result's type in a list, or [] if output is an array."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                       .doc = "Floats. The function takes integers and lists as float64."},
            [OUTPUT] = {"output", ROLE_DESTINATION, KIND_TENSOR, REQUIRED | INFERRED,
                        .after = BIT(INPUT),
                        .doc = "An array to write to, which may overlap the input. A builder also "
                               "takes a Value, which only gives the type."},
            [DIMENSION] = {"dimension", ROLE_ATTRIBUTE, KIND_INT, REQUIRED | INFERRED, .preset = -1,
                           .doc = "The axis to normalize; a negative one counts from the end."},
        },
    .parameters = {{"x", INPUT, .flags = PROMOTE_TO_FLOAT},
                   {"axis", DIMENSION, "-1"},
                   OUT_PARAMETER(OUTPUT)},
    .in_place = true,
    .flushes_subnormals = true,
    .check = check,
    .plan = plan,
    .run = lanes_run,
};
