/* TOSA's avg_pool2d. */
#include <inttypes.h>

#include "families/pool/window_plan.h"

enum {
    OUTPUT,
    INPUT,
    WINDOW,
    ACC_TYPE = WINDOW + 3,
    QUANTIZATION_INFO,
    OPTIONS,
    COUNT_INCLUDE_PAD = OPTIONS + WINDOW_OPTION_COUNT,
    OUT
};

static const WindowFields FIELDS = {INPUT, WINDOW, OPTIONS};

static DType accumulator_of(DType dtype) {
    return is_float(dtype) ? real_type(dtype) : I32;
}

static int64_t zero_point(const Call *call, int side) {
    return has(call, QUANTIZATION_INFO) ? call->attributes[QUANTIZATION_INFO].ints[side] : 0;
}

static bool check_accumulator(Call *call, DType dtype) {
    DType wanted = accumulator_of(dtype);
    if (!has(call, ACC_TYPE))
        set_integer(call, ACC_TYPE, wanted);
    DType stated = (DType)integer_of(call, ACC_TYPE);
    return stated == wanted || (dtype == F16 && stated == F16) ||
           fail(call, TYPE_ERROR, "acc_type is %s, but must be %s%s for %s input",
                DTYPE_NAMES[stated], dtype == F16 ? "float16 or " : "", DTYPE_NAMES[wanted],
                DTYPE_NAMES[dtype]);
}

static bool check_zero_points(Call *call, DType dtype) {
    for (int side = 0; side < 2; side++) {
        int64_t value = zero_point(call, side);
        const char *name = side ? "output_zp" : "input_zp";
        if (value && size_of(dtype) != 1)
            return fail(call, VALUE_ERROR,
                        "quantization_info has %s %" PRId64
                        ", but it must be 0 for %s; only int8 and uint8 take zero points",
                        name, value, DTYPE_NAMES[dtype]);
        if (value && (value < lowest_of(dtype) || value > (int64_t)highest_of(dtype)))
            return fail(call, VALUE_ERROR,
                        "quantization_info has %s %" PRId64 ", which is outside the range of %s",
                        name, value, DTYPE_NAMES[dtype]);
    }
    return true;
}

static bool check_overflow(Call *call, DType dtype) {
    WindowShape shape = window_shape(call, FIELDS, &call->tensors[OUTPUT]);
    int64_t cells = 1, area = kernel_area(shape);
    for (int side = 0; side < 2; side++)
        cells *= bounded(shape.axes[side].size, 1, shape.axes[side].kernel);
    int64_t lowest = lowest_of(dtype) - zero_point(call, 0),
            highest = (int64_t)highest_of(dtype) - zero_point(call, 0);
    int64_t largest_sum = dtype == U16 ? UINT32_MAX : INT32_MAX;
    int64_t limit = smaller(INT32_MIN / smaller(lowest, -1), largest_sum / larger(highest, 1));
    if (cells > limit)
        return fail(call, VALUE_ERROR,
                    "a kernel over %" PRId64
                    " cells of %s could overflow 32 bits; the limit is %" PRId64
                    ", so pool in stages or in floats",
                    cells, DTYPE_NAMES[dtype], limit);
    if (area > INT32_MAX && integer_of(call, COUNT_INCLUDE_PAD))
        return fail(call, VALUE_ERROR,
                    "with count_include_pad, the kernel's %" PRId64 " cells overflow int32", area);
    return true;
}

static bool expand(Call *call) {
    return window_expand(call, FIELDS);
}

static bool check(Call *call) {
    DType dtype = call->tensors[INPUT].dtype;
    return check_accumulator(call, dtype) && check_zero_points(call, dtype) &&
           window_check(call, FIELDS, result_like(call, OUTPUT, INPUT)) &&
           (is_float(dtype) || check_overflow(call, dtype));
}

static bool plan(Call *call, Plan *plan) {
    WindowPlan *p = (WindowPlan *)plan;
    p->kernel = VARIANT_FOR(plan->target, avg_pool);
    p->window = (Window){
        .divisor = integer_of(call, COUNT_INCLUDE_PAD)
                       ? kernel_area(window_shape(call, FIELDS, &call->tensors[OUTPUT]))
                       : 0,
        .input_zp = (int)zero_point(call, 0),
        .output_zp = (int)zero_point(call, 1),
    };
    DType computed = accumulator_of(call->tensors[INPUT].dtype);
    return window_plan(call, FIELDS, OUTPUT, computed, computed, p);
}

const OpSpec avg_pool2d_spec = {
    .op_type = "tosa.avg_pool2d",
    .function = "avg_pool2d",
    .builder = "AvgPool2dOperationBuilder",
    .operation = "AvgPool2dOperation",
    .doc = "The mean of each window over height and width.\n\n"
           "Padding is not counted. Integer results are TOSA's, bit for bit.",
    .example = ">>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))\n"
               "array([[ 3, -3]], dtype=int8)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .like = BIT(INPUT),
                        .doc = "The result's type."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                       .dtypes = FLOATS | DTYPE(I8) | DTYPE(U8) | DTYPE(I16) | DTYPE(U16),
                       .advice = "a float or an integer of 8 or 16 bits; convert it to float64",
                       .doc = "Images of floats, or of integers of 8 or 16 bits. The function "
                              "converts wider integers, bool and lists to float64."},
            [WINDOW] = WINDOW_FIELDS,
            [ACC_TYPE] =
                {"acc_type", ROLE_ATTRIBUTE, KIND_DTYPE, REQUIRED | INFERRED,
                 .doc = "The type of the sums: int32 for integers, float64 for float64, else "
                        "float32. float16 is allowed for float16, but still summed in float32."},
            [QUANTIZATION_INFO] = {"quantization_info", ROLE_ATTRIBUTE, KIND_INTS,
                                   REPEATABLE | ZERO_POINT, .count = 2,
                                   .doc = "The zero points of int8 or uint8 data: "
                                          "QuantizationInfo(input_zp, output_zp) or a pair."},
            [OPTIONS] = WINDOW_OPTION_FIELDS,
            [COUNT_INCLUDE_PAD] = COUNT_INCLUDE_PAD_FIELD,
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"x", INPUT, NULL, WIDE_TO_FLOAT},
                   WINDOW_PARAMETERS(WINDOW, OPTIONS),
                   {"count_include_pad", COUNT_INCLUDE_PAD, "False", KEYWORD_ONLY},
                   {"quantization_info", QUANTIZATION_INFO, "None", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .expand = expand,
    .tosa = {"avg_pool2d", TOSA_FLOATS | DTYPE(I8) | DTYPE(I16),
             TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT},
                            {"input_zp", AS_ZERO_POINT, QUANTIZATION_INFO, INPUT},
                            {"output_zp", AS_ZERO_POINT, QUANTIZATION_INFO, OUTPUT, .entry = 1},
                            WINDOW_ARGUMENTS(WINDOW), {"acc_type", AS_DTYPE, ACC_TYPE})},
    .check = check,
    .plan = plan,
    .run = window_run,
};
