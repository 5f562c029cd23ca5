/* Products, lane by lane, in a computed type: float32, float64, int32 or int64. Integers wrap. The
 * factors of an int64 product are the low words of their lanes. */
#pragma once

#include "simd/lanes.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* The first words of int32, as factors of int64. Any other type needs no change. */
INLINE vbits factors_from_words(DType computed, vbits words) {
    return computed == I64 ? permute_words(words, word_indices() >> 1) : words;
}

/* The first `count` elements. */
INLINE vbits load_factors(DType computed, DType dtype, const char *source, ptrdiff_t count) {
    return factors_from_words(computed,
                              load_lanes(computed == I64 ? I32 : computed, dtype, source, count));
}

INLINE_LATE vbits add_in(DType computed, vbits a, vbits b) {
    switch (computed) {
    case F32: return (vbits)((vf32)a + (vf32)b);
    case F64: return (vbits)((vf64)a + (vf64)b);
    case I32: return (vbits)((vu32)a + (vu32)b);
    default: return (vbits)((vu64)a + (vu64)b);
    }
}

INLINE vbits multiply_in(DType computed, vbits a, vbits b) {
    switch (computed) {
    case F32: return (vbits)((vf32)a * (vf32)b);
    case F64: return (vbits)((vf64)a * (vf64)b);
    case I32: return (vbits)((vu32)a * (vu32)b);
    default: return (vbits)multiply_low_words((vi64)a, (vi64)b);
    }
}

INLINE vbits add_product(DType computed, vbits sums, vbits a, vbits b) {
    switch (computed) {
    case F32: return (vbits)fma_f32((vf32)a, (vf32)b, (vf32)sums);
    case F64: return (vbits)fma_f64((vf64)a, (vf64)b, (vf64)sums);
    default: return add_in(computed, sums, multiply_in(computed, a, b));
    }
}

/* x86 multiplies words within the range of int16 much faster, but adds the product of their high
 * halves, so those of one side must be cleared. */
INLINE vbits short_factors(vbits words) {
#if defined(X86) || defined(__SSE2__)
    return words & 0xffff;
#else
    return words;
#endif
}

/* add_product in int32, for factors within the range of int16. `b` comes from short_factors. */
INLINE vbits add_short_product(vbits sums, vbits a, vbits b) {
#if defined(WITH_DOT) && VECTOR_BYTES == 64
    return (vbits)_mm512_dpwssd_epi32((Whole)sums, (Whole)a, (Whole)b);
#elif defined(WITH_DOT) && VECTOR_BYTES == 32
    return (vbits)_mm256_dpwssd_avx_epi32((Whole)sums, (Whole)a, (Whole)b);
#elif defined(X86)
    return add_in(I32, sums, ON_INTEGERS(vbits, madd_epi16, a, b));
#elif defined(__SSE2__)
    return add_in(I32, sums, (vbits)_mm_madd_epi16((__m128i)a, (__m128i)b));
#else
    return add_product(I32, sums, a, b);
#endif
}
