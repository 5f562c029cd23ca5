/* exp and log over the ranges that softmax needs. */
#pragma once

#include "simd/real.h"

#if REAL_BITS == 32
#define LN2_HIGH 0x1.62e4p-1
#define LN2_LOW 0x1.7f7d1cp-20
#define BOOST 0x1p32
enum { BOOST_BITS = 32, LOG_TERMS = 5 };

#else
#define LN2_HIGH 0x1.62e42fefa38p-1
#define LN2_LOW 0x1.ef35793c7673p-45
#define BOOST 0x1p256
enum { BOOST_BITS = 256, LOG_TERMS = 11 };

#endif

/* Minimax fits of exp(r) = 1 + r * (c[0] + r * (c[1] + ...)) for |r| <= ln(2) / (2 * ROOTS), with
 * their relative errors. ROOTS_OF_2[j] is 2^(j / ROOTS). */
#if HAS_POWER_TABLES && REAL_BITS == 32
static const real EXP_COEFFICIENTS[] = {0x1.0000f6p0F, 0x1.000028p-1F}; /* 0.45 eps */
static const real ROOTS_OF_2[] = {
    0x1p+0F,        0x1.059b0ep+0F, 0x1.0b5586p+0F, 0x1.11301ep+0F, 0x1.172b84p+0F, 0x1.1d4874p+0F,
    0x1.2387a6p+0F, 0x1.29e9ep+0F,  0x1.306fep+0F,  0x1.371a74p+0F, 0x1.3dea64p+0F, 0x1.44e086p+0F,
    0x1.4bfdaep+0F, 0x1.5342b6p+0F, 0x1.5ab07ep+0F, 0x1.6247ecp+0F, 0x1.6a09e6p+0F, 0x1.71f75ep+0F,
    0x1.7a1148p+0F, 0x1.82589ap+0F, 0x1.8ace54p+0F, 0x1.93737cp+0F, 0x1.9c4918p+0F, 0x1.a5503cp+0F,
    0x1.ae89fap+0F, 0x1.b7f77p+0F,  0x1.c199bep+0F, 0x1.cb720ep+0F, 0x1.d5818ep+0F, 0x1.dfc974p+0F,
    0x1.ea4afap+0F, 0x1.f50766p+0F};
#elif HAS_POWER_TABLES
static const real EXP_COEFFICIENTS[] = {/* 0.04 eps */
                                        0x1.000000000000ap+0, 0x1.fffffffffffcfp-2,
                                        0x1.5555555402df5p-3, 0x1.55555557744cfp-5,
                                        0x1.1112702b90b74p-7, 0x1.6c1612d1ce7c1p-10};
static const real ROOTS_OF_2[] = {0x1p+0,
                                  0x1.0b5586cf9890fp+0,
                                  0x1.172b83c7d517bp+0,
                                  0x1.2387a6e756238p+0,
                                  0x1.306fe0a31b715p+0,
                                  0x1.3dea64c123422p+0,
                                  0x1.4bfdad5362a27p+0,
                                  0x1.5ab07dd485429p+0,
                                  0x1.6a09e667f3bcdp+0,
                                  0x1.7a11473eb0187p+0,
                                  0x1.8ace5422aa0dbp+0,
                                  0x1.9c49182a3f09p+0,
                                  0x1.ae89f995ad3adp+0,
                                  0x1.c199bdd85529cp+0,
                                  0x1.d5818dcfba487p+0,
                                  0x1.ea4afa2a490dap+0};
#elif REAL_BITS == 32
static const real EXP_COEFFICIENTS[] = {/* 0.77 eps */
                                        0x1.fffff6p-1F, 0x1.fffdc6p-2F, 0x1.555a6ap-3F,
                                        0x1.573a54p-5F, 0x1.0fa834p-7F};
#else
static const real EXP_COEFFICIENTS[] = {
    /* 0.02 eps */
    0x1.0000000000000p+0,  0x1.000000000000bp-1,  0x1.55555555554b3p-3,  0x1.555555555018cp-5,
    0x1.111111112f84dp-7,  0x1.6c16c1855c887p-10, 0x1.a01a0111c67e3p-13, 0x1.a01997577e8cdp-16,
    0x1.71df48d38ba16p-19, 0x1.28af9b7aac9f6p-22, 0x1.ad596c1406b4ep-26};
#endif

enum { ROOTS = HAS_POWER_TABLES ? 2 * LANES : 1, DEGREE = sizeof EXP_COEFFICIENTS / sizeof(real) };

/* Adding this leaves a small number rounded to an integer, in the low bits of the sum. */
#define ROUNDER (1.5 * (double)(UINT64_C(1) << FRACTION_BITS))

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
    vreal root = OF_REAL(look_up)((vreal)load_vector(ROOTS_OF_2) * splat(BOOST),
                                  (vreal)load_vector(ROOTS_OF_2 + LANES) * splat(BOOST), rounded);
    return OF_REAL(scale)(fma_real(series, root * r, root), n);
#else
    return fma_real(series, r, splat(1)) * (vreal)((vunsigned)rounded << FRACTION_BITS);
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

/* Of s^(2 term + 1) in 2 atanh(s / 2). */
INLINE double atanh_coefficient(int term) {
    return 1.0 / ((2 * term + 1) << 2 * term);
}

/* log(1 + others / BOOST), within 3 eps, for `others` that is at least 0, -BOOST or NaN. */
INLINE vreal log_of_sum(vreal others) {
    vreal x = others * splat(1 / BOOST), sum = x + 1;
    /* sum / 2^n is in [sqrt(1/2), sqrt(2)), and its log is 2 atanh(s / 2). */
    vunsigned n_bits = ((vunsigned)sum - (vunsigned)splat(M_SQRT1_2)) >> FRACTION_BITS;
    vreal power = (vreal)((vunsigned)splat(1) + (n_bits << FRACTION_BITS));
    vreal n = (vreal)((vunsigned)splat(ROUNDER) + n_bits) - splat(ROUNDER);
    vreal s = (x - (power - 1)) / fma_real(power, splat(0.5), sum * splat(0.5));
    /* Two short chains, since the pipeline waits for this. */
    vreal square = s * s, fourth = square * square, series[2];
    UNROLL
    for (int term = LOG_TERMS - 1; term >= 0; term--) {
        vreal coefficient = splat(atanh_coefficient(term));
        series[term % 2] =
            term + 2 >= LOG_TERMS ? coefficient : fma_real(series[term % 2], fourth, coefficient);
    }
    vreal result = fma_real(s, fma_real(series[1], square, series[0]), n * splat(M_LN2));
    return SELECT(sum == 0, splat(-INFINITY), result);
}
