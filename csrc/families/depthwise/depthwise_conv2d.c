/* TOSA's depthwise_conv2d. */
#include "engine/convolution.h"
#include "families/depthwise/plan.h"
#include "families/depthwise/weights.h"

/* The axes of the images, and of the weight, whose first two are its sides. */
enum { CHANNEL_AXIS = 3, WEIGHT_CHANNEL_AXIS = 2, MULTIPLIER_AXIS = 3 };

static bool expand(Call *call) {
    return expand_steps(call, STRIDE, 2) && expand_steps(call, DILATION, 2) &&
           expand_pad(call, PAD, NO_FIELD);
}

static bool count_filters(Call *call, ptrdiff_t *filters) {
    const Tensor *weight = &call->tensors[WEIGHT];
    ptrdiff_t channels = larger(extent_of(&call->tensors[INPUT], CHANNEL_AXIS),
                                extent_of(weight, WEIGHT_CHANNEL_AXIS));
    ptrdiff_t multiplier = extent_of(weight, MULTIPLIER_AXIS);
    *filters = UNKNOWN;
    return channels == UNKNOWN || multiplier == UNKNOWN ||
           !__builtin_mul_overflow(channels, multiplier, filters) ||
           fail(call, VALUE_ERROR, "%s has shape %s, which is too many filters for an array",
                field_name(call, WEIGHT), shape_text(weight).text);
}

static bool check(Call *call) {
    ptrdiff_t *filters = &call->tensors[OUTPUT].shape[CHANNEL_AXIS];
    return start_convolution(call, "NHWC", "HWCM") &&
           check_channels(call, CHANNEL_AXIS, WEIGHT_CHANNEL_AXIS) &&
           count_filters(call, filters) && check_bias(call, filters) &&
           check_side(call, (Side){"height", 0, 1, 0, .crops = !is_strict(call)}) &&
           check_side(call, (Side){"width", 1, 2, 1, .crops = !is_strict(call)});
}

static void pack(Call *call) {
    const Tensor *weight = &call->tensors[WEIGHT];
    if (tensor_is_known(weight) && weight->shape[WEIGHT_CHANNEL_AXIS] &&
        weight->shape[MULTIPLIER_AXIS])
        pack_operand(call, WEIGHT,
                     packed_filters(call->target, weight, call->tensors[INPUT].dtype,
                                    (int32_t)integer_of(call, WEIGHT_ZP)));
}

static WindowAxis window_axis(const Call *call, int side) {
    const Tensor *input = &call->tensors[INPUT], *weight = &call->tensors[WEIGHT];
    const Tensor *result = &call->tensors[OUTPUT];
    return (WindowAxis){
        .size = input->shape[1 + side],
        .outputs = result->shape[1 + side],
        .kernel = weight->shape[side],
        .stride = call->attributes[STRIDE].ints[side],
        .dilation = call->attributes[DILATION].ints[side],
        .pad = call->attributes[PAD].ints[2L * side],
        .input_bytes = input->strides[1 + side],
        .result_bytes = result->strides[1 + side],
    };
}

static bool plan(Call *call, Plan *plan) {
    const Tensor *input = &call->tensors[INPUT], *weight = &call->tensors[WEIGHT];
    const Tensor *bias = tensor_if_given(call, BIAS), *result = &call->tensors[OUTPUT];
    if (!is_dense_from(input, CHANNEL_AXIS) || !is_dense_from(result, CHANNEL_AXIS) ||
        (bias && !is_dense_from(bias, 0)))
        return false;
    DepthwisePlan *p = (DepthwisePlan *)plan;
    *p = (DepthwisePlan){
        .plan = *plan,
        .filters = {.dtype = input->dtype,
                    .channels = result->shape[CHANNEL_AXIS],
                    .multiplier = weight->shape[MULTIPLIER_AXIS],
                    .input_zp = (int32_t)integer_of(call, INPUT_ZP),
                    .has_one_bias = !bias || bias->shape[0] == 1},
        .down = window_axis(call, 0),
        .across = window_axis(call, 1),
        .images = input->shape[0],
        .input_image_bytes = input->strides[0],
        .result_image_bytes = result->strides[0],
        .cell_bytes = cell_bytes(weight, input->dtype),
        .has_bias = bias,
    };
    depthwise_plan(p);
    return true;
}

static bool find_factors(const Call *call, const ptrdiff_t *at, ptrdiff_t term,
                         ptrdiff_t *input_offset, ptrdiff_t *weight_offset) {
    const Tensor *input = &call->tensors[INPUT], *weight = &call->tensors[WEIGHT];
    const ptrdiff_t cell[] = {term / weight->shape[1], term % weight->shape[1]};
    ptrdiff_t channel = at[CHANNEL_AXIS] / weight->shape[MULTIPLIER_AXIS];
    ptrdiff_t filter = at[CHANNEL_AXIS] % weight->shape[MULTIPLIER_AXIS];
    *input_offset = at[0] * input->strides[0] + channel * input->strides[CHANNEL_AXIS];
    *weight_offset =
        channel * weight->strides[WEIGHT_CHANNEL_AXIS] + filter * weight->strides[MULTIPLIER_AXIS];
    for (int side = 0; side < 2; side++) {
        ptrdiff_t index = index_under(call, side, at[1 + side], cell[side]);
        if (index < 0 || index >= input->shape[1 + side])
            return false;
        *input_offset += index * input->strides[1 + side];
        *weight_offset += cell[side] * weight->strides[side];
    }
    return true;
}

static bool audit(Call *call) {
    const ptrdiff_t *window = call->tensors[WEIGHT].shape;
    return audit_sums(call, window[0] * window[1], CHANNEL_AXIS, find_factors);
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    static const char zero[sizeof(int64_t)];
    const DepthwisePlan *p = (const DepthwisePlan *)plan;
    const char *bias = p->has_bias ? data[BIAS] : zero;
    depthwise_run(p, (DepthwiseData){data[INPUT], data[WEIGHT], bias, data[OUTPUT]}, team);
}

const OpSpec depthwise_conv2d_spec = {
    TOSA_NAMES("depthwise_conv2d", "DepthwiseConv2D"),
    .doc = "Convolve each channel of NHWC images with M filters of its own.\n\n"
           "Channel c * M + m of the result is each window's sum of (input - input_zp) *\n"
           "(weight - weight_zp) over channel c, plus bias. Padding adds nothing. The function "
           "drops the\nrows and columns that no window covers. Integer sums wrap if they overflow "
           "the result's dtype.",
    .example = ">>> x = np.array([[1, 2], [3, 4]], np.int8).reshape(1, 1, 2, 2)\n"
               ">>> weight = np.array([[1, -1], [10, -10]], np.int8).reshape(1, 2, 2, 1)\n"
               ">>> to.tosa.depthwise_conv2d(x, weight).ravel()\n"
               "array([ 31, -42], dtype=int32)",
    .fields =
        {
            CONVOLUTION_FIELDS("A batch of NHWC images.",
                               "The filters, as (height, width, channels, M)."),
            [PAD] = {"pad", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 4,
                     .doc = "(top, bottom, left, right), each at least 0. The function also takes "
                            "an int or (h, w)."},
            [STRIDE] = {"stride", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                        .doc = "The distance between windows, (y, x). The function also takes an "
                               "int."},
            [DILATION] = {"dilation", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                          .doc = "The distance between a window's cells, (y, x). The function "
                                 "also takes an int."},
        },
    .parameters = {{"input", INPUT},
                   {"weight", WEIGHT},
                   {"bias", BIAS, "None"},
                   {"input_zp", INPUT_ZP, "0"},
                   {"weight_zp", WEIGHT_ZP, "0"},
                   {"pad", PAD, "0", SHORTHAND},
                   {"stride", STRIDE, "1", SHORTHAND},
                   {"dilation", DILATION, "1", SHORTHAND},
                   {"acc_type", ACC_TYPE, "None"},
                   {"local_bound", LOCAL_BOUND, "False"},
                   OUT_PARAMETER(OUT)},
    .tosa = {"depthwise_conv2d", TOSA_FACTOR_DTYPES,
             TOSA_ARGUMENTS(CONVOLUTION_OPERANDS, {"pad", AS_INT64_LIST, PAD},
                            {"stride", AS_INT64_LIST, STRIDE},
                            {"dilation", AS_INT64_LIST, DILATION}, CONVOLUTION_ATTRIBUTES)},
    .expand = expand,
    .check = check,
    .pack = pack,
    .plan = plan,
    .audit = audit,
    .run = run,
};
