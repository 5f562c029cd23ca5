/* TOSA's cast. Elements pass through int32 or float32, or through float64 if a side has that. */
#include "engine/stream_loops.h"
#include "families/elementwise/kernels/cast.h"
#include "simd/widths.h"

/* In a sum with one of these, a smaller number is rounded to an integer, which is the low bits. */
#define ROUNDER_32 0x1.8p23F
#define ROUNDER_64 0x1.8p52

/* Where float32 cannot hold an integer, rounding to odd first keeps a later rounding to bfloat16
 * from being the second. */
INLINE vi32 fit_in_float(vi32 x) {
    return SELECT((vu32)x + (1U << 24) > 1U << 25, (x | (((x & 0xff) + 0xff) & 0x100)) & ~0xff, x);
}

INLINE vbits from_integers(DType to, vi32 x) {
    if (to == F64)
        return (vbits)((vf64)(widen_i32(x) + (vi64)SPLAT(vf64, ROUNDER_64)) - ROUNDER_64);
    if (is_float(to))
        return (vbits) __builtin_convertvector(to == BF16 ? fit_in_float(x) : x, vf32);
    return to == BOOL ? -(x != 0) : x;
}

INLINE vi32 round_to_i32(vf32 x) {
    vf32 within = min_f32(max_f32(x, SPLAT(vf32, -0x1p31F)), SPLAT(vf32, 0x1.fffffep30F));
    /* From 2^23 on, every float32 is an integer already. */
    vi32 is_small = (vf32)((vi32)x & INT32_MAX) < 0x1p23F;
    vf32 rounder = (vf32)((((vi32)x & INT32_MIN) | (vi32)SPLAT(vf32, 0x1p23F)) & is_small);
    return __builtin_convertvector(within + rounder - rounder, vi32) | ((x >= 0x1p31F) & INT32_MAX);
}

INLINE vbits from_floats(DType to, vf32 x) {
    if (is_float(to))
        return to == F64 ? (vbits)widen_f32((vbits)x) : (vbits)x;
    x = (vf32)((vbits)x & ~nan_lanes(F32, (vbits)x));
    if (to == I32)
        return round_to_i32(x);
    float highest = to == I8 ? INT8_MAX : INT16_MAX;
    return (vbits)(min_f32(max_f32(x, SPLAT(vf32, -highest - 1)), SPLAT(vf32, highest)) +
                   ROUNDER_32);
}

/* Rounds to odd at 13 bits of fraction, so that a later rounding to a 16-bit float is as if it were
 * the only one. Even as a subnormal, float32 holds those bits wherever bfloat16 is not 0. */
INLINE vbits narrow_to_odd_f32(vf64 x) {
    const int64_t low = (INT64_C(1) << (52 - 13)) - 1;
    vi64 bits = (vi64)x;
    return narrow_to_f32((vf64)((bits | (((bits & low) + low) & (low + 1))) & ~low));
}

INLINE vbits from_doubles(DType to, vf64 x) {
    if (is_float(to))
        return to == F32 ? narrow_to_f32(x) : narrow_to_odd_f32(x);
    x = (vf64)((vbits)x & ~nan_lanes(F64, (vbits)x));
    double highest = to == I8 ? INT8_MAX : to == I16 ? INT16_MAX : INT32_MAX;
    x = min_f64(max_f64(x, SPLAT(vf64, -highest - 1)), SPLAT(vf64, highest));
    return narrow_to_32((vi64)(x + ROUNDER_64));
}

/* The type in which a dtype is loaded, and from which it is stored. */
INLINE DType held_as(DType dtype) {
    return is_float(dtype) ? real_type(dtype) : I32;
}

INLINE void cast_row(DType from, DType to, const Streams *streams) {
    const char *input = streams->data[CAST_INPUT];
    char *result = streams->data[CAST_RESULT];
    bool bypass_cache = streams->bypass_cache;
    FOR_EACH_VECTOR(*streams, to, from == F64 || to == F64 ? WORDS / 2 : WORDS, {
        vbits x = load_lanes(held_as(from), from, input + index * size_of(from), count);
        vbits y = from == F64  ? from_doubles(to, (vf64)x)
                  : from < F64 ? from_floats(to, (vf32)x)
                               : from_integers(to, from == BOOL ? -(x != 0) : x);
        store_or_stream(held_as(to), to, result + index * size_of(to), y, count, bypass_cache);
    });
}

#define CASE_OF_PAIR(from, to)                                                                     \
    case (from) * DTYPE_COUNT + (to):                                                              \
        if (CASTS_OF(from) & DTYPE(to))                                                            \
            cast_row(from, to, &streams);                                                          \
        break;

/* clang-format off */
#define CASES_FROM(from)                                                                           \
    CASE_OF_PAIR(from, F16) CASE_OF_PAIR(from, BF16) CASE_OF_PAIR(from, F32)                       \
    CASE_OF_PAIR(from, F64) CASE_OF_PAIR(from, I8) CASE_OF_PAIR(from, I16)                         \
    CASE_OF_PAIR(from, I32) CASE_OF_PAIR(from, BOOL)

void KERNEL(cast)(const void *parameters, const Streams *first) {
    const Cast *cast = parameters;
    Streams streams = *first;
    FOR_EACH_ROW (streams)
        switch (cast->from * DTYPE_COUNT + cast->to) {
        CASES_FROM(F16) CASES_FROM(BF16) CASES_FROM(F32) CASES_FROM(F64)
        CASES_FROM(I8) CASES_FROM(I16) CASES_FROM(I32) CASES_FROM(BOOL)
        default: break;
        }
}
/* clang-format on */
