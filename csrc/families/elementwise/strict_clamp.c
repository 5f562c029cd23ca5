/* TOSA's own clamp, whose bounds are attributes. */
#include <math.h>

#include "base/number.h"
#include "engine/nan_mode.h"
#include "engine/streams.h"
#include "families/elementwise/kernels/clamp.h"

enum { OUTPUT, INPUT, MIN_VAL, MAX_VAL, NAN_MODE, OUT };

static Number bound_of(const Call *call, int field) {
    return (Number){.real = call->attributes[field].real};
}

static bool check_bound(Call *call, int field) {
    DType dtype = call->tensors[INPUT].dtype;
    double value = bound_of(call, field).real;
    bool valid = is_float(dtype) ? !isnan(value)
                                 : value == floor(value) && value >= (double)lowest_of(dtype) &&
                                       value <= (double)highest_of(dtype);
    return valid || fail(call, VALUE_ERROR, "%s is %s, but must be a number that %s can hold",
                         field_name(call, field), number_text(bound_of(call, field)).text,
                         DTYPE_NAMES[dtype]);
}

static bool check(Call *call) {
    result_like(call, OUTPUT, INPUT);
    if (!check_bound(call, MIN_VAL) || !check_bound(call, MAX_VAL))
        return false;
    Number lower = bound_of(call, MIN_VAL), upper = bound_of(call, MAX_VAL);
    return lower.real <= upper.real ||
           fail(call, VALUE_ERROR, "min_val is %s, but must not be above max_val, %s",
                number_text(lower).text, number_text(upper).text);
}

typedef struct {
    StreamKernel *kernel;
    DType dtype;
    int64_t lower, upper; /* each starts with an element of the dtype */
} Bounds;

static int64_t element_of(Number bound, DType dtype) {
    if (!is_float(dtype))
        return (int64_t)bound.real;
    int64_t element = 0;
    number_write_float(bound, dtype, (char *)&element);
    return element;
}

/* Gives the kernel its bounds as two more streams. */
static void clamp_between(const void *parameters, const Streams *data) {
    Bounds bounds = *(const Bounds *)parameters;
    Streams streams = *data;
    streams.data[CLAMP_LOWER] = (char *)&bounds.lower;
    streams.data[CLAMP_UPPER] = (char *)&bounds.upper;
    streams.repeated = BIT(CLAMP_LOWER) | BIT(CLAMP_UPPER);
    bounds.kernel(&bounds.dtype, &streams);
}

static bool plan(Call *call, Plan *plan) {
    StreamList streams = {
        .kernel = clamp_between,
        .count = CLAMP_LOWER,
        .fields = {[CLAMP_RESULT] = OUTPUT, [CLAMP_INPUT] = INPUT},
        .written = BIT(CLAMP_RESULT),
        .unread = BIT(CLAMP_RESULT),
    };
    DType dtype = call->tensors[INPUT].dtype;
    bool ignores_nan = is_float(dtype) && integer_of(call, NAN_MODE) == IGNORE;
    Bounds bounds = {ignores_nan ? VARIANT_FOR(plan->target, clamp_ignoring_nan)
                                 : VARIANT_FOR(plan->target, clamp),
                     dtype, element_of(bound_of(call, MIN_VAL), dtype),
                     element_of(bound_of(call, MAX_VAL), dtype)};
    return PLAN_STREAMS(call, &streams, &bounds, 1, plan);
}

const OpSpec strict_clamp_spec = {
    TOSA_NAMES("clamp", "Clamp"),
    .doc = "Limit each element to the range from min_val to max_val, by TOSA's rules.\n\n"
           "The bounds are numbers, in order and not NaN. The function clamp takes more.",
    .example = ">>> builder = to.tosa.ClampOperationBuilder().min_val(0).max_val(6)\n"
               ">>> builder = builder.output(np.float64).input(np.array([np.nan, 9]))\n"
               ">>> builder.nan_mode('IGNORE').build().run()\n"
               "array([0., 6.])",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED, .like = BIT(INPUT),
                        .doc = "The result's type."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                       .dtypes = FLOATS | DTYPE(I8) | DTYPE(I16), .doc = "Floats, int8 or int16."},
            [MIN_VAL] = {"min_val", ROLE_ATTRIBUTE, KIND_FLOAT, REQUIRED,
                         .doc = "The lower bound. An integer dtype must hold it exactly."},
            [MAX_VAL] = {"max_val", ROLE_ATTRIBUTE, KIND_FLOAT, REQUIRED,
                         .doc = "The upper bound, by the same rule."},
            [NAN_MODE] = NAN_MODE_FIELD("For NaN, 'PROPAGATE' gives NaN and 'IGNORE' min_val."),
            [OUT] = OUT_FIELD,
        },
    .in_place = true,
    .tosa = {"clamp", TOSA_FLOATS | DTYPE(I8) | DTYPE(I16),
             TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT}, {"min_val", AS_NUMBER, MIN_VAL, INPUT},
                            {"max_val", AS_NUMBER, MAX_VAL, INPUT},
                            {"nan_mode", AS_ENUM, NAN_MODE})},
    .check = check,
    .plan = plan,
    .run = streams_run,
};
