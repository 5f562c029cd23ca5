/* The elementary functions of `real` vectors, beside exp and log. Zeros, infinities and NaN give
 * what they do in C. Errors are relative, as in exp_log.h, and a subnormal result may be off by its
 * last place too. No lane's result depends on another lane. */
#pragma once

#include "simd/exp_log.h"

/* Weighted least-squares fits, each of which adds less than 0.15 eps to its function's error:
 *
 *   tanh(x) = x + x^3 TANH(x^2)        up to 5/8
 *   erf(x) = x + x ERF(x^2)            up to 1
 *   erf(x) = 1 - exp(LOG_ERFC(x - 1))  from 1 to ERF_LIMIT, where it rounds to 1
 *   sin(x) = x + x^3 SIN(x^2)          up to pi / 4
 *   cos(x) = 1 + x^2 COS(x^2)          likewise
 *
 * HALF_PI_PARTS add up to pi / 2. All but the last have exact multiples up to ANGLE_LIMIT. */
#if REAL_BITS == 32
enum { ERF_LIMIT = 4, ANGLE_LIMIT = 1 << 13 };
static const real TANH_TERMS[] = {-0x1.555532p-2F, 0x1.110718p-3F, -0x1.b83b2ep-5F, 0x1.522178p-6F,
                                  -0x1.75d1f4p-8F};
static const real ERF_TERMS[] = {0x1.06eba8p-3F, -0x1.81273ep-2F, 0x1.ce2d18p-4F, -0x1.b7fb38p-6F,
                                 0x1.541636p-8F, -0x1.a46b4p-11F, 0x1.4a9dacp-14F};
static const real LOG_ERFC_TERMS[] = {-0x1.d97fcp+0F,  -0x1.51c9a2p+1F, -0x1.afaefap-1F,
                                      -0x1.537744p-5F, 0x1.4039dep-7F,  -0x1.c54bd4p-10F,
                                      0x1.4a948ep-13F};
static const real SIN_TERMS[] = {-0x1.555546p-3F, 0x1.110732p-7F, -0x1.994066p-13F};
static const real COS_TERMS[] = {-0x1p-1F, 0x1.55553ep-5F, -0x1.6c0846p-10F, 0x1.9927a8p-16F};
static const real HALF_PI_PARTS[] = {0x1.92p+0F, 0x1.fb4p-12F, 0x1.444p-24F, 0x1.68cp-39F,
                                     0x1.1a6264p-54F};
#else
enum { ERF_LIMIT = 6, ANGLE_LIMIT = 1 << 20 };
static const real TANH_TERMS[] = {
    -0x1.55555555554fep-2,  0x1.111111110ac04p-3,  -0x1.ba1ba1b501e34p-5,  0x1.664f477a8be44p-6,
    -0x1.226e162b92d0fp-7,  0x1.d6cf28a0b6e47p-9,  -0x1.7d68ad3e7892ep-10, 0x1.3366675b0f95cp-11,
    -0x1.df588ba00134fp-13, 0x1.4398bd8b2be1fp-14, -0x1.0db6e23f3bb2ap-16};
static const real ERF_TERMS[] = {
    0x1.06eba8214db68p-3,  -0x1.812746b0379c1p-2,  0x1.ce2f21a040fbfp-4,  -0x1.b82ce31204d17p-6,
    0x1.565bccfa6f4bep-8,  -0x1.c02db06ca928fp-11, 0x1.f9a2bee1b1f05p-14, -0x1.f4ca8c11f4161p-17,
    0x1.b982295083cfcp-20, -0x1.5c14fc0842667p-23, 0x1.d777c51831224p-27, -0x1.acbabf57ef501p-31};
static const real LOG_ERFC_TERMS[] = {
    -0x1.d97fbf27aa2a1p+0,  -0x1.51c9b0006c204p+1,  -0x1.afabc11a2c29ap-1,  -0x1.5477f0982a337p-5,
    0x1.48c9d33cb38e9p-7,   -0x1.033f5360acfd4p-9,  0x1.f1ae927aebdb3p-13,  0x1.b95428880ae82p-16,
    -0x1.c89da4cc7cc5dp-16, 0x1.45576125912e3p-17,  -0x1.21855f62a8f56p-19, 0x1.e05b40c132c6dp-23,
    0x1.99aa399f1cfd8p-25,  -0x1.f7f581082ad2fp-26, 0x1.fce09f1022753p-28,  -0x1.3306935d373dbp-30,
    0x1.ad19cc4646d81p-34,  -0x1.0c7adf1dc7008p-38};
static const real SIN_TERMS[] = {-0x1.5555555555548p-3,  0x1.111111110f786p-7,
                                 -0x1.a01a019bf52afp-13, 0x1.71de35601680ep-19,
                                 -0x1.ae5e54345c001p-26, 0x1.5d8ddc13fae7cp-33};
static const real COS_TERMS[] = {-0x1p-1,
                                 0x1.555555555553ap-5,
                                 -0x1.6c16c16c13d8fp-10,
                                 0x1.a01a019b51658p-16,
                                 -0x1.27e4f7408d728p-22,
                                 0x1.1ee978ea4812p-29,
                                 -0x1.8f7ab3b817955p-37};
static const real HALF_PI_PARTS[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69,
                                     0x1.b839a252049c1p-104};
#endif

INLINE vunsigned sign_bit(vreal x) {
    return (vunsigned)x & (vunsigned)splat(-0.0);
}

INLINE vreal flip_sign(vreal x, vunsigned sign) {
    return (vreal)((vunsigned)x ^ sign);
}

INLINE vreal abs_real(vreal x) {
    return flip_sign(x, sign_bit(x));
}

INLINE vreal floor_real(vreal x) {
    vreal size = abs_real(x);
    vreal nearest = flip_sign(size + splat(ALL_INTEGERS) - splat(ALL_INTEGERS), sign_bit(x));
    return SELECT(size < splat(ALL_INTEGERS), SELECT(nearest > x, nearest - 1, nearest), x);
}

/* Within 3 eps. */
INLINE vreal sigmoid_real(vreal x) {
    vreal small = exp_real(-abs_real(x));
    return SELECT(x < 0, small, splat(1)) / (1 + small);
}

/* Within 2 eps. */
INLINE vreal tanh_real(vreal x) {
    vreal size = abs_real(x), square = x * x;
    vreal near = fma_real(size * square, POLYNOMIAL(TANH_TERMS, square), size);
    vreal far = 1 - 2 / (exp_real(size + size) + 1);
    return flip_sign(SELECT(size < splat(0.625), near, far), sign_bit(x));
}

/* Within 2 eps. */
INLINE vreal erf_real(vreal x) {
    vreal size = min_real(splat(ERF_LIMIT), abs_real(x));
    vreal near = fma_real(size, POLYNOMIAL(ERF_TERMS, size * size), size);
    vreal far = 1 - exp_real(POLYNOMIAL(LOG_ERFC_TERMS, size - 1));
    return flip_sign(SELECT(size < 1, near, far), sign_bit(x));
}

/* Angles beyond ANGLE_LIMIT are rare, and need hundreds of bits of pi, which the C library has. */
NOINLINE vreal with_large_angles(vreal x, vreal y, bool is_cosine) {
    for (int lane = 0; lane < LANES; lane++)
        if (fabs((double)x[lane]) > ANGLE_LIMIT)
            y[lane] = (real)(is_cosine ? cos((double)x[lane]) : sin((double)x[lane]));
    return y;
}

/* Within 3 eps. */
INLINE vreal sin_or_cos(vreal x, bool is_cosine) {
    /* |x| = n pi / 2 + r, and a cosine is the sine of a quarter turn more. */
    vreal size = abs_real(x), r = size;
    vreal rounded = fma_real(size, splat(M_2_PI), splat(ROUNDER)), n = rounded - splat(ROUNDER);
    FOR_EACH_OF (part, (int)(sizeof HALF_PI_PARTS / sizeof(real)))
        r = fma_real(n, splat(-HALF_PI_PARTS[part]), r);
    vunsigned quarters = (vunsigned)rounded + (is_cosine ? 1 : 0);
    vreal square = r * r;
    vreal y = SELECT(-(quarters & 1), fma_real(square, POLYNOMIAL(COS_TERMS, square), splat(1)),
                     fma_real(r * square, POLYNOMIAL(SIN_TERMS, square), r));
    y = flip_sign(y, quarters >> 1 << (REAL_BITS - 1));
    y = is_cosine ? y : flip_sign(y, sign_bit(x));
    return any_set((vbits)(size > splat(ANGLE_LIMIT))) ? with_large_angles(x, y, is_cosine) : y;
}

/* A number with more bits than a `real` has: the sum of the two. */
typedef struct {
    vreal high, low;
} Wide;

/* `large` is 0, or no smaller than `small`. */
INLINE Wide wide_sum(vreal large, vreal small) {
    vreal sum = large + small;
    return (Wide){sum, small - (sum - large)};
}

INLINE Wide halves_of(vreal x) {
    enum { LOW_BITS = FRACTION_BITS / 2 + 1 };
    vreal high = (vreal)((vunsigned)x >> LOW_BITS << LOW_BITS);
    return (Wide){high, x - high};
}

INLINE Wide wide_product(vreal a, vreal b) {
    vreal product = a * b;
    if (HAS_FMA)
        return (Wide){product, fma_real(a, b, -product)};
    Wide x = halves_of(a), y = halves_of(b);
    return (Wide){product, x.high * y.high - product + x.high * y.low + x.low * b};
}

/* As log_real, with the rounding errors of s and of the sums made up for. */
INLINE Wide wide_log(vreal x) {
    Factors factors = factors_of_any(x);
    vreal excess = factors.fraction - 1, half = excess * splat(0.5), s = excess / (1 + half);
    Wide product = wide_product(s, half);
    vreal remainder = excess - s - product.high - product.low;
    /* What that adds to the log is remainder / (1 + s / 2). */
    vreal low = remainder * fma_real(s, fma_real(s, splat(0.25), splat(-0.5)), splat(1));
    low = fma_real(s * s * s, atanh_series(s, 1), fma_real(factors.n, splat(LN2_LOW), low));
    Wide sum = wide_sum(factors.n * splat(LN2_HIGH), s);
    sum = wide_sum(sum.high, sum.low + low);
    return (Wide){with_limits_of_log(x, sum.high), sum.low};
}

/* Within (2 + |y log(x)| / 16) eps. First powers and squares are correctly rounded. */
INLINE vreal pow_real(vreal x, vreal y) {
    vreal size = abs_real(x);
    Wide logarithm = wide_log(size), exponent = wide_product(y, logarithm.high);
    vreal low = fma_real(y, logarithm.low, exponent.low);
    low = SELECT(abs_real(exponent.high) < splat(EXPONENT_BIAS), low, splat(0));
    vreal power = SELECT((y == 0) | (size == 1), splat(1), exp_of_sum(exponent.high, low));
    power = SELECT(y == 2, x * x, SELECT(y == 1, size, power));

    vmask is_whole = floor_real(y) == y;
    vmask is_odd = is_whole & (floor_real(y * splat(0.5)) * 2 != y);
    vmask is_undefined = (x < 0) & (size <= REAL_MAX) & ~is_whole;
    return SELECT(is_undefined, splat(NAN), flip_sign(power, sign_bit(x) & (vunsigned)is_odd));
}
