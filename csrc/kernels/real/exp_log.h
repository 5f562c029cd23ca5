/* exp and log over the ranges that softmax needs. */
#pragma once

#include "kernels/real/real.h"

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

enum { ROOTS = HAS_POWER_TABLES ? 2 * LANES : 1 };

/* Adding this leaves a small number rounded to an integer, in the low bits of the sum. */
#define ROUNDER (1.5 * (double)(UINT64_C(1) << FRACTION_BITS))

/* BOOST * exp(x), within (1.5 + |x| / 40) eps, for x that is NaN or does not make it overflow. The
 * boost leaves room for the terms of a lane whose peak is below 0. exp(0) is exact, and a result
 * below the smallest normal number may be 0. */
INLINE vreal boosted_exp(vreal x) {
    /* x = n ln(2) + r, where n is a multiple of 1 / ROOTS. At the floor, the result is 0. */
    const int bias = EXPONENT_BIAS + BOOST_BITS;
    const double rounder = HAS_POWER_TABLES ? ROUNDER / ROOTS : ROUNDER + bias;
    x = max_real(splat((HAS_POWER_TABLES ? -2 * bias : -bias) * M_LN2), x);
    vreal rounded = fma_real(x, splat(M_LOG2E), splat(rounder)), n = rounded - splat(rounder);
    /* ln(2) happens to lie within 0.03 eps of a float, so one fused step is enough there. */
    vreal r = HAS_FMA && REAL_BITS == 32
                  ? fma_real(n, splat(-M_LN2), x)
                  : fma_real(n, splat(-LN2_LOW), fma_real(n, splat(-LN2_HIGH), x));

    int degree = sizeof EXP_COEFFICIENTS / sizeof(real);
    vreal series = splat(EXP_COEFFICIENTS[degree - 1]);
    UNROLL
    for (int term = degree - 2; term >= 0; term--)
        series = fma_real(series, r, splat(EXP_COEFFICIENTS[term]));
#if HAS_POWER_TABLES
    vreal root = OF_REAL(look_up)((vreal)load_vector(ROOTS_OF_2) * splat(BOOST),
                                  (vreal)load_vector(ROOTS_OF_2 + LANES) * splat(BOOST), rounded);
    return OF_REAL(scale)(fma_real(series, root * r, root), n);
#else
    return fma_real(series, r, splat(1)) * (vreal)((vunsigned)rounded << FRACTION_BITS);
#endif
}

/* The same for any x. What would overflow gives NaN, or a magnitude above REAL_MAX / 4. */
INLINE vreal boosted_exp_of_any(vreal x) {
    return boosted_exp(HAS_POWER_TABLES ? x
                                        : min_real(splat((EXPONENT_BIAS - BOOST_BITS) * M_LN2), x));
}

/* log(x / BOOST) for x >= BOOST, 0 or NaN, within 3 eps. */
INLINE vreal log_of_sum(vreal x) {
    x *= splat(1 / BOOST);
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
