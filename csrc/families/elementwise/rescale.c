/* TOSA's rescale. */
#include <inttypes.h>

#include "engine/packing.h"
#include "engine/rules.h"
#include "engine/streams.h"
#include "families/elementwise/kernels/rescale.h"

enum {
    OUTPUT,
    INPUT,
    MULTIPLIER,
    SHIFT,
    INPUT_ZP,
    OUTPUT_ZP,
    ROUNDING_MODE,
    SCALE32,
    PER_CHANNEL,
    INPUT_UNSIGNED,
    OUTPUT_UNSIGNED,
    OUT
};
enum { SINGLE_ROUND, DOUBLE_ROUND };
enum { LOWEST_SHIFT = 2, HIGHEST_SHIFT = 62 };
enum { QUANTIZED = DTYPE(I8) | DTYPE(U8) | DTYPE(I16) | DTYPE(U16) | DTYPE(I32) };

static const char *const ROUNDING_MODES[] = {"SINGLE_ROUND", "DOUBLE_ROUND", NULL};

static bool check_side(Call *call, int field, int zero_point, int unsigned_flag) {
    DType dtype = call->tensors[field].dtype;
    int64_t value = integer_of(call, zero_point);
    bool valid = size_of(dtype) == 1
                     ? value >= lowest_of(dtype) && value <= (int64_t)highest_of(dtype)
                     : value == 0 || (dtype == U16 && value == 32768);
    if (!valid)
        return fail(call, VALUE_ERROR, "%s is %" PRId64 ", but must be %s %s",
                    field_name(call, zero_point), value,
                    size_of(dtype) == 1 ? "in the range of"
                    : dtype == U16      ? "0 or 32768 for"
                                        : "0 for",
                    DTYPE_NAMES[dtype]);
    return infer_flag(call, unsigned_flag, is_unsigned(dtype), "the dtype");
}

static bool check_signedness(Call *call) {
    DType from = call->tensors[INPUT].dtype, to = call->tensors[OUTPUT].dtype;
    bool paired_badly =
        is_unsigned(from) ? is_unsigned(to) || to == I32 : is_unsigned(to) && from == I32;
    return !paired_badly || fail(call, TYPE_ERROR,
                                 "%s is %s and %s is %s, but TOSA pairs an unsigned side "
                                 "only with int8 or int16",
                                 field_name(call, INPUT), DTYPE_NAMES[from],
                                 field_name(call, OUTPUT), DTYPE_NAMES[to]);
}

/* Sets `*several` if it has more entries than one. */
static bool check_scale(Call *call, int field, bool *several) {
    const Tensor *scale = &call->tensors[field], *input = &call->tensors[INPUT];
    if (scale->rank > 1)
        return fail(call, VALUE_ERROR,
                    "%s has shape %s, but must be a number or have one entry for each channel",
                    field_name(call, field), shape_text(scale).text);
    bool is_single = scale->rank == 0 || extent_of(scale, 0) == 1;
    *several |= !is_single;
    return is_single || require_broadcast_to(call, field, input);
}

static bool check(Call *call) {
    DType dtype = call->tensors[OUTPUT].dtype;
    Tensor *result = result_like(call, OUTPUT, INPUT);
    result->dtype = dtype;
    bool per_channel = false;
    if (!check_side(call, INPUT, INPUT_ZP, INPUT_UNSIGNED) ||
        !check_side(call, OUTPUT, OUTPUT_ZP, OUTPUT_UNSIGNED) || !check_signedness(call) ||
        !check_scale(call, MULTIPLIER, &per_channel) || !check_scale(call, SHIFT, &per_channel))
        return false;
    /* One channel's single entry can be read either way. */
    ptrdiff_t channels = result->rank ? extent_of(result, result->rank - 1) : 0;
    per_channel |= (channels == 1 || channels == UNKNOWN) && integer_of(call, PER_CHANNEL);
    bool scale32 = call->tensors[MULTIPLIER].dtype != I16;
    if (!scale32 && integer_of(call, ROUNDING_MODE) == DOUBLE_ROUND)
        return fail(call, VALUE_ERROR,
                    "rounding_mode is 'DOUBLE_ROUND', which needs a 32-bit multiplier, not int16");
    return infer_flag(call, SCALE32, scale32, "the multiplier's dtype") &&
           infer_flag(call, PER_CHANNEL, per_channel, "the number of multipliers and shifts");
}

static void pack(Call *call) {
    pack_operand(call, MULTIPLIER, integers_within(0, INT32_MAX, I32));
    pack_operand(call, SHIFT, integers_within(LOWEST_SHIFT, HIGHEST_SHIFT, I8));
}

static bool plan(Call *call, Plan *plan) {
    StreamList streams = {
        .kernel = VARIANT_FOR(plan->target, rescale),
        .count = RESCALE_STREAMS,
        .fields = {[RESCALE_RESULT] = OUTPUT,
                   [RESCALE_INPUT] = INPUT,
                   [RESCALE_MULTIPLIER] = MULTIPLIER,
                   [RESCALE_SHIFT] = SHIFT},
        .written = BIT(RESCALE_RESULT),
        .unread = BIT(RESCALE_RESULT),
        .may_repeat = BIT(RESCALE_MULTIPLIER) | BIT(RESCALE_SHIFT),
    };
    DType from = call->tensors[INPUT].dtype, to = call->tensors[OUTPUT].dtype;
    int32_t output_zp = (int32_t)integer_of(call, OUTPUT_ZP);
    Rescale parameters = {from,
                          to,
                          (int32_t)integer_of(call, INPUT_ZP),
                          output_zp,
                          lowest_of(to) - output_zp,
                          (int64_t)highest_of(to) - output_zp,
                          integer_of(call, ROUNDING_MODE) == DOUBLE_ROUND};
    return PLAN_STREAMS(call, &streams, &parameters, 10.0 / (double)(size_of(from) + size_of(to)),
                        plan);
}

#define INFERRED_FLAG(name, text)                                                                  \
    {name, ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE, .doc = text " Inferred if not set."}

const OpSpec rescale_spec = {
    .op_type = "tosa.rescale",
    .function = "rescale",
    .builder = "RescaleOperationBuilder",
    .operation = "RescaleOperation",
    .doc = "Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.\n\n"
           "Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's "
           "are\nunpredictable is computed in 64 bits.",
    .example = ">>> to.rescale(np.array([-3, 3, 900], np.int32), 1 << 30, 31, dtype=np.int8)\n"
               "array([ -1,   2, 127], dtype=int8)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED, .dtypes = QUANTIZED,
                        .doc = "The result's type: int8, uint8, int16, uint16 or int32."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = QUANTIZED,
                       .doc = "int8, uint8, int16, uint16 or int32."},
            [MULTIPLIER] = {"multiplier", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = INTEGERS,
                            .doc =
                                "An integer of at least 0, or one for each index of the last axis. "
                                "It has 16 bits if its dtype is int16, else 32."},
            [SHIFT] = {"shift", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = INTEGERS,
                       .doc = "An integer from 2 to 62, or one for each index of the last axis."},
            [INPUT_ZP] = {"input_zp", ROLE_ATTRIBUTE, KIND_INT, REPEATABLE | DEFAULTED | ZERO_POINT,
                          .doc = "The input's zero point. Only 8-bit data has one, and uint16, "
                                 "where it may be 32768."},
            [OUTPUT_ZP] = {"output_zp", ROLE_ATTRIBUTE, KIND_INT,
                           REPEATABLE | DEFAULTED | ZERO_POINT,
                           .doc = "The result's zero point, by the same rule."},
            [ROUNDING_MODE] =
                {"rounding_mode", ROLE_ATTRIBUTE, KIND_CHOICE, REPEATABLE | DEFAULTED,
                 .choices = ROUNDING_MODES,
                 .doc = "'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier."},
            [SCALE32] = INFERRED_FLAG("scale32", "Whether the multiplier has 32 bits."),
            [PER_CHANNEL] = INFERRED_FLAG("per_channel", "Whether each channel has its own scale."),
            [INPUT_UNSIGNED] = INFERRED_FLAG("input_unsigned", "Whether the input is unsigned."),
            [OUTPUT_UNSIGNED] = INFERRED_FLAG("output_unsigned", "Whether the result is unsigned."),
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"x", INPUT},
                   {"multiplier", MULTIPLIER},
                   {"shift", SHIFT},
                   {"dtype", OUTPUT, NULL, KEYWORD_ONLY},
                   {"input_zp", INPUT_ZP, "0", KEYWORD_ONLY},
                   {"output_zp", OUTPUT_ZP, "0", KEYWORD_ONLY},
                   {"rounding_mode", ROUNDING_MODE, "'SINGLE_ROUND'", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .in_place = true,
    .tosa = {"rescale", QUANTIZED,
             TOSA_ARGUMENTS(
                 {"input", AS_OPERAND, INPUT}, {"multiplier", AS_CONSTANT, MULTIPLIER},
                 {"shift", AS_CONSTANT, SHIFT}, {"input_zp", AS_ZERO_POINT, INPUT_ZP, INPUT},
                 {"output_zp", AS_ZERO_POINT, OUTPUT_ZP, OUTPUT}, {"scale32", AS_BOOL, SCALE32},
                 {"rounding_mode", AS_ENUM, ROUNDING_MODE}, {"per_channel", AS_BOOL, PER_CHANNEL},
                 {"input_unsigned", AS_BOOL, INPUT_UNSIGNED},
                 {"output_unsigned", AS_BOOL, OUTPUT_UNSIGNED})},
    .check = check,
    .pack = pack,
    .plan = plan,
    .run = streams_run,
};
