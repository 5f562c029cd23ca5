/* What convolutions share: their fields, their checks, and the audit of their sums. */
#pragma once

#include "engine/images.h"

/* Each convolution numbers its fields so, and may add its own. A matrix product has those before
 * BIAS, and a transposed convolution those before DILATION. */
enum {
    OUTPUT,
    INPUT,
    WEIGHT,
    INPUT_ZP,
    WEIGHT_ZP,
    OUT,
    ACC_TYPE,
    BIAS,
    LOCAL_BOUND,
    PAD,
    STRIDE,
    DILATION,
    CONVOLUTION_FIELD_COUNT
};

enum { FACTOR_DTYPES = FLOATS | DTYPE(I8) | DTYPE(I16) };
enum { SUM_DTYPES = FLOATS | DTYPE(I32) | DTYPE(I64) };
enum { TOSA_FACTOR_DTYPES = FACTOR_DTYPES & ~DTYPE(F64) };

/* The dtype of a convolution's result and bias. */
static inline DType sum_dtype(DType input) {
    return input == I8 ? I32 : input == I16 ? I64 : input;
}

static inline DType weight_dtype(DType input) {
    return is_float(input) ? input : I8;
}

/* The fields before PAD. */
#define CONVOLUTION_FIELDS(input_doc, weight_doc)                                                  \
    [OUTPUT] = {"output",                                                                          \
                ROLE_RESULT,                                                                       \
                KIND_TYPE,                                                                         \
                REQUIRED | INFERRED,                                                               \
                .dtypes = SUM_DTYPES,                                                              \
                .doc = "The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, " \
                       "and else the input's."},                                                   \
    [INPUT] = {"input",           ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = FACTOR_DTYPES,      \
               .doc = (input_doc)},                                                                \
    [WEIGHT] = {"weight",                                                                          \
                ROLE_INPUT,                                                                        \
                KIND_TENSOR,                                                                       \
                REQUIRED,                                                                          \
                .dtypes = FLOATS | DTYPE(I8),                                                      \
                .dtype_for = weight_dtype,                                                         \
                .doc = weight_doc " They are int8 for integer input, and else of its dtype."},     \
    [INPUT_ZP] = {"input_zp", ROLE_ATTRIBUTE, KIND_INT, REPEATABLE | DEFAULTED | ZERO_POINT,       \
                  .doc = "The input's zero point, which is 0 unless it is int8."},                 \
    [WEIGHT_ZP] = {"weight_zp", ROLE_ATTRIBUTE, KIND_INT, REPEATABLE | DEFAULTED | ZERO_POINT,     \
                   .doc = "The weight's zero point, which is 0 unless it is int8."},               \
    [OUT] = OUT_FIELD,                                                                             \
    [ACC_TYPE] = {"acc_type", ROLE_ATTRIBUTE, KIND_DTYPE, REQUIRED | INFERRED,                     \
                  .doc = "The type of the sums: the result's, or float32 for 16-bit floats. "      \
                         "float16 may name itself, which changes no result."},                     \
    [BIAS] = {"bias",                                                                              \
              ROLE_INPUT,                                                                          \
              KIND_TENSOR,                                                                         \
              .dtypes = SUM_DTYPES,                                                                \
              .dtype_for = sum_dtype,                                                              \
              .doc = "Of the result's dtype, with one entry or one for each of its channels."},    \
    [LOCAL_BOUND] = {"local_bound", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,             \
                     .doc = "Whether TOSA's tighter error bound for floats applies. It changes "   \
                            "no result."}

/* For TOSA_ARGUMENTS: what comes before a convolution's geometry, and what after. */
#define CONVOLUTION_OPERANDS                                                                       \
    {"input", AS_OPERAND, INPUT}, {"weight", AS_OPERAND, WEIGHT}, {"bias", AS_OPERAND, BIAS},      \
        {"input_zp", AS_ZERO_POINT, INPUT_ZP, INPUT}, {                                            \
        "weight_zp", AS_ZERO_POINT, WEIGHT_ZP, WEIGHT                                              \
    }
#define CONVOLUTION_ATTRIBUTES                                                                     \
    {"acc_type", AS_DTYPE, ACC_TYPE}, {                                                            \
        "local_bound", AS_BOOL, LOCAL_BOUND                                                        \
    }

/* For `expand`: a stride or dilation is 1 if it is absent, and an int stands for each side. */
bool expand_steps(Call *call, int field, int sides);

/* Those of INPUT and WEIGHT. */
bool check_zero_points(Call *call);

/* Checks the dtypes, the zero points and ACC_TYPE, which it infers. It starts the result: with its
 * dtype, the input's axis order and what is known of the input's shape. The axes are named by a
 * letter each, such as "NHWC", which also gives the rank. */
bool start_convolution(Call *call, const char *input_axes, const char *weight_axes);

/* The two axes must have the same extent. */
bool check_channels(Call *call, int input_axis, int weight_axis);

/* The bias may tell the result's number of channels, where that is UNKNOWN. */
bool check_bias(Call *call, ptrdiff_t *channels);

/* One of the axes along which a window moves. */
typedef struct {
    const char *name;      /* "height" */
    int index;             /* in STRIDE and DILATION; PAD has two entries for each */
    int axis, weight_axis; /* the first is the input's and the result's */
    bool crops;            /* cells that no window covers are dropped, not refused */
    bool pads_same;        /* its entries of PAD are set, by same_padding */
} Side;

/* The input and the weight must not be empty along it. */
bool check_side_extents(Call *call, Side side);

/* Checks that, with PAD, STRIDE and DILATION, and sets the result's extent. */
bool check_side(Call *call, Side side);

/* The input's index under a window's cell, which is outside the input in the padding. */
static inline ptrdiff_t index_under(const Call *call, int side, ptrdiff_t output, ptrdiff_t cell) {
    return output * call->attributes[STRIDE].ints[side] - call->attributes[PAD].ints[2L * side] +
           cell * call->attributes[DILATION].ints[side];
}

/* Finds the factors of a sum's `term`th product, in TOSA's order, as offsets in bytes into INPUT
 * and WEIGHT. `at` is the sum's index in the result. False if the term is in the padding. */
typedef bool FindFactors(const Call *call, const ptrdiff_t *at, ptrdiff_t term, ptrdiff_t *input,
                         ptrdiff_t *weight);

/* For `audit`: no sum of integers may leave int32 or int48, at any term or with its bias, which
 * runs along the result's `channel_axis`. Only sums that no bound can clear are computed. */
bool audit_sums(Call *call, ptrdiff_t terms, int channel_axis, FindFactors *find);
