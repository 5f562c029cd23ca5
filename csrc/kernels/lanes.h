/* Loads and stores between a storage dtype and the lane type that it is computed in. These are the
 * only places where a kernel looks at the storage dtype. */
#pragma once

#include "kernels/counts.h"
#include "kernels/dtype.h"
#include "simd/simd.h"

enum { CACHE_LINE_BYTES = 64 };

INLINE ptrdiff_t lanes_of(DType lane) {
    return VECTOR_BYTES / size_of(lane);
}

/* Every lane holds the element at `source`. */
INLINE vbits load_repeated(DType dtype, const void *source) {
    uint64_t bits = 0;
    memcpy(&bits, source, size_of(dtype));
    switch (size_of(dtype)) {
    case 1: return (vbits)SPLAT(vu8, (uint8_t)bits);
    case 2: return (vbits)SPLAT(vu16, (uint16_t)bits);
    case 4: return (vbits)SPLAT(vu32, (uint32_t)bits);
    default: return (vbits)SPLAT(vu64, bits);
    }
}

/* From a dtype of up to 32 bits to float32 or int32 lanes. */
INLINE vbits load_words(DType dtype, const char *source, ptrdiff_t count) {
    switch (dtype) {
    case F16: return (vbits)widen_f16(load_bytes(source, count * 2));
    case BF16: return (vbits)((vu32)widen_u16(load_bytes(source, count * 2)) << 16);
    case I8: return widen_i8(load_bytes(source, count));
    case BOOL:
    case U8: return widen_u8(load_bytes(source, count));
    case I16: return widen_i16(load_bytes(source, count * 2));
    case U16: return widen_u16(load_bytes(source, count * 2));
    default: return load_bytes(source, count * 4);
    }
}

INLINE vbits load_doubles_as_floats(const char *source, ptrdiff_t count) {
    ptrdiff_t half = WORDS / 2, first = smaller(count, half);
    vbits low = narrow_to_f32((vf64)load_bytes(source, first * 8));
    vbits high = narrow_to_f32((vf64)load_bytes(source + first * 8, (count - first) * 8));
    return SELECT(word_indices() < WORDS / 2, low, permute_words(high, word_indices() - WORDS / 2));
}

/* The first `count` lanes; the others are unspecified. Floats go to float lanes and integers to
 * int32 lanes, unless the two types are the same. */
INLINE vbits load_lanes(DType lane, DType dtype, const char *source, ptrdiff_t count) {
    if (lane == dtype)
        return load_bytes(source, count * size_of(lane));
    if (dtype == F64)
        return load_doubles_as_floats(source, count);
    vbits words = !is_float(lane) ? load_words(dtype, source, count)
                  : dtype == BF16 ? load_words(BF16, source, count)
                  : dtype == F16  ? load_words(F16, source, count)
                                  : load_words(F32, source, count);
    return lane == F64 ? (vbits)widen_f32(words) : words;
}

INLINE vbits narrow_to_bf16(vf32 v) {
    vu32 bits = (vu32)v;
    vu32 rounded = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    /* Rounding could carry a NaN's payload into its sign; all ones is a NaN too. */
    return narrow_to_16((vi32)rounded | (v != v));
}

/* Floats are rounded; integers must fit. Only 32-bit lanes can be stored narrower. */
INLINE void store_lanes(DType lane, DType dtype, char *target, vbits v, ptrdiff_t count) {
    if (size_of(lane) == size_of(dtype))
        store_bytes(target, v, count * size_of(lane));
    else if (dtype == F16)
        store_bytes(target, narrow_to_f16((vf32)v), count * 2);
    else if (dtype == BF16)
        store_bytes(target, narrow_to_bf16((vf32)v), count * 2);
    else if (size_of(dtype) == 2)
        store_bytes(target, narrow_to_16(v), count * 2);
    else
        store_bytes(target, narrow_to_8(v), count);
}

/* All ones in the first `count` lanes. */
INLINE vbits first_lanes(DType lane, ptrdiff_t count) {
    if (size_of(lane) >= 4)
        return word_indices() < (int32_t)(count * size_of(lane) / 4);
    vu8 byte_indices = (vu8)(word_indices() * 0x04040404 + 0x03020100);
    return (vbits)(byte_indices < (uint8_t)(count * size_of(lane)));
}

/* As the primitives: a NaN or a tie gives b. */
#define DEFINE_ON_LANES(name)                                                                      \
    INLINE vbits name##_lanes(DType lane, vbits a, vbits b) {                                      \
        switch (lane) {                                                                            \
        case F32: return (vbits)name##_f32((vf32)a, (vf32)b);                                      \
        case F64: return (vbits)name##_f64((vf64)a, (vf64)b);                                      \
        case I8: return (vbits)name##_i8((vi8)a, (vi8)b);                                          \
        case U8: return (vbits)name##_u8((vu8)a, (vu8)b);                                          \
        case I16: return (vbits)name##_i16((vi16)a, (vi16)b);                                      \
        case U16: return (vbits)name##_u16((vu16)a, (vu16)b);                                      \
        case I32: return (vbits)name##_i32(a, b);                                                  \
        case U32: return (vbits)name##_u32((vu32)a, (vu32)b);                                      \
        case I64: return (vbits)name##_i64((vi64)a, (vi64)b);                                      \
        default: return (vbits)name##_u64((vu64)a, (vu64)b);                                       \
        }                                                                                          \
    }
DEFINE_ON_LANES(min)
DEFINE_ON_LANES(max)

/* All ones in the lanes that hold a NaN. */
INLINE vbits nan_lanes(DType lane, vbits v) {
    switch (lane) {
    case F16: return (vbits)(((vi16)v & 0x7fff) > 0x7c00);
    case BF16: return (vbits)(((vi16)v & 0x7fff) > 0x7f80);
    case F32: return (vf32)v != (vf32)v;
    case F64: return (vbits)((vf64)v != (vf64)v);
    default: return (vbits){0};
    }
}
