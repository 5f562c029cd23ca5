/* Exact dot products of int8, each within a word. Without an instruction for them (-DWITH_DOT),
 * both sides are widened to 16 bits, since x86's older multiplication of bytes saturates. */
#pragma once

#include "simd/simd.h"

/* A word holds DOT_DEPTH factors. x86 wants its inputs unsigned, so they have DOT_OFFSET added. */
#if !defined(WITH_DOT)
enum { DOT_DEPTH = 2, DOT_OFFSET = 0 };
#elif defined(__x86_64__)
enum { DOT_DEPTH = 4, DOT_OFFSET = 128 };
#else
enum { DOT_DEPTH = 4, DOT_OFFSET = 0 };
#endif

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* The first DOT_DEPTH * WORDS bytes, as `dot` takes its factors. */
INLINE vbits dot_factors(vbits bytes) {
#if defined(WITH_DOT)
    return bytes;
#elif defined(X86)
    return (vbits)X86(cvtepi8_epi16)(LOW_HALF(bytes));
#else
    vi8 v = (vi8)bytes;
    vi8 doubled = __builtin_shufflevector(v, v, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
    return (vbits)((vi16)doubled >> 8);
#endif
}

/* Adds the products of each word's inputs and weights to its sum, which may wrap. */
INLINE vbits dot(vbits sums, vbits inputs, vbits weights) {
#if defined(WITH_DOT) && VECTOR_BYTES == 64
    return (vbits)_mm512_dpbusd_epi32((Whole)sums, (Whole)inputs, (Whole)weights);
#elif defined(WITH_DOT) && VECTOR_BYTES == 32
    return (vbits)_mm256_dpbusd_avx_epi32((Whole)sums, (Whole)inputs, (Whole)weights);
#elif defined(WITH_DOT)
    return (vbits)vdotq_s32((int32x4_t)sums, (int8x16_t)inputs, (int8x16_t)weights);
#elif defined(X86)
    return (vbits)((vu32)sums + ON_INTEGERS(vu32, madd_epi16, inputs, weights));
#elif defined(__SSE2__)
    return (vbits)((vu32)sums + (vu32)_mm_madd_epi16((__m128i)inputs, (__m128i)weights));
#elif defined(__ARM_NEON) && defined(HAS_CONVERSIONS)
    return (vbits)vpadalq_s16((int32x4_t)sums, vmulq_s16((int16x8_t)inputs, (int16x8_t)weights));
#else
    vi32 products = (vi32)((vi16)inputs * (vi16)weights); /* each fits in 16 bits */
    return (vbits)((vu32)sums + (vu32)(((vi32)((vu32)products << 16) >> 16) + (products >> 16)));
#endif
}
