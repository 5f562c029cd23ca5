/* TOSA's rescale. */
#include <inttypes.h>

#include "engine/audit.h"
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

typedef struct {
    int tensor, zero_point, unsigned_flag;
} Side;
static const Side FROM = {INPUT, INPUT_ZP, INPUT_UNSIGNED};
static const Side TO = {OUTPUT, OUTPUT_ZP, OUTPUT_UNSIGNED};

/* What a side's bits mean. Files have only signed dtypes, and a flag for those that are not. */
static DType meant_dtype(const Call *call, Side side) {
    DType dtype = call->tensors[side.tensor].dtype;
    if (!integer_of(call, side.unsigned_flag))
        return dtype;
    return dtype == I8 ? U8 : dtype == I16 ? U16 : dtype;
}

/* Where the dtype is signed only in name, the zero point may be too. */
static int64_t zero_point_of(const Call *call, Side side) {
    DType dtype = call->tensors[side.tensor].dtype;
    int64_t value = integer_of(call, side.zero_point);
    bool wraps = meant_dtype(call, side) != dtype && value < 0 && value >= lowest_of(dtype);
    return wraps ? value - 2 * lowest_of(dtype) : value;
}

static bool check_side(Call *call, Side side) {
    DType dtype = meant_dtype(call, side);
    int64_t value = zero_point_of(call, side);
    bool valid = size_of(dtype) == 1
                     ? value >= lowest_of(dtype) && value <= (int64_t)highest_of(dtype)
                     : value == 0 || (dtype == U16 && value == 32768);
    if (!valid)
        return fail(call, VALUE_ERROR, "%s is %" PRId64 ", but must be %s %s",
                    field_name(call, side.zero_point), integer_of(call, side.zero_point),
                    size_of(dtype) == 1 ? "in the range of"
                    : dtype == U16      ? "0 or 32768 for"
                                        : "0 for",
                    DTYPE_NAMES[dtype]);
    return infer_flag(call, side.unsigned_flag, is_unsigned(dtype), "the dtype");
}

static bool check_signedness(Call *call) {
    DType from = meant_dtype(call, FROM), to = meant_dtype(call, TO);
    bool paired_badly =
        is_unsigned(from) ? is_unsigned(to) || to == I32 : is_unsigned(to) && size_of(from) > 2;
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
    if (!check_side(call, FROM) || !check_side(call, TO) || !check_signedness(call) ||
        !check_scale(call, MULTIPLIER, &per_channel) || !check_scale(call, SHIFT, &per_channel))
        return false;
    /* One channel's single entry can be read either way. */
    ptrdiff_t channels = result->rank ? extent_of(result, result->rank - 1) : 0;
    per_channel |= (channels == 1 || channels == UNKNOWN) && integer_of(call, PER_CHANNEL);
    bool scale32 = call->tensors[MULTIPLIER].dtype != I16;
    if (scale32 && call->tensors[INPUT].dtype == I64)
        return fail(call, TYPE_ERROR,
                    "%s has dtype int64, which is TOSA's int48 and needs an int16 %s; convert one "
                    "of them",
                    field_name(call, INPUT), field_name(call, MULTIPLIER));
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
    DType from = meant_dtype(call, FROM), to = meant_dtype(call, TO);
    int32_t output_zp = (int32_t)zero_point_of(call, TO);
    Rescale parameters = {from,
                          to,
                          (int32_t)zero_point_of(call, FROM),
                          output_zp,
                          lowest_of(to) - output_zp,
                          (int64_t)highest_of(to) - output_zp,
                          integer_of(call, ROUNDING_MODE) == DOUBLE_ROUND};
    return PLAN_STREAMS(call, &streams, &parameters, 10.0 / (double)(size_of(from) + size_of(to)),
                        plan);
}

/* Packing refuses a shift that this changes, but rules are also tried on its dtype's extremes. */
static int shift_among(const Element *by_field) {
    return (int)bounded(by_field[SHIFT].integer, LOWEST_SHIFT, HIGHEST_SHIFT);
}

static bool is_below_shift(const Call *call, const Element *by_field) {
    int64_t value = by_field[INPUT].integer - zero_point_of(call, FROM);
    int64_t half = INT64_C(1) << (shift_among(by_field) - 1);
    return value >= -half && value < half;
}

static bool scales_to_int32(const Call *call, const Element *by_field) {
    int64_t value = by_field[INPUT].integer;
    if (value < -INT48_MAX - 1 || value > INT48_MAX)
        return false;
    int shift = shift_among(by_field);
    int64_t product =
        (value - zero_point_of(call, FROM)) * bounded(by_field[MULTIPLIER].integer, 0, INT16_MAX);
    int64_t scaled = (product + (INT64_C(1) << (shift - 1))) >> shift;
    int64_t moved = scaled + zero_point_of(call, TO);
    return smaller(scaled, moved) >= INT32_MIN && larger(scaled, moved) <= INT32_MAX;
}

static bool audit(Call *call) {
    static const ElementRule with_32_bits = {
        "less input_zp, the input must be in [-2**(shift - 1), 2**(shift - 1))",
        BIT(INPUT) | BIT(SHIFT), is_below_shift, .is_convex = true};
    static const ElementRule with_16_bits = {
        "the input must fit in 48 bits, and its result in int32 before it is saturated",
        BIT(INPUT) | BIT(MULTIPLIER) | BIT(SHIFT), scales_to_int32, .is_convex = true};
    Tensor *input = &call->tensors[INPUT];
    DType stored = input->dtype;
    input->dtype = meant_dtype(call, FROM);
    bool holds = audit_elements(call, call->tensors[MULTIPLIER].dtype == I16 ? &with_16_bits
                                                                             : &with_32_bits);
    input->dtype = stored;
    return holds;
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
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED | INT48,
                       .dtypes = QUANTIZED | DTYPE(I64),
                       .doc = "int8, uint8, int16, uint16 or int32. With an int16 multiplier, also "
                              "int64, which saturates to 48 bits."},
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
            [INPUT_UNSIGNED] = INFERRED_FLAG(
                "input_unsigned",
                "Whether the input is unsigned, as the bits of int8 or int16 may be too."),
            [OUTPUT_UNSIGNED] = INFERRED_FLAG("output_unsigned",
                                              "Whether the result is unsigned, in the same way."),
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
    .tosa = {"rescale", QUANTIZED | DTYPE(I64),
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
    .audit = audit,
    .run = streams_run,
};
