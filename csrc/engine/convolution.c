#include "engine/convolution.h"

#include <inttypes.h>
#include <string.h>

#include "engine/rules.h"

bool expand_steps(Call *call, int field, int sides) {
    if (!has(call, field))
        call->attributes[field] = (Attribute){.integer = 1, .count = IS_INT};
    call->given |= BIT(field);
    return expand_ints(call, field, sides);
}

bool check_zero_points(Call *call) {
    return require_zero_point(call, INPUT_ZP, INPUT) && require_zero_point(call, WEIGHT_ZP, WEIGHT);
}

static bool check_dtype(Call *call, int field, DType wanted) {
    return !has(call, field) || call->tensors[field].dtype == wanted ||
           fail(call, TYPE_ERROR, "%s has dtype %s, but must be %s for %s input",
                field_name(call, field), DTYPE_NAMES[call->tensors[field].dtype],
                DTYPE_NAMES[wanted], DTYPE_NAMES[call->tensors[INPUT].dtype]);
}

static bool check_accumulator(Call *call, DType input) {
    DType usual = is_float(input) ? real_type(input) : sum_dtype(input);
    if (!has(call, ACC_TYPE))
        set_integer(call, ACC_TYPE, usual);
    DType given = (DType)integer_of(call, ACC_TYPE);
    return given == usual || (input == F16 && given == F16) ||
           fail(call, TYPE_ERROR, "acc_type is %s, but must be %s%s for %s input",
                DTYPE_NAMES[given], input == F16 ? "float16 or " : "", DTYPE_NAMES[usual],
                DTYPE_NAMES[input]);
}

static bool check_rank(Call *call, int field, const char *axes) {
    const Tensor *tensor = &call->tensors[field];
    return tensor->rank == (int)strlen(axes) || tensor->rank == UNKNOWN ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must have rank %zu, with the axes %s",
                field_name(call, field), shape_text(tensor).text, strlen(axes), axes);
}

bool start_convolution(Call *call, const char *input_axes, const char *weight_axes) {
    DType input = call->tensors[INPUT].dtype;
    if (!check_dtype(call, WEIGHT, weight_dtype(input)) ||
        !check_dtype(call, BIAS, sum_dtype(input)) || !check_accumulator(call, input) ||
        !check_zero_points(call) || !check_rank(call, INPUT, input_axes) ||
        !check_rank(call, WEIGHT, weight_axes))
        return false;
    Tensor *result = result_like(call, OUTPUT, INPUT);
    result->dtype = sum_dtype(input);
    tensor_assume_rank(result, (int)strlen(input_axes));
    return true;
}

bool check_channels(Call *call, int input_axis, int weight_axis) {
    const Tensor *input = &call->tensors[INPUT], *weight = &call->tensors[WEIGHT];
    ptrdiff_t given = extent_of(input, input_axis), taken = extent_of(weight, weight_axis);
    return given == taken || given == UNKNOWN || taken == UNKNOWN ||
           fail(call, VALUE_ERROR,
                "%s has shape %s, which takes %td channels (axis %d), but %s has shape %s, which "
                "has %td (axis %d)",
                field_name(call, WEIGHT), shape_text(weight).text, taken, weight_axis,
                field_name(call, INPUT), shape_text(input).text, given, input_axis);
}

bool check_bias(Call *call, ptrdiff_t *channels) {
    const Tensor *bias = tensor_if_given(call, BIAS);
    if (!bias || bias->rank == UNKNOWN)
        return true;
    if (bias->rank == 1 && (bias->shape[0] == 1 || bias->shape[0] == UNKNOWN))
        return true;
    if (bias->rank == 1 && *channels == UNKNOWN)
        *channels = bias->shape[0];
    return (bias->rank == 1 && bias->shape[0] == *channels) ||
           fail(call, VALUE_ERROR,
                "%s has shape %s, but must have rank 1, with one entry or one for each filter of "
                "%s, which has shape %s",
                field_name(call, BIAS), shape_text(bias).text, field_name(call, WEIGHT),
                shape_text(&call->tensors[WEIGHT]).text);
}

static bool check_extent(Call *call, int field, int axis, const char *name) {
    return extent_of(&call->tensors[field], axis) ||
           fail(call, VALUE_ERROR, "%s has shape %s, but its %s must be at least 1",
                field_name(call, field), shape_text(&call->tensors[field]).text, name);
}

bool check_side_extents(Call *call, Side side) {
    return check_extent(call, INPUT, side.axis, side.name) &&
           check_extent(call, WEIGHT, side.weight_axis, side.name);
}

bool check_side(Call *call, Side side) {
    if (!check_entries(call, PAD, 0) || !check_entries(call, STRIDE, 1) ||
        !check_entries(call, DILATION, 1) || !check_side_extents(call, side))
        return false;
    ptrdiff_t size = extent_of(&call->tensors[INPUT], side.axis);
    ptrdiff_t kernel = extent_of(&call->tensors[WEIGHT], side.weight_axis);
    ptrdiff_t *outputs = &call->tensors[OUTPUT].shape[side.axis];
    *outputs = UNKNOWN;
    if (kernel > INT32_MAX)
        return fail(call, VALUE_ERROR, "%s's %s is %td, but may be at most %d",
                    field_name(call, WEIGHT), side.name, kernel, INT32_MAX);
    if (size == UNKNOWN || kernel == UNKNOWN)
        return true;

    ptrdiff_t stride = call->attributes[STRIDE].ints[side.index], starts;
    ptrdiff_t reach = (kernel - 1) * call->attributes[DILATION].ints[side.index] + 1;
    int64_t *pad = call->attributes[PAD].ints + 2L * side.index;
    if (side.pads_same) {
        Padding padding = same_padding(size, reach, stride);
        pad[0] = padding.before;
        pad[1] = padding.after;
    }
    const char *dilated = reach == kernel ? "" : "dilated ";
    if (__builtin_add_overflow(size, pad[0] + pad[1] - reach + 1, &starts) || starts < 1)
        return fail(call, VALUE_ERROR,
                    "%s's %s%s of %td must fit in %s's %td plus pad %" PRId64 " and %" PRId64,
                    field_name(call, WEIGHT), dilated, side.name, reach, field_name(call, INPUT),
                    size, pad[0], pad[1]);
    ptrdiff_t leftover = (starts - 1) % stride;
    if (leftover && !side.pads_same && !side.crops)
        return fail(call, VALUE_ERROR,
                    "%s's %s of %td plus pad %" PRId64 " and %" PRId64
                    ", less the %sweight's %td, is not a multiple of the stride, %td; pad %" PRId64
                    " and %" PRId64 " would work",
                    field_name(call, INPUT), side.name, size, pad[0], pad[1], dilated, reach,
                    stride, pad[0], pad[1] + stride - leftover);
    *outputs = (starts - 1) / stride + 1;
    return true;
}
