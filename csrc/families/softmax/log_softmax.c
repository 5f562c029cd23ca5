/* TensorFlow's LogSoftmax, on any axis and with softmax's options. */
#include "families/softmax/options.h"

enum { LOGITS, AXIS, OPTIONS, OUT = OPTIONS + SOFTMAX_OPTION_COUNT, RESULT };

static const SoftmaxFields FIELDS = {LOGITS, AXIS, OPTIONS, RESULT};

static bool check(Call *call) {
    return softmax_check(call, FIELDS);
}

static void pack(Call *call) {
    pack_mask(call, OPTIONS + WHERE_FIELD);
}

static uint64_t row_axes(const Call *call) {
    return axes_of(call, AXIS, call->tensors[LOGITS].rank);
}

static bool plan(Call *call, Plan *plan) {
    return softmax_plan(call, FIELDS, LOG_SOFTMAX, plan);
}

const OpSpec log_softmax_spec = {
    .op_type = "LogSoftmax",
    .function = "log_softmax",
    .builder = "LogSoftmax",
    .operation = "LogSoftmaxInst",
    .doc = "x - log(sum(exp(x))) along the given axes.\n\n"
           "A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked "
           "places\ngive -inf.",
    .example = ">>> to.log_softmax([1000, 0, 5], where=[True, True, False])\n"
               "array([    0., -1000.,   -inf])",
    .fields =
        {
            [LOGITS] = LOGITS_FIELD("logits"),
            [AXIS] = AXIS_FIELD,
            [OPTIONS] = SOFTMAX_OPTION_FIELDS,
            [OUT] = OUT_FIELD,
            [RESULT] = RESULT_FIELD("logsoftmax", LOGITS, "Has the input's shape and dtype."),
        },
    .parameters = {{"x", LOGITS, .flags = PROMOTE_TO_FLOAT},
                   {"axis", AXIS, "-1"},
                   SOFTMAX_OPTION_PARAMETERS(OPTIONS),
                   OUT_PARAMETER(OUT)},
    .in_place = true,
    .check = check,
    .pack = pack,
    .plan = plan,
    .inner_axes = row_axes,
    .run = rows_run,
};
