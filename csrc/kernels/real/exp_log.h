/* exp and log over the ranges that softmax needs. */
#pragma once

#include "kernels/real/real.h"

/* Minimax fits of exp(r) = 1 + r * (c[0] + r * (c[1] + ...)) for |r| <= ln(2) / 2. Their relative
 * errors are 0.77 eps (float) and 0.02 eps (double). */
#if REAL_BITS == 32
static const real EXP_COEFFICIENTS[] = {0x1.fffff6p-1F, 0x1.fffdc6p-2F, 0x1.555a6ap-3F,
                                        0x1.573a54p-5F, 0x1.0fa834p-7F};
#define LN2_HIGH 0x1.62e4p-1
#define LN2_LOW 0x1.7f7d1cp-20
enum { LOG_TERMS = 5 };
#else
static const real EXP_COEFFICIENTS[] = {
    0x1.0000000000000p+0,  0x1.000000000000bp-1,  0x1.55555555554b3p-3,  0x1.555555555018cp-5,
    0x1.111111112f84dp-7,  0x1.6c16c1855c887p-10, 0x1.a01a0111c67e3p-13, 0x1.a01997577e8cdp-16,
    0x1.71df48d38ba16p-19, 0x1.28af9b7aac9f6p-22, 0x1.ad596c1406b4ep-26};
#define LN2_HIGH 0x1.62e42fefa38p-1
#define LN2_LOW 0x1.ef35793c7673p-45
enum { LOG_TERMS = 11 };
#endif

/* Adding this leaves a small number rounded to an integer, in the low bits of the sum. */
#define ROUNDER (1.5 * (double)(UINT64_C(1) << FRACTION_BITS))

/* exp(x) for x <= 0 or NaN, within (1.5 + |x| / 40) eps. exp(0) is 1, and a result below the
 * smallest normal number may be 0. */
INLINE vreal exp_nonpositive(vreal x) {
    /* x = n ln(2) + r. At the floor, n's biased exponent is 0, which makes the power 0. */
    x = max_real(splat(-EXPONENT_BIAS * M_LN2), x);
    vreal biased = fma_real(x, splat(M_LOG2E), splat(ROUNDER + EXPONENT_BIAS));
    vreal n = biased - splat(ROUNDER + EXPONENT_BIAS);
    vreal power = (vreal)((vunsigned)biased << FRACTION_BITS);
    /* ln(2) happens to lie within 0.03 eps of a float, so one fused step is enough there. */
    vreal r = HAS_FMA && REAL_BITS == 32
                  ? fma_real(n, splat(-M_LN2), x)
                  : fma_real(n, splat(-LN2_LOW), fma_real(n, splat(-LN2_HIGH), x));

    int degree = sizeof EXP_COEFFICIENTS / sizeof(real);
    vreal series = splat(EXP_COEFFICIENTS[degree - 1]);
    UNROLL
    for (int term = degree - 2; term >= 0; term--)
        series = fma_real(series, r, splat(EXP_COEFFICIENTS[term]));
    return fma_real(series, r, splat(1)) * power;
}

/* log(x) for x >= 1, 0 or NaN, within 3 eps. */
INLINE vreal log_of_sum(vreal x) {
    /* x = m * 2^n with m in [sqrt(1/2), sqrt(2)), and log(m) = 2 atanh((m - 1) / (m + 1)). */
    vunsigned n_bits = ((vunsigned)x - (vunsigned)splat(M_SQRT1_2)) >> FRACTION_BITS;
    vreal m = (vreal)((vunsigned)x - (n_bits << FRACTION_BITS));
    vreal n = (vreal)((vunsigned)splat(ROUNDER) + n_bits) - splat(ROUNDER);
    vreal s = (m - 1) / (m + 1), series = splat(0);
    UNROLL
    for (int term = LOG_TERMS - 1; term >= 0; term--)
        series = fma_real(series, s * s, splat(2.0 / (2 * term + 1)));
    vreal result = fma_real(n, splat(M_LN2), s * series);
    return SELECT(x > 0, result, x - splat(INFINITY));
}
