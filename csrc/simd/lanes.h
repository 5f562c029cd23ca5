/* Loads and stores between a storage dtype and the type that it is computed in. These are the
 * only places where a kernel looks at the storage dtype. */
#pragma once

#include "base/counts.h"
#include "base/dtype.h"
#include "simd/simd.h"

INLINE ptrdiff_t lanes_of(DType computed) {
    return VECTOR_BYTES / size_of(computed);
}

/* The address need not be valid. */
INLINE void prefetch(uintptr_t address) {
    __builtin_prefetch((const void *)address); /* NOLINT(performance-no-int-to-ptr) */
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

/* The first lanes of a dtype of up to 32 bits, as float32 or int32. */
INLINE_LATE vbits widen_to_words(DType dtype, vbits v) {
    switch (dtype) {
    case F16: return (vbits)widen_f16(v);
    case BF16: return (vbits)((vu32)widen_u16(v) << 16);
    case I8: return widen_i8(v);
    case BOOL:
    case U8: return widen_u8(v);
    case I16: return widen_i16(v);
    case U16: return widen_u16(v);
    default: return v;
    }
}

/* The first `count` lanes; the others are unspecified. Only 32-bit lanes can be loaded from a
 * narrower dtype. */
INLINE vbits load_lanes(DType computed, DType dtype, const char *source, ptrdiff_t count) {
    vbits v = load_bytes(source, count * size_of(dtype));
    return computed == dtype ? v : widen_to_words(dtype, v);
}

INLINE vbits narrow_to_bf16(vf32 v) {
    vu32 bits = (vu32)v;
    vu32 rounded = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    /* Rounding could carry a NaN's payload into its sign; all ones is a NaN too. */
    return narrow_to_16((vi32)rounded | (v != v));
}

/* The inverse of widen_to_words. Floats are rounded; integers must fit. */
INLINE vbits narrow_words(DType dtype, vbits v) {
    return dtype == F16          ? narrow_to_f16((vf32)v)
           : dtype == BF16       ? narrow_to_bf16((vf32)v)
           : size_of(dtype) == 2 ? narrow_to_16(v)
           : size_of(dtype) == 1 ? narrow_to_8(v)
                                 : v;
}

INLINE void store_lanes(DType computed, DType dtype, char *target, vbits v, ptrdiff_t count) {
    store_bytes(target, computed == dtype ? v : narrow_words(dtype, v), count * size_of(dtype));
}

/* With `bypass_cache`, a whole and aligned vector may go past the cache; see stream_vector. */
INLINE void store_or_stream(DType computed, DType dtype, char *target, vbits v, ptrdiff_t count,
                            bool bypass_cache) {
    if (computed == dtype && __builtin_constant_p(count) && count == lanes_of(computed) &&
        bypass_cache && (uintptr_t)target % VECTOR_BYTES == 0)
        stream_vector(target, v);
    else
        store_lanes(computed, dtype, target, v, count);
}

/* All ones in the first `count` lanes. */
INLINE vbits first_lanes(DType computed, ptrdiff_t count) {
    if (size_of(computed) >= 4)
        return word_indices() < (int32_t)(count * size_of(computed) / 4);
    vu8 byte_indices = (vu8)(word_indices() * 0x04040404 + 0x03020100);
    return (vbits)(byte_indices < (uint8_t)(count * size_of(computed)));
}

/* As the primitives: a NaN or a tie gives b. */
#define DEFINE_ON_LANES(name)                                                                      \
    INLINE_LATE vbits name##_lanes(DType computed, vbits a, vbits b) {                             \
        switch (computed) {                                                                        \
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
INLINE_LATE vbits nan_lanes(DType computed, vbits v) {
    switch (computed) {
    case F16: return (vbits)(((vi16)v & 0x7fff) > 0x7c00);
    case BF16:
        return (vbits)(((vi16)v & 0x7fff) > 0x7f80);
        /* NOLINTBEGIN(misc-redundant-expression) */
    case F32: return (vf32)v != (vf32)v;
    case F64:
        return (vbits)((vf64)v != (vf64)v);
        /* NOLINTEND(misc-redundant-expression) */
    default: return (vbits){0};
    }
}
