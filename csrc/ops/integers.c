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

bool convert_integers(Call *call, int field, int64_t lowest, int64_t highest, DType dtype) {
    Tensor source, *target = &call->tensors[field];
    call->inspected |= BIT(field);
    if (!target->data)
        return true;
    bool converts = target->dtype != dtype || target->swapped;
    if (converts && target->rank) {
        if (!call_make_converted(call, field, dtype, &source))
            return false;
    } else {
        tensor_assign(&source, target);
        tensor_unbroadcast(&source);
        target->data = converts ? (char *)&call->attributes[field] : target->data;
        target->dtype = dtype;
        target->swapped = false;
    }
    PairWalk walk;
    for (pair_begin(&walk, &source, target); pair_next(&walk);) {
        int64_t value = (int64_t)integer_bits(&source, walk.elements[0]);
        if (value < lowest || value > highest || (value < 0 && source.dtype == U64))
            return fail(call, VALUE_ERROR, "%s holds %s, but must be from %" PRId64 " to %" PRId64,
                        field_name(call, field),
                        number_text(number_read(&source, walk.elements[0])).text, lowest, highest);
        if (converts)
            write_integer(walk.elements[1], dtype, value);
    }
    return true;
}
