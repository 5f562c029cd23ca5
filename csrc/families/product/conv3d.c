/* TOSA's conv3d. */
#include "families/product/windows.h"

enum { SIDES = 3, CHANNEL_AXIS = 4 };

static bool expand(Call *call) {
    return expand_plain_pad(call, SIDES) && expand_steps(call, STRIDE, SIDES) &&
           expand_steps(call, DILATION, SIDES);
}

static bool check(Call *call) {
    bool ok = check_filters(call, "NDHWC", "ODHWI", CHANNEL_AXIS);
    for (int index = 0; ok && index < SIDES; index++)
        ok = check_side(call, side_of(call, CHANNEL_AXIS, index));
    return ok;
}

static void pack(Call *call) {
    pack_windows(call, CHANNEL_AXIS);
}

static bool plan(Call *call, Plan *plan) {
    return plan_windows(call, CHANNEL_AXIS, plan);
}

static bool audit(Call *call) {
    return audit_windows(call, CHANNEL_AXIS);
}

const OpSpec conv3d_spec = {
    TOSA_NAMES("conv3d", "Conv3D"),
    .doc = "Each window's sum of (input - input_zp) * (weight - weight_zp), plus bias.\n\n"
           "It is conv2d with a third side. The last window must end where the padding does.",
    .example = ">>> x = np.array([1, 2, 3], np.float32).reshape(1, 3, 1, 1, 1)\n"
               ">>> weight = np.array([1, 10], np.float32).reshape(1, 2, 1, 1, 1)\n"
               ">>> to.tosa.conv3d(x, weight).ravel()\n"
               "array([21., 32.], dtype=float32)",
    .fields =
        {
            CONVOLUTION_FIELDS("A batch of volumes, NDHWC.", "The filters, ODHWI."),
            [PAD] = {"pad", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2 * SIDES,
                     .doc = "(front, back, top, bottom, left, right), each at least 0. The "
                            "function also takes an int or (d, h, w)."},
            [STRIDE] = {"stride", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = SIDES,
                        .doc = "The distance between windows, (d, y, x). The function also takes "
                               "an int."},
            [DILATION] = {"dilation", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = SIDES,
                          .doc = "The distance between a window's cells, (d, y, x). The function "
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
    .tosa = {"conv3d", TOSA_FACTOR_DTYPES, WINDOW_ARGUMENTS},
    .expand = expand,
    .check = check,
    .pack = pack,
    .plan = plan,
    .audit = audit,
    .run = product_run,
};
