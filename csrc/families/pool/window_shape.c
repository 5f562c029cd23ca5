#include "families/pool/window_shape.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    int rank, height_axis;
} LAYOUT_AXES[] = {[NHWC] = {4, 1}, [NCHW] = {4, 2}, [HWC] = {3, 0}, [CHW] = {3, 1}, [HW] = {2, 0}};

static bool refuse_signal(Call *call, WindowFields fields) {
    return fail(call, VALUE_ERROR,
                "%s has shape %s, but a pool needs a height and a width; make a 1-D signal an "
                "image of one row, as signal[None] does, with %s (1, k) and %s 'HW'",
                field_name(call, fields.input), shape_text(&call->tensors[fields.input]).text,
                field_name(call, fields.window + KERNEL_FIELD),
                field_name(call, fields.options + LAYOUT_FIELD));
}

static bool choose_layout(Call *call, WindowFields fields) {
    const Tensor *input = &call->tensors[fields.input];
    int layout = fields.options + LAYOUT_FIELD;
    const char *name = field_name(call, layout);
    if (!refuse_torch_images(call, layout))
        return false;
    if (input->rank == 2)
        set_integer(call, layout, HW);
    if (input->rank == 3)
        return fail(call, VALUE_ERROR,
                    "%s has shape %s, and rank 3 is ambiguous; pass %s='HWC' or %s='CHW'",
                    field_name(call, fields.input), shape_text(input).text, name, name);
    return true;
}

bool window_expand(Call *call, WindowFields fields) {
    int kernel = fields.window + KERNEL_FIELD, stride = fields.window + STRIDE_FIELD;
    int pad = fields.window + PAD_FIELD, layout = fields.options + LAYOUT_FIELD;
    if (call->tensors[fields.input].rank == 1)
        return refuse_signal(call, fields);
    if (!has(call, stride))
        call->attributes[stride] = has(call, kernel) ? call->attributes[kernel]
                                                     : (Attribute){.integer = 1, .count = IS_INT};
    call->given |= BIT(stride);
    set_integer(call, fields.options + CROP_FIELD, true);
    return (has(call, layout) || choose_layout(call, fields)) &&
           (!has(call, kernel) || expand_ints(call, kernel, 2)) && expand_ints(call, stride, 2) &&
           expand_pad(call, pad, fields.options + PAD_MODE_FIELD);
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
                "%s's %s of %td plus %s %" PRId64 " and %" PRId64 ", less the %s's %" PRId64
                ", is not a multiple of the %s, %" PRId64
                "; %s, crop(True) drops what is left over, and ceil_mode(True) pools it",
                field_name(call, fields.input), side ? "width" : "height",
                input->shape[height_axis + side], field_name(call, fields.window + PAD_FIELD),
                pad[2L * side], pad[2L * side + 1], field_name(call, fields.window + KERNEL_FIELD),
                kernel[side], field_name(call, fields.window + STRIDE_FIELD), stride[side], advice);
}

static bool check_side(Call *call, WindowFields fields, const Tensor *input, int height_axis,
                       int side, ptrdiff_t *outputs) {
    ptrdiff_t kernel = call->attributes[fields.window + KERNEL_FIELD].ints[side];
    ptrdiff_t stride = call->attributes[fields.window + STRIDE_FIELD].ints[side];
    int64_t *pad = call->attributes[fields.window + PAD_FIELD].ints + 2L * side;
    ptrdiff_t size = input->shape[height_axis + side], room;
    const char *name = side ? "width" : "height";
    bool same = integer_of(call, fields.options + PAD_MODE_FIELD) == SAME_PAD;
    bool rounds_up = integer_of(call, fields.options + CEIL_MODE_FIELD);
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
                    "%s is %" PRId64 " and %" PRId64
                    " along the %s, but must be below the %s's %td",
                    field_name(call, fields.window + PAD_FIELD), pad[0], pad[1], name,
                    field_name(call, fields.window + KERNEL_FIELD), kernel);
    *outputs = UNKNOWN;
    if (size == UNKNOWN)
        return true;
    if (__builtin_add_overflow(size, pad[0] + pad[1] - kernel, &room) ||
        room < (rounds_up ? 1 - stride : 0))
        return fail(call, VALUE_ERROR,
                    "the %s's %s of %td must fit in %s's %td plus %s %" PRId64 " and %" PRId64,
                    field_name(call, fields.window + KERNEL_FIELD), name, kernel,
                    field_name(call, fields.input), size,
                    field_name(call, fields.window + PAD_FIELD), pad[0], pad[1]);
    if (room % stride && !same && !rounds_up && !integer_of(call, fields.options + CROP_FIELD))
        return refuse_leftover(call, fields, input, height_axis, side);
    *outputs = room < 0 ? 1 : room / stride + 1;
    /* A partial window must start inside the input. */
    if (rounds_up && room % stride > 0 && (*outputs - 1) * stride - pad[0] < size - stride)
        ++*outputs;
    return true;
}

/* An unknown extent stands as 1, and leaves the kernel unset. */
static bool infer_global_kernel(Call *call, WindowFields fields, const ptrdiff_t *sizes) {
    int kernel = fields.window + KERNEL_FIELD, stride = fields.window + STRIDE_FIELD,
        pad = fields.window + PAD_FIELD;
    const int64_t *strides = call->attributes[stride].ints, *pads = call->attributes[pad].ints;
    bool is_padded = pads[0] || pads[1] || pads[2] || pads[3] ||
                     integer_of(call, fields.options + PAD_MODE_FIELD) == SAME_PAD;
    if (is_padded || strides[0] != 1 || strides[1] != 1)
        return fail(call, VALUE_ERROR, "%s needs a %s; without one, the pool is global",
                    field_name(call, is_padded ? pad : stride), field_name(call, kernel));
    call->attributes[kernel] =
        (Attribute){.ints = {larger(sizes[0], 1), larger(sizes[1], 1)}, .count = 2};
    if (sizes[0] != UNKNOWN && sizes[1] != UNKNOWN)
        call->given |= BIT(kernel);
    return true;
}

bool window_check(Call *call, WindowFields fields, Tensor *pooled) {
    int64_t layout = integer_of(call, fields.options + LAYOUT_FIELD);
    int rank = LAYOUT_AXES[layout].rank, height_axis = LAYOUT_AXES[layout].height_axis;
    tensor_assume_rank(pooled, rank);
    if (pooled->rank == 1)
        return refuse_signal(call, fields);
    if (pooled->rank != rank)
        return fail(call, VALUE_ERROR, "%s has shape %s, but %s '%s' needs rank %d",
                    field_name(call, fields.input), shape_text(pooled).text,
                    field_name(call, fields.options + LAYOUT_FIELD), LAYOUTS[layout], rank);
    ptrdiff_t height = 0, width = 0;
    bool is_global = !has(call, fields.window + KERNEL_FIELD);
    if ((is_global && !infer_global_kernel(call, fields, pooled->shape + height_axis)) ||
        !check_entries(call, fields.window + KERNEL_FIELD, 1) ||
        !check_entries(call, fields.window + STRIDE_FIELD, 1) ||
        !check_entries(call, fields.window + PAD_FIELD, 0) ||
        !check_side(call, fields, pooled, height_axis, 0, &height) ||
        !check_side(call, fields, pooled, height_axis, 1, &width))
        return false;
    pooled->shape[height_axis] = is_global ? 1 : height;
    pooled->shape[height_axis + 1] = is_global ? 1 : width;
    return true;
}

int height_axis_of(const Call *call, WindowFields fields) {
    return LAYOUT_AXES[integer_of(call, fields.options + LAYOUT_FIELD)].height_axis;
}

/* A lone window is cut to the padding instead, so that it is like any other. */
static void find_overhang(WindowAxis *axis, ptrdiff_t pad_after) {
    if (axis->size == UNKNOWN)
        return;
    ptrdiff_t left = axis->size - ((axis->outputs - 1) * axis->stride - axis->pad);
    ptrdiff_t overhang = larger(axis->kernel - pad_after - left, 0);
    if (axis->outputs == 1)
        axis->kernel -= overhang;
    else
        axis->overhang = overhang;
}

WindowShape window_shape(const Call *call, WindowFields fields, const Tensor *pooled) {
    WindowShape shape;
    shape.height_axis = height_axis_of(call, fields);
    const int64_t *pad = call->attributes[fields.window + PAD_FIELD].ints;
    for (int side = 0; side < 2; side++) {
        shape.axes[side] = (WindowAxis){
            .size = extent_of(&call->tensors[fields.input], shape.height_axis + side),
            .outputs = pooled->shape[shape.height_axis + side],
            .kernel = call->attributes[fields.window + KERNEL_FIELD].ints[side],
            .stride = call->attributes[fields.window + STRIDE_FIELD].ints[side],
            .pad = pad[2L * side],
        };
        find_overhang(&shape.axes[side], pad[2L * side + 1]);
    }
    return shape;
}
