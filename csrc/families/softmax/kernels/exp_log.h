/* exp and log over the ranges that softmax needs. */
#pragma once

#include "simd/exp_log.h"

#if REAL_BITS == 32
#define BOOST 0x1p32
enum { BOOST_BITS = 32 };
#else
#define BOOST 0x1p256
enum { BOOST_BITS = 256 };
#endif

/* The constants of exp(factor * x), which never rounds that product. */
typedef struct {
    bool is_one;
    vreal factor, log2e, ln2_high, ln2_low;
    vreal floor, ceiling; /* of x: where the result is 0, and where it overflows */
    vreal coefficients[DEGREE];
} Rate;

enum { BOOSTED_BIAS = EXPONENT_BIAS + BOOST_BITS };

INLINE Rate rate_from(bool is_one, double factor, double ln2_high, double ln2_low) {
    double ln2 = ln2_high + ln2_low;
    Rate rate = {is_one,
                 splat(factor),
                 splat(factor * M_LOG2E),
                 splat(-ln2_high),
                 splat(-ln2_low),
                 splat((HAS_POWER_TABLES ? -2 : -1) * BOOSTED_BIAS * ln2),
                 splat((EXPONENT_BIAS - BOOST_BITS) * ln2)};
    /* The short series can take in the factor's powers without overflow, which saves a product. */
    double power = 1;
    FOR_EACH_OF (term, DEGREE) {
        power *= HAS_POWER_TABLES ? factor : 1;
        rate.coefficients[term] = splat(EXP_COEFFICIENTS[term] * power);
    }
    return rate;
}

INLINE Rate unit_rate(void) {
    return rate_from(true, 1, LN2_HIGH, LN2_LOW);
}

INLINE Rate rate_of(const SplitScale *scale) {
    return rate_from(false, scale->after, scale->ln2_high, scale->ln2_low);
}

INLINE vreal times_rate(const Rate *rate, vreal x) {
    return rate->is_one ? x : x * rate->factor;
}

/* BOOST * exp(y) for y = rate * x, within (1.5 + |y| / 40) eps, for y that is NaN or does not make
 * it overflow. The boost leaves room for the terms of a row whose peak is below 0. exp(0) is
 * exact, and a result below the smallest normal number may be 0. */
INLINE vreal boosted_exp_at(const Rate *rate, vreal x) {
    /* y = n ln(2) + r, where n is a multiple of 1 / ROOTS. */
    const double rounder = HAS_POWER_TABLES ? ROUNDER / ROOTS : ROUNDER + BOOSTED_BIAS;
    x = max_real(rate->floor, x);
    vreal rounded = fma_real(x, rate->log2e, splat(rounder)), n = rounded - splat(rounder);
    /* ln(2) happens to lie within 0.03 eps of a float, so one fused product is enough there. */
    vreal r = HAS_FMA && REAL_BITS == 32 && rate->is_one
                  ? fma_real(n, splat(-M_LN2), x)
                  : fma_real(n, rate->ln2_low, fma_real(n, rate->ln2_high, x));
    r = HAS_POWER_TABLES ? r : times_rate(rate, r);

    vreal series = rate->coefficients[DEGREE - 1];
    UNROLL
    for (int term = DEGREE - 2; term >= 0; term--)
        series = fma_real(series, r, rate->coefficients[term]);
#if HAS_POWER_TABLES
    return exp_from_table(BOOST, rounded, n, series, r);
#else
    return fma_real(series, r, splat(1)) * power_of_2((vunsigned)rounded);
#endif
}

/* The same for any x. What would overflow gives NaN, or a magnitude above REAL_MAX / 4. */
INLINE vreal boosted_exp_of_any(const Rate *rate, vreal x) {
    return boosted_exp_at(rate, HAS_POWER_TABLES ? x : min_real(rate->ceiling, x));
}

INLINE vreal boosted_exp(vreal x) {
    const Rate rate = unit_rate();
    return boosted_exp_at(&rate, x);
}

/* log(1 + others / BOOST), within 3 eps, for `others` that is at least 0, -BOOST or NaN. */
INLINE vreal log_of_sum(vreal others) {
    vreal x = others * splat(1 / BOOST), sum = x + 1;
    Factors factors = factors_of(sum);
    /* From x, since the sum has lost the low bits of a small one. */
    vreal s = (x - (factors.power - 1)) / fma_real(factors.power, splat(0.5), sum * splat(0.5));
    return SELECT(sum == 0, splat(-INFINITY), log_from(factors.n, s));
}
