#include "engine/images.h"

#include <inttypes.h>

const char *const LAYOUTS[] = {"NHWC", "NCHW", "HWC", "CHW", "HW", NULL};
const char *const PAD_WORDS[] = {"valid", "same", NULL};
const char *const PAD_MODES[] = {"explicit", "same", NULL};

bool refuse_torch_images(Call *call, int layout) {
    const char *name = field_name(call, layout);
    FOR_EACH_FIELD (field, call->request->torch_operands & call->signature->inputs)
        if (call->tensors[field].rank == 4)
            return fail(
                call, VALUE_ERROR,
                "%s is a PyTorch tensor, so its axes must be named; pass %s='NCHW' if its "
                "shape is (batch, channels, height, width), as is usual there, or %s='NHWC'",
                field_name(call, field), name, name);
    return true;
}

bool expand_ints(Call *call, int field, int count) {
    Attribute *attribute = &call->attributes[field];
    int given = attribute->count == IS_INT ? 1 : attribute->count;
    int sides = count > 3 ? count / 2 : count;
    if (attribute->count != IS_INT && given != sides && given != count)
        return fail(call, VALUE_ERROR, "%s has %d entries, but must be an int or have %s%d",
                    field_name(call, field), given,
                    sides == count ? ""
                    : sides == 2   ? "2 or "
                                   : "3 or ",
                    count);
    for (int index = count - 1; given != count && index >= 0; index--)
        attribute->ints[index] = attribute->ints[given == 1 ? 0 : index / 2];
    attribute->count = count;
    return true;
}

bool expand_pad(Call *call, int pad, int pad_mode) {
    bool is_word = has(call, pad) && call->attributes[pad].count == IS_WORD;
    if (is_word && call->attributes[pad].integer == SAME_WORD)
        set_integer(call, pad_mode, SAME_PAD);
    if (is_word || !has(call, pad))
        call->attributes[pad] = (Attribute){.count = IS_INT};
    call->given |= BIT(pad);
    return expand_ints(call, pad, 4);
}

bool check_entries(Call *call, int field, int lowest) {
    const Attribute *attribute = &call->attributes[field];
    for (int index = 0; index < attribute->count; index++)
        if (attribute->ints[index] < lowest || attribute->ints[index] > INT32_MAX)
            return fail(call, VALUE_ERROR,
                        "%s has the entry %" PRId64 ", but each must be from %d to %d",
                        field_name(call, field), attribute->ints[index], lowest, INT32_MAX);
    return true;
}
