#include "ops/integers.h"

#include <inttypes.h>
#include <string.h>

#include "ops/loop.h"
#include "ops/number.h"

enum { SOURCE, CONVERTED };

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
    tensor_assign(&source, target);
    bool converts = source.dtype != dtype || source.swapped;
    target->dtype = dtype;
    target->swapped = false;
    if (converts && !source.rank)
        target->data = (char *)&call->attributes[field];
    else if (converts && !call_make_temporary(call, field, &source))
        return false;

    Loop loop;
    loop_build(&loop, &source, 0, (const Tensor *[]){&source, target}, 2);
    LoopAxis row = loop_take_inner(&loop);
    for (ptrdiff_t rows = row.extent ? loop_size(&loop) : 0, done = 0, offsets[MAX_STREAMS];
         done < rows; done++) {
        loop_offsets(&loop, done, offsets);
        for (ptrdiff_t index = 0; index < row.extent; index++) {
            const char *element = source.data + offsets[SOURCE] + index * row.strides[SOURCE];
            int64_t value = (int64_t)integer_bits(&source, element);
            if (value < lowest || value > highest || (value < 0 && source.dtype == U64))
                return fail(call, VALUE_ERROR,
                            "%s holds %s, but must be from %" PRId64 " to %" PRId64,
                            field_name(call, field),
                            number_text(number_read(&source, element)).text, lowest, highest);
            if (converts)
                write_integer(target->data + offsets[CONVERTED] + index * row.strides[CONVERTED],
                              dtype, value);
        }
    }
    return true;
}
