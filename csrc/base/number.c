#include "base/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    int fraction_bits, exponent_bias;
} HalfFormat;

static HalfFormat half_format(DType dtype) {
    return dtype == F16 ? (HalfFormat){10, 15} : (HalfFormat){7, 127};
}

static int infinity_bits(HalfFormat format) {
    return (2 * format.exponent_bias + 1) << format.fraction_bits;
}

static double decode_half(HalfFormat format, uint16_t bits) {
    int magnitude = bits & 0x7fff, exponent = (int)larger(magnitude >> format.fraction_bits, 1);
    double value = ldexp(magnitude - ((exponent - 1) << format.fraction_bits),
                         exponent - format.exponent_bias - format.fraction_bits);
    if (magnitude >= infinity_bits(format))
        value = magnitude == infinity_bits(format) ? INFINITY : NAN;
    return bits >> 15 ? -value : value;
}

static uint16_t encode_half(HalfFormat format, double value) {
    ptrdiff_t magnitude = 0;
    if (!isfinite(value)) {
        magnitude = isnan(value) ? 0x7fff : infinity_bits(format);
    } else if (value != 0) {
        int exponent = (int)larger(ilogb(value), 1 - format.exponent_bias);
        ptrdiff_t units = lrint(ldexp(fabs(value), format.fraction_bits - exponent));
        magnitude =
            ((ptrdiff_t)(exponent + format.exponent_bias - 1) << format.fraction_bits) + units;
        magnitude = bounded(magnitude, 1, infinity_bits(format) - 1);
    }
    return (uint16_t)(magnitude | (signbit(value) ? 0x8000 : 0));
}

Number number_read(const Tensor *tensor, const char *element) {
    DType dtype = tensor->dtype;
    union {
        uint64_t bits;
        float single;
        double real;
    } raw = {integer_bits(tensor, element)};
    if (dtype == F64 || dtype == F32)
        return (Number){.real = dtype == F64 ? raw.real : raw.single};
    if (is_float(dtype))
        return (Number){.real = decode_half(half_format(dtype), (uint16_t)raw.bits)};
    if (is_signed(dtype) && (int64_t)raw.bits < 0)
        return (Number){(double)(int64_t)raw.bits, true, true, -raw.bits};
    uint64_t magnitude = dtype == BOOL ? raw.bits != 0 : raw.bits;
    return (Number){(double)magnitude, true, false, magnitude};
}

void number_write_float(Number number, DType dtype, char *element) {
    double value = number.real;
    if (dtype == F64) {
        memcpy(element, &value, sizeof value);
        return;
    }
    if (number.is_integer && number.magnitude >> DBL_MANT_DIG) {
        /* A sticky bit in place of the low ones keeps the integer from being rounded twice. */
        uint64_t low_bits = 0x7ff, sticky = number.magnitude & low_bits ? low_bits + 1 : 0;
        value = copysign((double)((number.magnitude & ~low_bits) | sticky), value);
    }
    if (dtype == F32) {
        float single = (float)value;
        if (single == 0 && value != 0)
            single = copysignf(FLT_TRUE_MIN, single);
        if (isinf(single) && !isinf(value))
            single = copysignf(FLT_MAX, single);
        memcpy(element, &single, sizeof single);
    } else {
        uint16_t half = encode_half(half_format(dtype), value);
        memcpy(element, &half, sizeof half);
    }
}

NumberText number_text(Number number) {
    NumberText result;
    if (number.is_integer)
        (void)snprintf(result.text, sizeof result.text, "%s%" PRIu64, number.negative ? "-" : "",
                       number.magnitude);
    else
        (void)snprintf(result.text, sizeof result.text, "%.15g", number.real);
    return result;
}
