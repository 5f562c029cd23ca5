#include "families/formulas/audits.h"

#include <math.h>

#include "engine/audit.h"
#include "families/formulas/fields.h"

enum { BOTH = BIT(INPUT1) | BIT(INPUT2) };

static bool fits_int32(int64_t value) {
    return value >= INT32_MIN && value <= INT32_MAX;
}

/* No other dtype overflows. */
static bool audit_int32(Call *call, ElementRule rule) {
    return call->tensors[INPUT1].dtype != I32 || audit_elements(call, &rule);
}

static bool sum_fits(const Call *call, const Element *x) {
    (void)call;
    return fits_int32(x[INPUT1].integer + x[INPUT2].integer);
}

bool audit_sum(Call *call) {
    return audit_int32(call, (ElementRule){"the sum must fit int32", BOTH, sum_fits, true});
}

static bool difference_fits(const Call *call, const Element *x) {
    (void)call;
    return fits_int32(x[INPUT1].integer - x[INPUT2].integer);
}

bool audit_difference(Call *call) {
    return audit_int32(call,
                       (ElementRule){"the difference must fit int32", BOTH, difference_fits, true});
}

static int64_t shift_of(const Call *call) {
    const Tensor *shift = tensor_if_given(call, SHIFT);
    return shift ? (int64_t)integer_bits(shift, shift->data) : 0;
}

/* Without a shift, TOSA's product wraps too. One out of range is refused when it is packed. */
static bool product_fits(const Call *call, const Element *x) {
    int64_t product = x[INPUT1].integer * x[INPUT2].integer, shift = shift_of(call);
    return shift < 1 || shift > HIGHEST_SHIFT || fits_int32(((product >> (shift - 1)) + 1) >> 1);
}

bool audit_product(Call *call) {
    return audit_int32(
        call, (ElementRule){"the shifted product must fit int32", BOTH, product_fits, true});
}

static bool quotient_fits(const Call *call, const Element *x) {
    (void)call;
    return x[INPUT1].integer != INT32_MIN || x[INPUT2].integer != -1;
}

bool audit_quotient(Call *call) {
    return range_of(&call->tensors[INPUT2]).lowest >= 0 ||
           range_of(&call->tensors[INPUT1]).lowest > INT32_MIN ||
           audit_int32(call, (ElementRule){"the quotient must fit int32", BOTH, quotient_fits});
}

static bool negative_fits(const Call *call, const Element *x) {
    (void)call;
    return fits_int32(-x[INPUT1].integer);
}

bool audit_negation(Call *call) {
    return audit_int32(
        call, (ElementRule){"the negative must fit int32", BIT(INPUT1), negative_fits, true});
}

static bool count_is_within_width(const Call *call, const Element *x) {
    return x[INPUT2].integer >= 0 && x[INPUT2].integer < 8 * size_of(call->tensors[INPUT1].dtype);
}

bool audit_shift(Call *call) {
    static const char *const texts[] = {[I8] = "the shift must be from 0 to 7",
                                        [I16] = "the shift must be from 0 to 15",
                                        [I32] = "the shift must be from 0 to 31"};
    const char *text = texts[call->tensors[INPUT1].dtype];
    return audit_elements(call, &(ElementRule){text, BIT(INPUT2), count_is_within_width, true});
}

static bool power_is_defined(const Call *call, const Element *x) {
    (void)call;
    double base = x[INPUT1].real, exponent = x[INPUT2].real;
    return isfinite(base) && isfinite(exponent) && (base > 0 || (base == 0 && exponent > 0));
}

typedef enum { UNSURE, NEGATIVE, NOT_NEGATIVE, POSITIVE } Signs;

/* Of floats that are all finite, and else UNSURE. Read as integers, the floats of one sign are in
 * order of magnitude, so their range tells. */
static Signs signs_of(const Tensor *floats) {
    static const int64_t infinities[] = {
        [F16] = 0x7c00, [BF16] = 0x7f80, [F32] = 0x7f800000, [F64] = 0x7ff0000000000000};
    static const DType integers[] = {[F16] = I16, [BF16] = I16, [F32] = I32, [F64] = I64};
    Tensor bits;
    tensor_assign(&bits, floats);
    bits.dtype = integers[floats->dtype];
    Range range = range_of(&bits);
    if (range.lowest < 0)
        return range.highest < lowest_of(bits.dtype) + infinities[floats->dtype] ? NEGATIVE
                                                                                 : UNSURE;
    return range.highest >= infinities[floats->dtype] ? UNSURE
           : range.lowest                             ? POSITIVE
                                                      : NOT_NEGATIVE;
}

bool audit_power(Call *call) {
    static const ElementRule rule = {
        "both must be finite, and the base positive, or 0 with a positive exponent", BOTH,
        power_is_defined};
    Signs base = signs_of(&call->tensors[INPUT1]), exponent = signs_of(&call->tensors[INPUT2]);
    return (base == POSITIVE && exponent != UNSURE) ||
           (base == NOT_NEGATIVE && exponent == POSITIVE) || audit_elements(call, &rule);
}
