/* TensorFlow's SparseSoftmaxCrossEntropyWithLogits, with the options of PyTorch's cross_entropy. */
#include <stdio.h>

#include "families/softmax/plan.h"
#include "engine/packing.h"

enum { FEATURES, LABELS, IGNORE_INDEX, LABEL_SMOOTHING, LOSS, BACKPROP };

/* NumPy makes floats of an empty list, which are the classes of no rows. */
static bool has_probabilities(const Call *call) {
    const Tensor *labels = &call->tensors[LABELS];
    return is_float(labels->dtype) &&
           !(labels->rank == 1 && !labels->shape[0] && call->tensors[FEATURES].rank == 2);
}

static double smoothing_of(const Call *call) {
    return has(call, LABEL_SMOOTHING) ? call->attributes[LABEL_SMOOTHING].real : 0;
}

/* `shape` is that of the features. */
static bool check_probabilities(Call *call, Tensor *shape) {
    const Tensor *labels = &call->tensors[LABELS];
    if (labels->rank != UNKNOWN && (labels->rank == 0 || labels->rank == shape->rank - 1))
        return fail(
            call, TYPE_ERROR,
            "%s has dtype %s, but must be integers, or probabilities of the shape of %s, %s",
            field_name(call, LABELS), DTYPE_NAMES[labels->dtype], field_name(call, FEATURES),
            shape_text(shape).text);
    if (has(call, IGNORE_INDEX))
        return fail(call, VALUE_ERROR, "%s needs integer %s, but they are probabilities",
                    field_name(call, IGNORE_INDEX), field_name(call, LABELS));
    return require_shape(call, LABELS, shape, field_name(call, FEATURES));
}

static bool check_classes(Call *call, Tensor *shape) {
    char source[64];
    if (call->tensors[LABELS].dtype == BOOL && !require_dtypes(call, LABELS, INTEGERS))
        return false;
    if (tensor_refine(shape, &call->tensors[LABELS]))
        return true;
    if (call->tensors[LABELS].rank == call->tensors[FEATURES].rank && shape->rank > 0 &&
        call->tensors[LABELS].shape[shape->rank] > 1)
        return fail(call, VALUE_ERROR,
                    "%s has shape %s, but integers give one class for each row; pass one-hot "
                    "labels as floats",
                    field_name(call, LABELS), shape_text(&call->tensors[LABELS]).text);
    (void)snprintf(source, sizeof source, "%s without its last axis", field_name(call, FEATURES));
    return require_shape(call, LABELS, shape, source);
}

static bool check(Call *call) {
    Tensor *backprop = result_like(call, BACKPROP, FEATURES);
    double smoothing = smoothing_of(call);
    if (backprop->rank == 0)
        return fail(call, VALUE_ERROR, "%s has shape (), but needs a last axis of classes",
                    field_name(call, FEATURES));
    if (!(smoothing >= 0 && smoothing <= 1))
        return fail(call, VALUE_ERROR, "%s is %g, but must be from 0 to 1",
                    field_name(call, LABEL_SMOOTHING), smoothing);
    if (has_probabilities(call) && !check_probabilities(call, backprop))
        return false;
    Tensor *loss = result_like(call, LOSS, BACKPROP);
    tensor_drop_axis(loss, loss->rank - 1);
    return has_probabilities(call) || check_classes(call, loss);
}

static void pack(Call *call) {
    if (has_probabilities(call))
        return;
    const Tensor *features = &call->tensors[FEATURES];
    ptrdiff_t classes = extent_of(features, features->rank - 1);
    int64_t last = classes == UNKNOWN ? INT64_MAX : classes - 1;
    pack_operand(call, LABELS,
                 has(call, IGNORE_INDEX)
                     ? integers_within_or(0, last, integer_of(call, IGNORE_INDEX), I64)
                     : integers_within(0, last, I64));
}

static bool plan(Call *call, Plan *plan) {
    RowOperands operands =
        ROW_OPERANDS(CROSS_ENTROPY, UINT64_C(1) << (call->tensors[FEATURES].rank - 1), FEATURES);
    operands.output = BACKPROP;
    operands.row_results = LOSS;
    if (has_probabilities(call))
        operands.probabilities = LABELS;
    else
        operands.labels = LABELS;
    operands.label_settings = (LabelSettings){call->tensors[LABELS].dtype, has(call, IGNORE_INDEX),
                                              integer_of(call, IGNORE_INDEX), smoothing_of(call)};
    return rows_plan(call, &operands, plan);
}

const OpSpec softmax_cross_entropy_spec = {
    .op_type = "SparseSoftmaxCrossEntropyWithLogits",
    .function = "softmax_cross_entropy",
    .builder = "SparseSoftmaxCrossEntropyWithLogits",
    .operation = "SparseSoftmaxCrossEntropyWithLogitsInst",
    .doc = "The cross-entropy of each row of logits with its label, and its gradient.\n\n"
           "Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.\n"
           "With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a\n"
           "class of probability 0 adds nothing to the loss, even at -inf.",
    .example = ">>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])\n"
               ">>> loss.round(3), backprop\n"
               "(array([0.693]), array([[ 0.5, -0.5]]))",
    .fields =
        {
            [FEATURES] = {"features", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = FLOATS,
                          .doc = "Floats, with the classes on the last axis. The function takes "
                                 "integers and lists as float64."},
            [LABELS] = {"labels", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                        .doc = "The class of each row, counting from 0: integers. Or floats of "
                               "the features' shape: the probability of each class."},
            [IGNORE_INDEX] =
                {"ignore_index", ROLE_ATTRIBUTE, KIND_INT, REPEATABLE,
                 .doc = "A row with this label has a loss and gradient of 0, whatever it holds."},
            [LABEL_SMOOTHING] = {"label_smoothing", ROLE_ATTRIBUTE, KIND_FLOAT, REPEATABLE,
                                 .doc = "The share of each label, from 0 to 1, that is spread "
                                        "evenly over all classes."},
            [LOSS] = RESULT_FIELD("loss", FEATURES,
                                  "Has the features' dtype, and an element for each row."),
            [BACKPROP] = RESULT_FIELD("backprop", FEATURES,
                                      "The gradient of each row's loss with respect to that row."),
        },
    .parameters = {{"logits", FEATURES, .flags = PROMOTE_TO_FLOAT},
                   {"labels", LABELS},
                   {"ignore_index", IGNORE_INDEX, "None", KEYWORD_ONLY},
                   {"label_smoothing", LABEL_SMOOTHING, "0.0", KEYWORD_ONLY}},
    .check = check,
    .pack = pack,
    .plan = plan,
    .run = rows_run,
};
