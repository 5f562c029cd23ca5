/* exp and log, and the steps of them that kernels with a narrower range put together themselves.
 * Errors are relative, and eps is the distance from 1 to the next `real`. */
#pragma once

#include "simd/real.h"

/* LN2_HIGH times any exponent is exact. */
#if REAL_BITS == 32
#define LN2_HIGH 0x1.62e4p-1
#define LN2_LOW 0x1.7f7d1cp-20
enum { LOG_TERMS = 5 };
#else
#define LN2_HIGH 0x1.62e42fefa38p-1
#define LN2_LOW 0x1.ef35793c7673p-45
enum { LOG_TERMS = 11 };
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

/* From here up, every `real` is an integer. */
#define ALL_INTEGERS ((double)(UINT64_C(1) << FRACTION_BITS))

/* terms[0] + x * (terms[1] + ...) */
#define POLYNOMIAL(terms, x) polynomial(terms, sizeof(terms) / sizeof(real), x)
INLINE vreal polynomial(const real *terms, int count, vreal x) {
    vreal sum = splat(terms[count - 1]);
    _Pragma("GCC unroll 32") for (int term = count - 2; term >= 0; term--) sum =
        fma_real(sum, x, splat(terms[term]));
    return sum;
}

/* 2^n, where the low bits of `biased` are n + EXPONENT_BIAS. */
INLINE vreal power_of_2(vunsigned biased) {
    return (vreal)(biased << FRACTION_BITS);
}

#if HAS_POWER_TABLES
/* factor * 2^n * (1 + series * r). `rounded` is n + ROUNDER / ROOTS, and `factor` a power of 2. */
INLINE vreal exp_from_table(double factor, vreal rounded, vreal n, vreal series, vreal r) {
    vreal root = OF_REAL(look_up)((vreal)load_vector(ROOTS_OF_2) * splat(factor),
                                  (vreal)load_vector(ROOTS_OF_2 + LANES) * splat(factor), rounded);
    return OF_REAL(scale)(fma_real(series, root * r, root), n);
}
#endif

/* exp(x + low), for a `low` that is about x's rounding error. */
INLINE vreal exp_of_sum(vreal x, vreal low) {
    x = max_real(splat(-(EXPONENT_BIAS + FRACTION_BITS + 2) * M_LN2), x);
    x = min_real(splat((EXPONENT_BIAS + 2) * M_LN2), x);
    /* x = n ln(2) + r, where n is a multiple of 1 / ROOTS. */
    const double rounder = HAS_POWER_TABLES ? ROUNDER / ROOTS : ROUNDER + 2 * EXPONENT_BIAS;
    vreal rounded = fma_real(x, splat(M_LOG2E), splat(rounder)), n = rounded - splat(rounder);
    vreal r = fma_real(n, splat(-LN2_LOW), fma_real(n, splat(-LN2_HIGH), x)) + low;
    vreal series = POLYNOMIAL(EXP_COEFFICIENTS, r);
#if HAS_POWER_TABLES
    return exp_from_table(1, rounded, n, series, r);
#else
    /* 2^n may be out of range, but its two halves are not. */
    vunsigned half = (vunsigned)rounded >> 1;
    return fma_real(series, r, splat(1)) * power_of_2(half) * power_of_2((vunsigned)rounded - half);
#endif
}

/* Within 2 eps, and exp(0) is 1. */
INLINE vreal exp_real(vreal x) {
    return exp_of_sum(x, splat(-0.0)); /* the one addend that a compiler may drop */
}

/* A positive, normal number as 2^n times a fraction in [sqrt(1/2), sqrt(2)). */
typedef struct {
    vreal n, power, fraction;
} Factors;

INLINE Factors factors_of(vreal x) {
    const vunsigned one = (vunsigned)splat(1);
    vunsigned biased = ((vunsigned)x + (one - (vunsigned)splat(M_SQRT1_2))) >> FRACTION_BITS;
    vreal power = power_of_2(biased);
    return (Factors){(vreal)((vunsigned)splat(ROUNDER) + biased) - splat(ROUNDER + EXPONENT_BIAS),
                     power, (vreal)((vunsigned)x - (vunsigned)power + one)};
}

/* The same for a subnormal number too, but without `power`. */
INLINE Factors factors_of_any(vreal x) {
    vmask is_small = x < 1;
    Factors factors = factors_of(SELECT(is_small, x * splat(ALL_INTEGERS), x));
    return (Factors){factors.n - SELECT(is_small, splat(FRACTION_BITS), splat(0)),
                     .fraction = factors.fraction};
}

/* The series of 2 atanh(s / 2) from its term in s^(2 first + 1) on, divided by that power. It is
 * summed in two short chains, since softmax's pipeline waits for it. */
INLINE vreal atanh_series(vreal s, int first) {
    vreal square = s * s, fourth = square * square, chains[2];
    UNROLL
    for (int term = LOG_TERMS - 1; term >= first; term--) {
        vreal coefficient = splat(1.0 / ((2 * term + 1) << 2 * term));
        chains[term % 2] =
            term + 2 >= LOG_TERMS ? coefficient : fma_real(chains[term % 2], fourth, coefficient);
    }
    return fma_real(chains[(first + 1) % 2], square, chains[first % 2]);
}

/* log(2^n * fraction), where s = 2 (fraction - 1) / (fraction + 1). */
INLINE vreal log_from(vreal n, vreal s) {
    return fma_real(s, atanh_series(s, 0), n * splat(M_LN2));
}

/* `ordinary` where x is positive and finite, and log(x) elsewhere. */
INLINE vreal with_limits_of_log(vreal x, vreal ordinary) {
    vreal limit = SELECT(x == 0, splat(-INFINITY), SELECT(x < 0, splat(NAN), x));
    return SELECT((x > 0) & (x <= REAL_MAX), ordinary, limit);
}

/* Within 3 eps, and log(1) is 0. */
INLINE vreal log_real(vreal x) {
    Factors factors = factors_of_any(x);
    vreal s = (factors.fraction - 1) / fma_real(factors.fraction, splat(0.5), splat(0.5));
    return with_limits_of_log(x, log_from(factors.n, s));
}
