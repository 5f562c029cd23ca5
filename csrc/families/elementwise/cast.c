/* TOSA's cast. */
#include "families/elementwise/kernels/cast.h"

#include <math.h>

#include "engine/audit.h"
#include "engine/streams.h"

enum { OUTPUT, INPUT, OUT };
enum { CASTABLE = FLOATS | CAST_INTEGERS | DTYPE(BOOL) };

static bool check(Call *call) {
    DType from = call->tensors[INPUT].dtype, to = call->tensors[OUTPUT].dtype;
    result_like(call, OUTPUT, INPUT)->dtype = to;
    return CASTS_OF(from) & DTYPE(to) ||
           fail(call, TYPE_ERROR, "%s has dtype %s and %s is %s, but TOSA has no such cast; %s",
                field_name(call, INPUT), DTYPE_NAMES[from], field_name(call, OUTPUT),
                DTYPE_NAMES[to],
                from == to     ? "leave it out"
                : from == BOOL ? "go through int8"
                : to == BOOL   ? "compare with 0"
                               : "go through float32");
}

static bool plan(Call *call, Plan *plan) {
    StreamList streams = {
        .kernel = VARIANT_FOR(plan->target, cast),
        .count = CAST_STREAMS,
        .fields = {[CAST_RESULT] = OUTPUT, [CAST_INPUT] = INPUT},
        .written = BIT(CAST_RESULT),
        .unread = BIT(CAST_RESULT),
    };
    Cast cast = {call->tensors[INPUT].dtype, call->tensors[OUTPUT].dtype};
    return PLAN_STREAMS(call, &streams, &cast, 1, plan);
}

/* Read as an integer, a NaN is above the infinity of its sign. float64 is never ruled out. */
static bool may_hold_nan(const Tensor *floats) {
    if (floats->dtype == F64)
        return true;
    bool is_single = floats->dtype == F32;
    int64_t infinity = is_single ? 0x7f800000 : floats->dtype == F16 ? 0x7c00 : 0x7f80;
    Tensor bits;
    tensor_assign(&bits, floats);
    bits.dtype = is_single ? I32 : I16;
    Range range = range_of(&bits);
    if (range.highest > infinity || range.lowest >= 0)
        return range.highest > infinity;
    int64_t sign = -lowest_of(bits.dtype);
    bits.dtype = is_single ? U32 : U16;
    return range_of(&bits).highest > sign + infinity;
}

static bool is_number(const Call *call, const Element *by_field) {
    (void)call;
    return !isnan(by_field[INPUT].real);
}

static bool audit(Call *call) {
    static const ElementRule rule = {"only a number can become an integer", BIT(INPUT), is_number};
    const Tensor *input = &call->tensors[INPUT];
    return !is_float(input->dtype) || is_float(call->tensors[OUTPUT].dtype) ||
           !may_hold_nan(input) || audit_elements(call, &rule);
}

const OpSpec cast_spec = {
    TOSA_NAMES("cast", "Cast"),
    .doc = "Convert each element to another dtype.\n\n"
           "Floats round to nearest even. As integers they saturate, and NaN gives 0. An integer "
           "keeps\nits low bits. bool pairs only with integers, and float16 not with bfloat16.",
    .example = ">>> to.tosa.cast(np.array([0.5, 1.5, -300], np.float32), dtype=np.int8)\n"
               "array([   0,    2, -128], dtype=int8)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED, .dtypes = CASTABLE,
                        .doc = "The result's type, whose dtype is not the input's."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = CASTABLE,
                       .doc = "Floats, int8, int16, int32 or bool."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input", INPUT}, {"dtype", OUTPUT, NULL, KEYWORD_ONLY}, OUT_PARAMETER(OUT)},
    .in_place = true,
    .tosa = {"cast", TOSA_DTYPES, TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT})},
    .check = check,
    .plan = plan,
    .audit = audit,
    .run = streams_run,
};
