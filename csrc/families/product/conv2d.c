/* TOSA's conv2d. */
#include "families/product/windows.h"

enum { LAYOUT = CONVOLUTION_FIELD_COUNT, CROP, PAD_MODE };

static const char *const BATCH_LAYOUTS[] = {[NHWC] = "NHWC", [NCHW] = "NCHW", NULL};

/* Of the input, the weight and the result. */
static int channel_axis(const Call *call) {
    return integer_of(call, LAYOUT) == NHWC ? 3 : 1;
}

static bool expand(Call *call) {
    set_integer(call, CROP, true);
    return (has(call, LAYOUT) || refuse_torch_images(call, LAYOUT)) &&
           expand_steps(call, STRIDE, 2) && expand_steps(call, DILATION, 2) &&
           expand_pad(call, PAD, PAD_MODE);
}

static bool check(Call *call) {
    int layout = (int)integer_of(call, LAYOUT);
    if (!check_filters(call, LAYOUTS[layout], layout == NHWC ? "OHWI" : "OIHW", channel_axis(call)))
        return false;
    for (int index = 0; index < 2; index++) {
        Side side = side_of(call, channel_axis(call), index);
        side.crops = integer_of(call, CROP);
        side.pads_same = integer_of(call, PAD_MODE) == SAME_PAD;
        if (!check_side(call, side))
            return false;
    }
    return true;
}

static void pack(Call *call) {
    pack_windows(call, channel_axis(call));
}

static uint64_t inner_axes(const Call *call) {
    return UINT64_C(1) << channel_axis(call);
}

static bool plan(Call *call, Plan *plan) {
    return plan_windows(call, channel_axis(call), plan);
}

static bool audit(Call *call) {
    return audit_windows(call, channel_axis(call));
}

const OpSpec conv2d_spec = {
    .op_type = "tosa.conv2d",
    .function = "conv2d",
    .builder = "Conv2DOperationBuilder",
    .operation = "Conv2DOperation",
    .doc = "Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.\n\n"
           "The filters are not flipped, and padding adds nothing. Sums of int8 are TOSA's, bit "
           "for bit, and\nwrap if they overflow int32. 16-bit floats are summed in float32.",
    .example = ">>> x = np.array([1, 2, 3, 4], np.int8).reshape(1, 1, 4, 1)\n"
               ">>> to.conv2d(x, np.array([1, 100], np.int8).reshape(1, 1, 2, 1)).ravel()\n"
               "array([201, 302, 403], dtype=int32)",
    .fields =
        {
            CONVOLUTION_FIELDS("A batch of images.",
                               "The filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a "
                               "constant once, and anything else at each call."),
            [PAD] = {"pad", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 4, .choices = PAD_WORDS,
                     .doc = "(top, bottom, left, right), each at least 0. The function also takes "
                            "an int, (h, w), 'valid' or 'same'."},
            [STRIDE] = {"stride", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                        .doc = "The distance between windows, (y, x). The function also takes an "
                               "int."},
            [DILATION] = {"dilation", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                          .doc = "The distance between a window's cells, (y, x). The function "
                                 "also takes an int."},
            [LAYOUT] = {"layout", ROLE_ATTRIBUTE, KIND_CHOICE, REPEATABLE, .choices = BATCH_LAYOUTS,
                        .doc = "The axes: 'NHWC' (the default) or 'NCHW'. The function has no "
                               "default for a PyTorch image."},
            [CROP] = {"crop", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,
                      .doc = "Drop the rows and columns that no window covers, as the function "
                             "does. TOSA refuses them."},
            [PAD_MODE] = {"pad_mode", ROLE_ATTRIBUTE, KIND_CHOICE, REPEATABLE, .choices = PAD_MODES,
                          .doc = "'same' replaces pad with TensorFlow's SAME padding for each "
                                 "input; the default is 'explicit'."},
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
    .tosa = {"conv2d", TOSA_FACTOR_DTYPES, WINDOW_ARGUMENTS},
    .expand = expand,
    .check = check,
    .pack = pack,
    .plan = plan,
    .inner_axes = inner_axes,
    .audit = audit,
    .run = product_run,
};
