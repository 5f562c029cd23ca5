/* TOSA's conv2d. */
#include <inttypes.h>

#include "engine/images.h"
#include "families/product/plan.h"
#include "families/product/operands.h"

enum {
    OUTPUT,
    INPUT,
    WEIGHT,
    BIAS,
    PAD,
    STRIDE,
    DILATION,
    ACC_TYPE,
    INPUT_ZP,
    WEIGHT_ZP,
    LOCAL_BOUND,
    LAYOUT,
    CROP,
    PAD_MODE,
    OUT
};

static const char *const BATCH_LAYOUTS[] = {[NHWC] = "NHWC", [NCHW] = "NCHW", NULL};

/* These two hold for the input, the weight and the result. */
static int channel_axis(const Call *call) {
    return integer_of(call, LAYOUT) == NHWC ? 3 : 1;
}

static int side_axis(const Call *call, int side) {
    return (integer_of(call, LAYOUT) == NHWC ? 1 : 2) + side;
}

static bool expand_pair(Call *call, int field) {
    if (!has(call, field))
        call->attributes[field] = (Attribute){.integer = 1, .count = IS_INT};
    call->given |= BIT(field);
    return expand_ints(call, field, 2);
}

static bool expand(Call *call) {
    set_integer(call, CROP, true);
    return (has(call, LAYOUT) || refuse_torch_images(call, LAYOUT)) && expand_pair(call, STRIDE) &&
           expand_pair(call, DILATION) && expand_pad(call, PAD, PAD_MODE);
}

static bool check_accumulator(Call *call) {
    if (!has(call, ACC_TYPE))
        set_integer(call, ACC_TYPE, I32);
    return integer_of(call, ACC_TYPE) == I32 ||
           fail(call, TYPE_ERROR, "acc_type is %s, but must be int32 for int8 input",
                DTYPE_NAMES[integer_of(call, ACC_TYPE)]);
}

static bool check_zero_point(Call *call, int field) {
    int64_t value = integer_of(call, field);
    return (value >= INT8_MIN && value <= INT8_MAX) ||
           fail(call, VALUE_ERROR, "%s is %" PRId64 ", which is outside the range of int8",
                field_name(call, field), value);
}

static bool check_rank(Call *call, int field, const char *const axes[]) {
    const Tensor *tensor = &call->tensors[field];
    return tensor->rank == 4 || tensor->rank == UNKNOWN ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must have rank 4, with the axes %s",
                field_name(call, field), shape_text(tensor).text, axes[integer_of(call, LAYOUT)]);
}

static bool check_weight(Call *call) {
    static const char *const axes[] = {[NHWC] = "OHWI", [NCHW] = "OIHW"};
    if (!check_rank(call, WEIGHT, axes))
        return false;
    const Tensor *input = &call->tensors[INPUT], *weight = &call->tensors[WEIGHT];
    ptrdiff_t given = extent_of(input, channel_axis(call));
    ptrdiff_t taken = extent_of(weight, channel_axis(call));
    if (given != taken && given != UNKNOWN && taken != UNKNOWN)
        return fail(call, VALUE_ERROR,
                    "%s has shape %s, which as %s takes %td channels, but %s has shape %s, which "
                    "as %s has %td",
                    field_name(call, WEIGHT), shape_text(weight).text,
                    axes[integer_of(call, LAYOUT)], taken, field_name(call, INPUT),
                    shape_text(input).text, LAYOUTS[integer_of(call, LAYOUT)], given);
    double depth = 1;
    for (int axis = 1; axis < weight->rank; axis++)
        depth *= (double)larger(weight->shape[axis], 1);
    return depth <= MAX_DEPTH ||
           fail(call, VALUE_ERROR, "%s has shape %s, but a filter may have at most %d elements",
                field_name(call, WEIGHT), shape_text(weight).text, MAX_DEPTH);
}

/* The bias may tell the number of filters, where the weight does not. */
static bool check_bias(Call *call, ptrdiff_t *filters) {
    const Tensor *bias = tensor_if_given(call, BIAS);
    if (!bias || bias->rank == UNKNOWN)
        return true;
    if (bias->rank == 1 && (bias->shape[0] == 1 || bias->shape[0] == UNKNOWN))
        return true;
    if (bias->rank == 1 && *filters == UNKNOWN)
        *filters = bias->shape[0];
    return (bias->rank == 1 && bias->shape[0] == *filters) ||
           fail(call, VALUE_ERROR,
                "%s has shape %s, but must have rank 1, with one entry or one for each filter of "
                "%s, which has shape %s",
                field_name(call, BIAS), shape_text(bias).text, field_name(call, WEIGHT),
                shape_text(&call->tensors[WEIGHT]).text);
}

static bool check_side(Call *call, int side, ptrdiff_t *outputs) {
    const char *name = side ? "width" : "height";
    FOR_EACH_FIELD (field, BIT(INPUT) | BIT(WEIGHT))
        if (extent_of(&call->tensors[field], side_axis(call, side)) == 0)
            return fail(call, VALUE_ERROR, "%s has shape %s, but its %s must be at least 1",
                        field_name(call, field), shape_text(&call->tensors[field]).text, name);
    ptrdiff_t size = extent_of(&call->tensors[INPUT], side_axis(call, side));
    ptrdiff_t kernel = extent_of(&call->tensors[WEIGHT], side_axis(call, side));
    *outputs = UNKNOWN;
    if (size == UNKNOWN || kernel == UNKNOWN)
        return true;

    ptrdiff_t stride = call->attributes[STRIDE].ints[side], starts;
    ptrdiff_t reach = (kernel - 1) * call->attributes[DILATION].ints[side] + 1;
    int64_t *pad = call->attributes[PAD].ints + 2L * side;
    bool same = integer_of(call, PAD_MODE) == SAME_PAD;
    if (same) {
        Padding padding = same_padding(size, reach, stride);
        pad[0] = padding.before;
        pad[1] = padding.after;
    }
    const char *dilated = reach == kernel ? "" : "dilated ";
    if (__builtin_add_overflow(size, pad[0] + pad[1] - reach + 1, &starts) || starts < 1)
        return fail(call, VALUE_ERROR,
                    "%s's %s%s of %td must fit in %s's %td plus pad %" PRId64 " and %" PRId64,
                    field_name(call, WEIGHT), dilated, name, reach, field_name(call, INPUT), size,
                    pad[0], pad[1]);
    ptrdiff_t leftover = (starts - 1) % stride;
    if (leftover && !same && !integer_of(call, CROP))
        return fail(call, VALUE_ERROR,
                    "%s's %s of %td plus pad %" PRId64 " and %" PRId64
                    ", less the %sweight's %td, is not a multiple of the stride, %td; pad %" PRId64
                    " and %" PRId64 " would work, and crop(True) drops what is left over",
                    field_name(call, INPUT), name, size, pad[0], pad[1], dilated, reach, stride,
                    pad[0], pad[1] + stride - leftover);
    *outputs = (starts - 1) / stride + 1;
    return true;
}

static bool check(Call *call) {
    if (!check_accumulator(call) || !check_zero_point(call, INPUT_ZP) ||
        !check_zero_point(call, WEIGHT_ZP) || !check_entries(call, PAD, 0) ||
        !check_entries(call, STRIDE, 1) || !check_entries(call, DILATION, 1) ||
        !check_rank(call, INPUT, LAYOUTS) || !check_weight(call))
        return false;
    Tensor *result = result_like(call, OUTPUT, INPUT);
    tensor_assume_rank(result, 4);
    result->shape[channel_axis(call)] = extent_of(&call->tensors[WEIGHT], 0);
    return check_bias(call, &result->shape[channel_axis(call)]) &&
           check_side(call, 0, &result->shape[side_axis(call, 0)]) &&
           check_side(call, 1, &result->shape[side_axis(call, 1)]);
}

static const ProductKernel *kernel_for(const Call *call) {
    return DOT_VARIANT_FOR(call->target, &int8_product);
}

static ZeroPoints zero_points(const Call *call) {
    return (ZeroPoints){(int32_t)integer_of(call, INPUT_ZP), (int32_t)integer_of(call, WEIGHT_ZP)};
}

static bool has_dense_channels(const Call *call) {
    const Tensor *input = &call->tensors[INPUT];
    int axis = channel_axis(call);
    return input->shape[axis] <= 1 || input->strides[axis] == size_of(input->dtype);
}

static void pack(Call *call) {
    const Tensor *input = &call->tensors[INPUT], *weight = &call->tensors[WEIGHT];
    if (!tensor_is_known(input) || !tensor_is_known(weight))
        return;
    int axis = channel_axis(call);
    if (!has_dense_channels(call))
        pack_operand(call, INPUT, input_packing(input, axis));
    pack_operand(call, WEIGHT, weight_packing(kernel_for(call), weight, axis, zero_points(call)));
    if (has(call, BIAS))
        pack_operand(call, BIAS, bias_packing(kernel_for(call), I32, weight->shape[0]));
}

static uint64_t inner_axes(const Call *call) {
    return UINT64_C(1) << channel_axis(call);
}

static ImageAxis image_axis(const Call *call, int axis) {
    ImageAxis described = UNIT_AXIS;
    described.size = call->tensors[INPUT].shape[axis];
    described.outputs = call->tensors[OUTPUT].shape[axis];
    described.input_bytes = call->tensors[INPUT].strides[axis];
    described.result_bytes = call->tensors[OUTPUT].strides[axis];
    return described;
}

static bool plan(Call *call, Plan *plan) {
    Tensor *input = &call->tensors[INPUT];
    int channels = channel_axis(call);
    if (call->packed & BIT(INPUT))
        put_channels_last(input, channels);
    /* The engine's copy of an input that overlaps `out` may have another axis innermost. */
    if (!has_dense_channels(call))
        return false;
    ProductPlan *p = (ProductPlan *)plan;
    p->kernel = kernel_for(call);
    p->has_bias = has(call, BIAS);
    p->product = (Product){
        .batch = image_axis(call, 0),
        .axes = {UNIT_AXIS},
        .channels = input->shape[channels],
        .columns = call->tensors[OUTPUT].shape[channels],
        .column_bytes = call->tensors[OUTPUT].strides[channels],
        .zero_points = zero_points(call),
    };
    for (int side = 0; side < 2; side++) {
        ImageAxis *axis = &p->product.axes[1 + side];
        *axis = image_axis(call, side_axis(call, side));
        axis->kernel = call->tensors[WEIGHT].shape[side_axis(call, side)];
        axis->stride = call->attributes[STRIDE].ints[side];
        axis->dilation = call->attributes[DILATION].ints[side];
        axis->pad = call->attributes[PAD].ints[2L * side];
    }
    product_plan(p);
    return true;
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    const ProductPlan *p = (const ProductPlan *)plan;
    const char *bias = p->has_bias ? data[BIAS] : NULL;
    product_run(p, (ProductData){data[INPUT], data[WEIGHT], bias, data[OUTPUT]}, team);
}

const OpSpec conv2d_spec = {
    .op_type = "tosa.conv2d",
    .function = "conv2d",
    .builder = "Conv2dOperationBuilder",
    .operation = "Conv2dOperation",
    .doc = "Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.\n\n"
           "The filters are not flipped, and padding adds nothing. Sums are TOSA's, bit for bit, "
           "and wrap\nif they overflow int32.",
    .example = ">>> x = np.array([1, 2, 3, 4], np.int8).reshape(1, 1, 4, 1)\n"
               ">>> to.conv2d(x, np.array([1, 100], np.int8).reshape(1, 1, 2, 1)).ravel()\n"
               "array([201, 302, 403], dtype=int32)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .dtypes = DTYPE(I32),
                        .doc = "The result's type: int32, with a channel for each filter."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = DTYPE(I8),
                       .doc = "A batch of int8 images."},
            [WEIGHT] = {"weight", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = DTYPE(I8),
                        .doc = "The int8 filters: OHWI, or OIHW with the layout 'NCHW'. A graph "
                               "packs a constant once, and anything else at each call."},
            [BIAS] = {"bias", ROLE_INPUT, KIND_TENSOR, .dtypes = DTYPE(I32),
                      .doc = "int32, with one entry or one for each filter."},
            [PAD] = {"pad", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 4, .choices = PAD_WORDS,
                     .doc = "(top, bottom, left, right), each at least 0. The function also takes "
                            "an int, (h, w), 'valid' or 'same'."},
            [STRIDE] = {"stride", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                        .doc = "The distance between windows, (y, x). The function also takes an "
                               "int."},
            [DILATION] = {"dilation", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                          .doc = "The distance between a window's cells, (y, x). The function "
                                 "also takes an int."},
            [ACC_TYPE] = {"acc_type", ROLE_ATTRIBUTE, KIND_DTYPE, REQUIRED | INFERRED,
                          .doc = "The type of the sums: int32."},
            [INPUT_ZP] = {"input_zp", ROLE_ATTRIBUTE, KIND_INT, REPEATABLE | DEFAULTED | ZERO_POINT,
                          .doc = "The input's zero point."},
            [WEIGHT_ZP] = {"weight_zp", ROLE_ATTRIBUTE, KIND_INT,
                           REPEATABLE | DEFAULTED | ZERO_POINT, .doc = "The weight's zero point."},
            [LOCAL_BOUND] = {"local_bound", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,
                             .doc = "Whether TOSA's tighter error bound for floats applies. It "
                                    "changes no result."},
            [LAYOUT] = {"layout", ROLE_ATTRIBUTE, KIND_CHOICE, REPEATABLE, .choices = BATCH_LAYOUTS,
                        .doc = "The axes: 'NHWC' (the default) or 'NCHW'. The function has no "
                               "default for a PyTorch image."},
            [CROP] = {"crop", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,
                      .doc = "Drop the rows and columns that no window covers, as the function "
                             "does. TOSA refuses them."},
            [PAD_MODE] = {"pad_mode", ROLE_ATTRIBUTE, KIND_CHOICE, REPEATABLE, .choices = PAD_MODES,
                          .doc = "'same' replaces pad with TensorFlow's SAME padding for each "
                                 "input; the default is 'explicit'."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"x", INPUT},
                   {"weight", WEIGHT},
                   {"bias", BIAS, "None"},
                   {"stride", STRIDE, "1", SHORTHAND},
                   {"pad", PAD, "0", SHORTHAND},
                   {"dilation", DILATION, "1", SHORTHAND},
                   {"layout", LAYOUT, "None", KEYWORD_ONLY},
                   {"input_zp", INPUT_ZP, "0", KEYWORD_ONLY},
                   {"weight_zp", WEIGHT_ZP, "0", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .tosa = {"conv2d", DTYPE(I8),
             TOSA_ARGUMENTS(
                 {"input", AS_OPERAND, INPUT}, {"weight", AS_OPERAND, WEIGHT},
                 {"bias", AS_OPERAND, BIAS}, {"input_zp", AS_ZERO_POINT, INPUT_ZP, INPUT},
                 {"weight_zp", AS_ZERO_POINT, WEIGHT_ZP, WEIGHT}, {"pad", AS_INT64_LIST, PAD},
                 {"stride", AS_INT64_LIST, STRIDE}, {"dilation", AS_INT64_LIST, DILATION},
                 {"acc_type", AS_DTYPE, ACC_TYPE}, {"local_bound", AS_BOOL, LOCAL_BOUND})},
    .expand = expand,
    .check = check,
    .pack = pack,
    .plan = plan,
    .inner_axes = inner_axes,
    .run = run,
};
