/* TensorFlow's SparseSoftmaxCrossEntropyWithLogits. */
#include "ops/integers.h"
#include "engine/lanes.h"
#include "ops/registry.h"

enum { FEATURES, LABELS, LOSS, BACKPROP };

static bool check(Call *call) {
    Tensor *loss = result_like(call, LOSS, FEATURES);
    if (!require_float(call, FEATURES) || !require_integer(call, LABELS))
        return false;
    if (loss->rank == 0)
        return fail(call, VALUE_ERROR, "features has shape (), but needs a last axis of classes");
    result_like(call, BACKPROP, FEATURES);
    tensor_drop_axis(loss, loss->rank - 1);
    return require_shape(call, LABELS, loss, "features without its last axis");
}

static bool inspect(Call *call) {
    const Tensor *features = &call->tensors[FEATURES];
    ptrdiff_t classes = extent_of(features, features->rank - 1);
    return convert_integers(call, LABELS, 0, classes == UNKNOWN ? INT64_MAX : classes - 1, I64);
}

static bool plan(Call *call, Plan *plan) {
    LaneOperands operands =
        LANE_OPERANDS(CROSS_ENTROPY, call->tensors[FEATURES].rank - 1, FEATURES);
    operands.output = BACKPROP;
    operands.lane_results = LOSS;
    operands.labels = LABELS;
    return lanes_plan(call, &operands, plan);
}

const OpSpec softmax_cross_entropy_spec = {
    .op_type = "SparseSoftmaxCrossEntropyWithLogits",
    .function = "softmax_cross_entropy",
    .builder = "SparseSoftmaxCrossEntropyWithLogits",
    .operation = "SparseSoftmaxCrossEntropyWithLogitsInst",
    .doc = "The cross-entropy of each row of logits with its label, and its gradient.\n\n"
           "Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.",
    .example = ">>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])\n"
               ">>> loss.round(3), backprop\n"
               "(array([0.693]), array([[ 0.5, -0.5]]))",
    .fields =
        {
            [FEATURES] = {"features", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                          .doc = "Floats, with the classes on the last axis. The function takes "
                                 "integers and lists as float64."},
            [LABELS] = {"labels", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                        .doc = "The class of each row, counting from 0: integers."},
            [LOSS] = RESULT_FIELD("loss", "Has the labels' shape and the features' dtype."),
            [BACKPROP] = RESULT_FIELD("backprop",
                                      "The gradient of each row's loss with respect to that row."),
        },
    .parameters = {{"logits", FEATURES, .flags = PROMOTE_TO_FLOAT}, {"labels", LABELS}},
    .flushes_subnormals = true,
    .check = check,
    .inspect = inspect,
    .plan = plan,
    .run = lanes_run,
};
