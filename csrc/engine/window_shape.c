#include "engine/window_shape.h"

#include <inttypes.h>
#include <stdio.h>

enum { NHWC, NCHW, HWC, CHW, HW };
enum { VALID_WORD, SAME_WORD };
enum { EXPLICIT, SAME };

const char *const LAYOUTS[] = {"NHWC", "NCHW", "HWC", "CHW", "HW", NULL};
const char *const PAD_WORDS[] = {"valid", "same", NULL};
const char *const PAD_MODES[] = {"explicit", "same", NULL};

static const struct {
    int rank, height_axis;
} LAYOUT_AXES[] = {[NHWC] = {4, 1}, [NCHW] = {4, 2}, [HWC] = {3, 0}, [CHW] = {3, 1}, [HW] = {2, 0}};

/* An int stands for all entries, and a pair for two each. */
static bool expand_ints(Call *call, int field, int count) {
    Attribute *attribute = &call->attributes[field];
    int given = attribute->count == IS_INT ? 1 : attribute->count;
    if (attribute->count != IS_INT && given != 2 && given != count)
        return fail(call, VALUE_ERROR, "%s has %d entries, but must be an int or have %s",
                    field_name(call, field), given, count == 2 ? "2" : "2 or 4");
    for (int index = count - 1; given != count && index >= 0; index--)
        attribute->ints[index] = attribute->ints[given == 1 ? 0 : index / 2];
    attribute->count = count;
    return true;
}

bool window_expand(Call *call, WindowFields fields) {
    int kernel = fields.window + KERNEL_FIELD, stride = fields.window + STRIDE_FIELD;
    int pad = fields.window + PAD_FIELD, layout = fields.options + LAYOUT_FIELD;
    if (!has(call, stride))
        call->attributes[stride] = call->attributes[kernel];
    bool is_word = has(call, pad) && call->attributes[pad].count == IS_WORD;
    if (is_word && call->attributes[pad].integer == SAME_WORD)
        set_integer(call, fields.options + PAD_MODE_FIELD, SAME);
    if (is_word || !has(call, pad))
        call->attributes[pad] = (Attribute){.count = IS_INT};
    call->given |= BIT(stride) | BIT(pad);
    set_integer(call, fields.options + CROP_FIELD, true);

    const Tensor *input = &call->tensors[fields.input];
    if (!has(call, layout) && input->rank == 2)
        set_integer(call, layout, HW);
    if (!has(call, layout) && input->rank == 3)
        return fail(call, VALUE_ERROR,
                    "%s has shape %s, and rank 3 is ambiguous; pass layout='HWC' or layout='CHW'",
                    field_name(call, fields.input), shape_text(input).text);
    return expand_ints(call, kernel, 2) && expand_ints(call, stride, 2) &&
           expand_ints(call, pad, 4);
}

bool require_poolable(Call *call, int field) {
    DType dtype = call->tensors[field].dtype;
    return is_float(dtype) || dtype == I8 || dtype == U8 || dtype == I16 ||
           fail(call, TYPE_ERROR, "%s has dtype %s, but must be a float, int8, uint8 or int16",
                field_name(call, field), DTYPE_NAMES[dtype]);
}

/* The upper limit is that of TOSA's level "none". */
static bool check_entries(Call *call, int field, int lowest) {
    const Attribute *attribute = &call->attributes[field];
    for (int index = 0; index < attribute->count; index++)
        if (attribute->ints[index] < lowest || attribute->ints[index] > INT32_MAX)
            return fail(call, VALUE_ERROR,
                        "%s has the entry %" PRId64 ", but each must be from %d to %d",
                        field_name(call, field), attribute->ints[index], lowest, INT32_MAX);
    return true;
}

typedef struct {
    ptrdiff_t before, after;
} Padding;

/* TensorFlow's rule: ceil(size / stride) outputs, with the odd cell of padding at the end. */
static Padding same_padding(ptrdiff_t size, ptrdiff_t kernel, ptrdiff_t stride) {
    ptrdiff_t total = larger(kernel - ((size - 1) % stride + 1), 0);
    return (Padding){total / 2, total - total / 2};
}

/* The nearest padding that leaves nothing over: more if the kernel allows it, else less. `before`
 * is negative if there is none. */
static Padding exact_padding(Padding pad, ptrdiff_t size, ptrdiff_t kernel, ptrdiff_t stride) {
    ptrdiff_t total = pad.before + pad.after, leftover = (size + total - kernel) % stride;
    total += leftover ? stride - leftover : 0;
    if (total > 2 * (kernel - 1))
        total -= stride;
    if (total < 0)
        return (Padding){-1, -1};
    ptrdiff_t before = bounded(pad.before, total - (kernel - 1), total);
    return (Padding){before, total - before};
}

static bool refuse_leftover(Call *call, WindowFields fields, const Tensor *input, int height_axis,
                            int side) {
    const int64_t *kernel = call->attributes[fields.window + KERNEL_FIELD].ints;
    const int64_t *stride = call->attributes[fields.window + STRIDE_FIELD].ints;
    const int64_t *pad = call->attributes[fields.window + PAD_FIELD].ints;
    Padding exact[2];
    for (ptrdiff_t axis = 0; axis < 2; axis++) {
        ptrdiff_t size = input->shape[height_axis + axis];
        exact[axis] = (Padding){pad[2 * axis], pad[2 * axis + 1]};
        if (size != UNKNOWN && size + exact[axis].before + exact[axis].after >= kernel[axis])
            exact[axis] = exact_padding(exact[axis], size, kernel[axis], stride[axis]);
    }
    char advice[128] = "no pad would work";
    if (exact[0].before >= 0 && exact[1].before >= 0)
        (void)snprintf(advice, sizeof advice, "pad (%td, %td, %td, %td) would work",
                       exact[0].before, exact[0].after, exact[1].before, exact[1].after);
    return fail(call, VALUE_ERROR,
                "the input's %s of %td plus pad %" PRId64 " and %" PRId64
                ", less the kernel's %" PRId64 ", is not a multiple of the stride, %" PRId64
                "; %s, and crop(True) drops what is left over",
                side ? "width" : "height", input->shape[height_axis + side], pad[2L * side],
                pad[2L * side + 1], kernel[side], stride[side], advice);
}

static bool check_side(Call *call, WindowFields fields, const Tensor *input, int height_axis,
                       int side, ptrdiff_t *outputs) {
    ptrdiff_t kernel = call->attributes[fields.window + KERNEL_FIELD].ints[side];
    ptrdiff_t stride = call->attributes[fields.window + STRIDE_FIELD].ints[side];
    int64_t *pad = call->attributes[fields.window + PAD_FIELD].ints + 2L * side;
    ptrdiff_t size = input->shape[height_axis + side], room;
    const char *name = side ? "width" : "height";
    bool same = integer_of(call, fields.options + PAD_MODE_FIELD) == SAME;
    if (size == 0)
        return fail(call, VALUE_ERROR, "%s has shape %s, but its %s must be at least 1",
                    field_name(call, fields.input), shape_text(input).text, name);
    if (same && size != UNKNOWN) {
        Padding padding = same_padding(size, kernel, stride);
        pad[0] = padding.before;
        pad[1] = padding.after;
    }
    if (pad[0] >= kernel || pad[1] >= kernel)
        return fail(call, VALUE_ERROR,
                    "pad is %" PRId64 " and %" PRId64
                    " along the %s, but must be below the kernel's %td",
                    pad[0], pad[1], name, kernel);
    *outputs = UNKNOWN;
    if (size == UNKNOWN)
        return true;
    if (__builtin_add_overflow(size, pad[0] + pad[1] - kernel, &room) || room < 0)
        return fail(call, VALUE_ERROR,
                    "the kernel's %s of %td must fit in the input's %td plus pad %" PRId64
                    " and %" PRId64,
                    name, kernel, size, pad[0], pad[1]);
    if (room % stride && !same && !integer_of(call, fields.options + CROP_FIELD))
        return refuse_leftover(call, fields, input, height_axis, side);
    *outputs = room / stride + 1;
    return true;
}

bool window_check(Call *call, WindowFields fields, Tensor *pooled) {
    int64_t layout = integer_of(call, fields.options + LAYOUT_FIELD);
    int rank = LAYOUT_AXES[layout].rank, height_axis = LAYOUT_AXES[layout].height_axis;
    tensor_assume_rank(pooled, rank);
    if (pooled->rank != rank)
        return fail(call, VALUE_ERROR, "%s has shape %s, but layout '%s' needs rank %d",
                    field_name(call, fields.input), shape_text(pooled).text, LAYOUTS[layout], rank);
    ptrdiff_t height = 0, width = 0;
    if (!check_entries(call, fields.window + KERNEL_FIELD, 1) ||
        !check_entries(call, fields.window + STRIDE_FIELD, 1) ||
        !check_entries(call, fields.window + PAD_FIELD, 0) ||
        !check_side(call, fields, pooled, height_axis, 0, &height) ||
        !check_side(call, fields, pooled, height_axis, 1, &width))
        return false;
    pooled->shape[height_axis] = height;
    pooled->shape[height_axis + 1] = width;
    return true;
}

WindowShape window_shape(const Call *call, WindowFields fields, const Tensor *pooled) {
    WindowShape shape;
    shape.height_axis = LAYOUT_AXES[integer_of(call, fields.options + LAYOUT_FIELD)].height_axis;
    for (int side = 0; side < 2; side++)
        shape.axes[side] = (WindowAxis){
            .size = extent_of(&call->tensors[fields.input], shape.height_axis + side),
            .outputs = pooled->shape[shape.height_axis + side],
            .kernel = call->attributes[fields.window + KERNEL_FIELD].ints[side],
            .stride = call->attributes[fields.window + STRIDE_FIELD].ints[side],
            .pad = call->attributes[fields.window + PAD_FIELD].ints[2L * side],
        };
    return shape;
}
