#include "ops/softmax_options.h"

#include <inttypes.h>

static bool check_causal(Call *call, SoftmaxFields fields) {
    const Tensor *input = &call->tensors[fields.input];
    int64_t axis = integer_of(call, fields.axis);
    if (input->rank == UNKNOWN)
        return true;
    if (input->rank < 2)
        return fail(call, VALUE_ERROR, "causal needs axes of queries and keys, but %s has shape %s",
                    field_name(call, fields.input), shape_text(input).text);
    return axis == input->rank - 1 ||
           fail(call, VALUE_ERROR, "causal needs the keys on the last axis, but %s is %" PRId64,
                field_name(call, fields.axis), axis);
}

bool softmax_check(Call *call, SoftmaxFields fields) {
    const Tensor *result = result_like(call, fields.result, fields.input);
    int where = fields.options + WHERE_FIELD;
    if (!require_float(call, fields.input) || !resolve_axis(call, fields.axis, result->rank))
        return false;
    if (has(call, where) && call->tensors[where].dtype != BOOL)
        return fail(call, TYPE_ERROR, "where has dtype %s, but must be bool",
                    DTYPE_NAMES[call->tensors[where].dtype]);
    return require_broadcast_to(call, where, result) &&
           (!integer_of(call, fields.options + CAUSAL_FIELD) || check_causal(call, fields));
}

bool softmax_plan(Call *call, SoftmaxFields fields, LaneRule rule, Plan *plan) {
    int scale = fields.options + SCALE_FIELD, where = fields.options + WHERE_FIELD;
    LaneOperands operands = LANE_OPERANDS(rule, (int)integer_of(call, fields.axis), fields.input);
    operands.output = fields.result;
    operands.where = has(call, where) ? where : NO_FIELD;
    operands.scale = has(call, scale) ? call->attributes[scale].real : 1;
    operands.causal = integer_of(call, fields.options + CAUSAL_FIELD);
    return lanes_plan(call, &operands, plan);
}
