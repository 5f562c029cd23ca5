/* Every primitive in plain vector C, for targets that have not defined their own. */
#pragma once

#include "simd/pieces.h"

/* Whether kernels should have loops that only make them faster, at a cost in compile time. */
#ifndef IS_TUNED
#define IS_TUNED 1
#endif

/* `yes` where the mask's bits are set, `no` elsewhere. */
#define SELECT(mask, yes, no)                                                                      \
    ((__typeof__(no))(((mask) & (__typeof__(mask))(yes)) | (~(mask) & (__typeof__(mask))(no))))

/* The first `bytes` bytes of a vector. No memory past them is touched; the other lanes of a
 * load are unspecified. */
#ifndef load_bytes
NOINLINE vbits load_odd_bytes(const char *source, size_t bytes) {
    return (vbits)load_piece(source, bytes);
}

NOINLINE void store_odd_bytes(char *target, vbits v, size_t bytes) {
    store_piece(target, (Piece)v, bytes);
}

INLINE vbits load_bytes(const char *source, size_t bytes) {
    if (IS_FIXED(bytes, 16))
        return load_vector(source);
    if (!IS_FIXED(bytes, 2 | 4 | 8))
        return load_odd_bytes(source, bytes);
    uint64_t low = 0;
    memcpy(&low, source, bytes);
    return (vbits)(Piece){low, 0};
}

INLINE void store_bytes(char *target, vbits v, size_t bytes) {
    if (IS_FIXED(bytes, 16))
        store_vector(target, v);
    else if (IS_FIXED(bytes, 2 | 4 | 8))
        memcpy(target, &(uint64_t){((Piece)v)[0]}, bytes);
    else
        store_odd_bytes(target, v, bytes);
}
#endif

/* An aligned store that may bypass the cache. Other threads see it after stream_fence(). */
#ifndef stream_vector
#define stream_vector store_vector
#define stream_fence() ((void)0)
#endif

/* Word i of the result is word indices[i] % WORDS of v. */
#ifndef permute_words
INLINE vbits permute_words(vbits v, vi32 indices) {
    vbits result = {0};
    FOR_EACH_OF (word, WORDS)
        result[word] = v[indices[word] & (WORDS - 1)];
    return result;
}
#endif

/* Whether any bit is set. */
#ifndef any_set
INLINE bool any_set(vbits mask) {
    return (((Piece)mask)[0] | ((Piece)mask)[1]) != 0;
}
#endif

/* Only where they are one instruction each: look_up_x(low, high, indices) picks from the lanes of
 * two vectors by the low bits of each index, and scale_x(v, powers) is v * 2^floor(powers). */
#ifndef HAS_POWER_TABLES
#define HAS_POWER_TABLES 0
#endif

/* a * b + c, rounded once if HAS_FMA. */
#ifndef HAS_FMA
#define HAS_FMA 0
#define fma_f32(a, b, c) ((a) * (b) + (c))
#define fma_f64(a, b, c) ((a) * (b) + (c))
#endif

#ifndef sqrt_f32
INLINE vf32 sqrt_f32(vf32 v) {
    for (int lane = 0; lane < WORDS; lane++)
        v[lane] = __builtin_sqrtf(v[lane]);
    return v;
}

INLINE vf64 sqrt_f64(vf64 v) {
    for (int lane = 0; lane < WORDS / 2; lane++)
        v[lane] = __builtin_sqrt(v[lane]);
    return v;
}
#endif

/* min is `a < b ? a : b` and max is `a > b ? a : b`: a NaN or a tie gives b. */
#define DEFINE_MIN_MAX(type)                                                                       \
    INLINE v##type min_##type(v##type a, v##type b) {                                              \
        return SELECT(a < b, a, b);                                                                \
    }                                                                                              \
    INLINE v##type max_##type(v##type a, v##type b) {                                              \
        return SELECT(a > b, a, b);                                                                \
    }
#ifndef HAS_MIN_MAX
DEFINE_MIN_MAX(f32)
DEFINE_MIN_MAX(f64)
DEFINE_MIN_MAX(i8)
DEFINE_MIN_MAX(u8)
DEFINE_MIN_MAX(i16)
DEFINE_MIN_MAX(u16)
DEFINE_MIN_MAX(i32)
DEFINE_MIN_MAX(u32)
#endif
#ifndef HAS_MIN_MAX_64
DEFINE_MIN_MAX(i64)
DEFINE_MIN_MAX(u64)
#endif

/* The products of the low, signed words of each 64-bit lane. */
#ifndef multiply_low_words
INLINE vi64 multiply_low_words(vi64 a, vi64 b) {
    return ((vi64)((vu64)a << 32) >> 32) * ((vi64)((vu64)b << 32) >> 32);
}
#endif

/* widen_x converts the first lanes of type x to 32 bits (widen_f32: to 64). narrow_to_x is its
 * inverse, and leaves the rest of the vector unspecified. Integers are truncated; floats round to
 * nearest even. */
#ifndef HAS_CONVERSIONS
#define DEFINE_CONVERSION(name, Result, ToLanes, Argument, FromLanes, lanes)                       \
    INLINE Result name(Argument v) {                                                               \
        ToLanes result = {0};                                                                      \
        FOR_EACH_OF (lane, lanes)                                                                  \
            result[lane] = (__typeof__(result[0]))((FromLanes)v)[lane];                            \
        return (Result)result;                                                                     \
    }
DEFINE_CONVERSION(widen_i8, vi32, vi32, vbits, vi8, WORDS)
DEFINE_CONVERSION(widen_u8, vi32, vi32, vbits, vu8, WORDS)
DEFINE_CONVERSION(widen_i16, vi32, vi32, vbits, vi16, WORDS)
DEFINE_CONVERSION(widen_u16, vi32, vi32, vbits, vu16, WORDS)
DEFINE_CONVERSION(widen_f32, vf64, vf64, vbits, vf32, WORDS / 2)
DEFINE_CONVERSION(narrow_to_8, vbits, vu8, vi32, vi32, WORDS)
DEFINE_CONVERSION(narrow_to_16, vbits, vu16, vi32, vi32, WORDS)
DEFINE_CONVERSION(narrow_to_f32, vbits, vf32, vf64, vf64, WORDS / 2)

/* Neither float16 conversion computes with a float32 subnormal, so both survive flush-to-zero. */
enum { F16_REBIAS = (127 - 15) << 23 };

NOINLINE vf32 widen_f16(vbits v) {
    vi32 half = widen_u16(v), magnitude = half & 0x7fff;
    vi32 normal = (magnitude << 13) + F16_REBIAS + ((magnitude >= 0x7c00) & F16_REBIAS);
    vf32 subnormal = __builtin_convertvector(magnitude, vf32) * 0x1p-24F;
    return (vf32)(SELECT(magnitude < 0x400, subnormal, normal) | (vi32)((vu32)half >> 15 << 31));
}

NOINLINE vbits narrow_to_f16(vf32 v) {
    vi32 magnitude = (vi32)v & INT32_MAX;
    vi32 normal = (magnitude - F16_REBIAS + 0xfff + (magnitude >> 13 & 1)) >> 13;
    /* The last place of 0.5 is that of a float16 subnormal, so the addition rounds. */
    vi32 subnormal = (vi32)((vf32)magnitude + 0.5F) - 0x3f000000;
    vi32 special = 0x7c00 | ((v != v) & 0x200);
    vi32 half = SELECT(magnitude < 0x38800000, subnormal, normal);
    return narrow_to_16(SELECT(magnitude >= 0x47800000, special, half) | ((vi32)v >> 16 & 0x8000));
}
#endif
