#include "families/product/windows.h"

static int count_sides(const Call *call) {
    return call->tensors[OUTPUT].rank - 2;
}

static int side_axis(int channel_axis, int side) {
    return (channel_axis == 1 ? 2 : 1) + side;
}

bool expand_plain_pad(Call *call, int sides) {
    if (!has(call, PAD))
        call->attributes[PAD] = (Attribute){.count = IS_INT};
    call->given |= BIT(PAD);
    return expand_ints(call, PAD, 2 * sides);
}

static bool check_depth(Call *call) {
    const Tensor *weight = &call->tensors[WEIGHT];
    double depth = 1;
    for (int axis = 1; axis < weight->rank; axis++)
        depth *= (double)larger(weight->shape[axis], 1);
    return depth <= MAX_DEPTH ||
           fail(call, VALUE_ERROR, "%s has shape %s, but a filter may have at most %d elements",
                field_name(call, WEIGHT), shape_text(weight).text, MAX_DEPTH);
}

bool check_filters(Call *call, const char *input_axes, const char *weight_axes, int channel_axis) {
    if (!start_convolution(call, input_axes, weight_axes) ||
        !check_channels(call, channel_axis, channel_axis) || !check_depth(call))
        return false;
    ptrdiff_t *filters = &call->tensors[OUTPUT].shape[channel_axis];
    *filters = extent_of(&call->tensors[WEIGHT], 0);
    return check_bias(call, filters);
}

Side side_of(const Call *call, int channel_axis, int index) {
    static const char *const names[IMAGE_AXES] = {"depth", "height", "width"};
    int axis = side_axis(channel_axis, index);
    return (Side){names[IMAGE_AXES - count_sides(call) + index], index, axis, axis};
}

bool pack_images(Call *call, int channel_axis) {
    if (!tensor_is_known(&call->tensors[INPUT]) || !tensor_is_known(&call->tensors[WEIGHT]))
        return false;
    pack_input(call, channel_axis);
    pack_bias(call, call->tensors[WEIGHT].shape[0]);
    return true;
}

static Matrix find_filters(const Tensor *weight, MatrixOptions options, ptrdiff_t index) {
    (void)index;
    int channels = options.channel_axis;
    Matrix matrix = matrix_of_columns(weight, 0);
    add_depth_axis(&matrix, weight->shape[channels], weight->strides[channels]);
    for (int axis = weight->rank - 1; axis > 0; axis--)
        if (axis != channels)
            add_depth_axis(&matrix, weight->shape[axis], weight->strides[axis]);
    return matrix;
}

void pack_windows(Call *call, int channel_axis) {
    if (pack_images(call, channel_axis))
        pack_weights(call, find_filters, (MatrixOptions){channel_axis}, 1);
}

static ImageAxis image_axis(const Call *call, int axis) {
    ImageAxis described = UNIT_AXIS;
    described.size = call->tensors[INPUT].shape[axis];
    described.outputs = call->tensors[OUTPUT].shape[axis];
    described.input_bytes = call->tensors[INPUT].strides[axis];
    described.result_bytes = call->tensors[OUTPUT].strides[axis];
    return described;
}

ProductPlan *start_windows(Call *call, int channel_axis, Plan *plan) {
    if (!settle_input(call, channel_axis))
        return NULL;
    ProductPlan *p = product_start(call, plan);
    Product *product = &p->product;
    product->batch = image_axis(call, 0);
    product->channels = call->tensors[INPUT].shape[channel_axis];
    product->columns = call->tensors[OUTPUT].shape[channel_axis];
    product->column_bytes = call->tensors[OUTPUT].strides[channel_axis];
    for (int side = 0, sides = count_sides(call); side < sides; side++) {
        ImageAxis *axis = &product->axes[IMAGE_AXES - sides + side];
        *axis = image_axis(call, side_axis(channel_axis, side));
        axis->kernel = call->tensors[WEIGHT].shape[side_axis(channel_axis, side)];
    }
    return p;
}

bool plan_windows(Call *call, int channel_axis, Plan *plan) {
    ProductPlan *p = start_windows(call, channel_axis, plan);
    if (!p)
        return false;
    for (int side = 0, sides = count_sides(call); side < sides; side++) {
        ImageAxis *axis = &p->product.axes[IMAGE_AXES - sides + side];
        axis->stride = call->attributes[STRIDE].ints[side];
        axis->dilation = call->attributes[DILATION].ints[side];
        axis->pad = call->attributes[PAD].ints[2L * side];
    }
    product_plan(p);
    return true;
}

bool find_in_window(const Call *call, int channel_axis, IndexUnder *under, const ptrdiff_t *at,
                    ptrdiff_t term, ptrdiff_t *input, ptrdiff_t *weight) {
    const Tensor *images = &call->tensors[INPUT], *filters = &call->tensors[WEIGHT];
    ptrdiff_t channel = term % filters->shape[channel_axis];
    ptrdiff_t cells = term / filters->shape[channel_axis];
    *input = at[0] * images->strides[0] + channel * images->strides[channel_axis];
    *weight = at[channel_axis] * filters->strides[0] + channel * filters->strides[channel_axis];
    for (int side = count_sides(call) - 1; side >= 0; side--) {
        int axis = side_axis(channel_axis, side);
        ptrdiff_t cell = cells % filters->shape[axis], index = under(call, side, at[axis], cell);
        if (index < 0 || index >= images->shape[axis])
            return false;
        *input += index * images->strides[axis];
        *weight += cell * filters->strides[axis];
        cells /= filters->shape[axis];
    }
    return true;
}

static bool find_with_channels_first(const Call *call, const ptrdiff_t *at, ptrdiff_t term,
                                     ptrdiff_t *input, ptrdiff_t *weight) {
    return find_in_window(call, 1, index_under, at, term, input, weight);
}

static bool find_with_channels_last(const Call *call, const ptrdiff_t *at, ptrdiff_t term,
                                    ptrdiff_t *input, ptrdiff_t *weight) {
    return find_in_window(call, count_sides(call) + 1, index_under, at, term, input, weight);
}

bool audit_windows(Call *call, int channel_axis) {
    return audit_sums(call, filter_size(call), channel_axis,
                      channel_axis == 1 ? find_with_channels_first : find_with_channels_last);
}
