#include "families/softmax/options.h"

#include "base/loop.h"
#include "base/number.h"

static bool check_causal(Call *call, SoftmaxFields fields) {
    const Tensor *input = &call->tensors[fields.input];
    if (input->rank == UNKNOWN)
        return true;
    if (input->rank < 2)
        return fail(call, VALUE_ERROR, "causal needs axes of queries and keys, but %s has shape %s",
                    field_name(call, fields.input), shape_text(input).text);
    return axes_of(call, fields.axis, input->rank) == UINT64_C(1) << (input->rank - 1) ||
           fail(call, VALUE_ERROR, "causal needs the keys on the last axis, so %s must be -1",
                field_name(call, fields.axis));
}

bool require_mask(Call *call, int field, const Tensor *shape) {
    if (has(call, field) && is_float(call->tensors[field].dtype))
        return fail(call, TYPE_ERROR,
                    "%s has dtype %s, but must be bool or integers; pass `mask == 0` for an "
                    "additive mask, or `mask != 0` for one of ones and zeros",
                    field_name(call, field), DTYPE_NAMES[call->tensors[field].dtype]);
    return require_broadcast_to(call, field, shape);
}

static bool pack_bytes(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    (void)packing, (void)error;
    PairWalk walk;
    for (pair_begin(&walk, to, from); pair_next(&walk);)
        *walk.elements[0] = (char)(integer_bits(from, walk.elements[1]) != 0);
    return true;
}

void pack_mask(Call *call, int field) {
    if (has(call, field) && size_of(call->tensors[field].dtype) > 1)
        pack_operand(call, field, (Packing){pack_bytes, .dtype = BOOL});
}

bool softmax_check(Call *call, SoftmaxFields fields) {
    const Tensor *result = result_like(call, fields.result, fields.input);
    int where = fields.options + WHERE_FIELD;
    if (!resolve_axes(call, fields.axis, result->rank))
        return false;
    return require_mask(call, where, result) &&
           (!integer_of(call, fields.options + CAUSAL_FIELD) || check_causal(call, fields));
}

bool softmax_plan(Call *call, SoftmaxFields fields, RowRule rule, Plan *plan) {
    int scale = fields.options + SCALE_FIELD, where = fields.options + WHERE_FIELD;
    uint64_t axes = axes_of(call, fields.axis, call->tensors[fields.input].rank);
    RowOperands operands = ROW_OPERANDS(rule, axes, fields.input);
    operands.output = fields.result;
    operands.where = has(call, where) ? where : NO_FIELD;
    operands.scale = has(call, scale) ? call->attributes[scale].real : 1;
    operands.causal = integer_of(call, fields.options + CAUSAL_FIELD);
    return rows_plan(call, &operands, plan);
}
