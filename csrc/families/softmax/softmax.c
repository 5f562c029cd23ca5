/* MLIR's linalg.softmax. */
#include "families/softmax/options.h"

enum { RESULT, INPUT, OUTPUT, DIMENSION, OPTIONS };

static const SoftmaxFields FIELDS = {INPUT, DIMENSION, OPTIONS, RESULT};

static bool check(Call *call) {
    return softmax_check(call, FIELDS);
}

static void pack(Call *call) {
    pack_mask(call, OPTIONS + WHERE_FIELD);
}

static uint64_t row_axes(const Call *call) {
    return axes_of(call, DIMENSION, call->tensors[INPUT].rank);
}

static bool plan(Call *call, Plan *plan) {
    return softmax_plan(call, FIELDS, SOFTMAX, plan);
}

const OpSpec softmax_spec = {
    .op_type = "linalg.softmax",
    .function = "softmax",
    .builder = "SoftmaxOperationBuilder",
    .operation = "SoftmaxOperation",
    .doc = "exp(x) / sum(exp(x)) along the given axes.\n\n"
           "A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked "
           "places\ngive 0, and so does a row that is masked whole.",
    .example = ">>> to.softmax([[0, 0], [0, -np.inf]])\n"
               "array([[0.5, 0.5],\n"
               "       [1. , 0. ]])",
    .fields =
        {
            [RESULT] = {"result", ROLE_RESULT, KIND_TYPE_LIST, REQUIRED | INFERRED,
                        .like = BIT(INPUT),
                        .doc = "The result's type in a list, or [] if output is an array."},
            [INPUT] = LOGITS_FIELD("input"),
            [OUTPUT] = {"output", ROLE_DESTINATION, KIND_TENSOR, REQUIRED | INFERRED,
                        .after = BIT(INPUT),
                        .doc = "An array to write to, which may overlap the input. A builder also "
                               "takes a Value, which only gives the type."},
            [DIMENSION] = {"dimension", ROLE_ATTRIBUTE, KIND_AXES, REQUIRED | INFERRED,
                           .preset = -1, .doc = AXES_DOC},
            [OPTIONS] = SOFTMAX_OPTION_FIELDS,
        },
    .parameters = {{"x", INPUT, .flags = PROMOTE_TO_FLOAT},
                   {"axis", DIMENSION, "-1"},
                   SOFTMAX_OPTION_PARAMETERS(OPTIONS),
                   OUT_PARAMETER(OUTPUT)},
    .in_place = true,
    .check = check,
    .pack = pack,
    .plan = plan,
    .inner_axes = row_axes,
    .run = rows_run,
};
