#include "ops/integers.h"

#include <inttypes.h>
#include <string.h>

#include "engine/loop.h"
#include "engine/number.h"

bool require_integer(Call *call, int field) {
    DType dtype = call->tensors[field].dtype;
    return is_signed(dtype) || is_unsigned(dtype) ||
           fail(call, TYPE_ERROR, "%s has dtype %s, but must be integers", field_name(call, field),
                DTYPE_NAMES[dtype]);
}

static void write_integer(char *element, DType dtype, int64_t value) {
    if (dtype == I64)
        memcpy(element, &value, 8);
    else if (dtype == I32)
        memcpy(element, &value, 4);
    else
        *element = (char)value;
}

/* Makes the operand a tensor of `dtype`, to be filled from `stored` if it `converts`. */
static bool retype(Call *call, int field, DType dtype, bool converts, Tensor *stored) {
    Tensor *operand = &call->tensors[field];
    if (converts && operand->rank)
        return call_make_converted(call, field, dtype, stored);
    tensor_assign(stored, operand);
    tensor_unbroadcast(stored);
    operand->data = converts ? (char *)&call->attributes[field] : operand->data;
    operand->dtype = dtype;
    operand->swapped = false;
    return true;
}

bool convert_integers_except(Call *call, int field, int64_t lowest, int64_t highest,
                             const int64_t *exempt, DType dtype) {
    Tensor source, *target = &call->tensors[field];
    call->inspected |= BIT(field);
    if (!target->data)
        return true;
    bool converts = target->dtype != dtype || target->swapped;
    if (!retype(call, field, dtype, converts, &source))
        return false;
    PairWalk walk;
    for (pair_begin(&walk, &source, target); pair_next(&walk);) {
        int64_t value = (int64_t)integer_bits(&source, walk.elements[0]);
        bool is_allowed = (value >= lowest && value <= highest) || (exempt && value == *exempt);
        if (!is_allowed || (value < 0 && source.dtype == U64))
            return fail(call, VALUE_ERROR, "%s holds %s, but must be from %" PRId64 " to %" PRId64,
                        field_name(call, field),
                        number_text(number_read(&source, walk.elements[0])).text, lowest, highest);
        if (converts)
            write_integer(walk.elements[1], dtype, value);
    }
    return true;
}

bool convert_integers(Call *call, int field, int64_t lowest, int64_t highest, DType dtype) {
    return convert_integers_except(call, field, lowest, highest, NULL, dtype);
}

bool convert_mask(Call *call, int field) {
    Tensor source, *target = &call->tensors[field];
    if (!has(call, field) || size_of(target->dtype) == 1)
        return true;
    call->inspected |= BIT(field);
    if (!target->data)
        return true;
    if (!retype(call, field, BOOL, true, &source))
        return false;
    PairWalk walk;
    for (pair_begin(&walk, &source, target); pair_next(&walk);)
        write_integer(walk.elements[1], BOOL, integer_bits(&source, walk.elements[0]) != 0);
    return true;
}
