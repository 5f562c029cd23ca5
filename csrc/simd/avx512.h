/* AVX-512 F, BW, DQ and VL. */
#pragma once

#include <immintrin.h>

#define VECTOR_BYTES 64
#include "simd/vector.h"

#define X86(name) _mm512_##name
typedef __m512i Whole;
typedef __m256 HalfFloats;
#define LOW_HALF(v) _mm512_castsi512_si256((Whole)(v))
#define LOW_QUARTER(v) _mm512_castsi512_si128((Whole)(v))
#define FROM_HALF(v) ((vbits)_mm512_castsi256_si512((__m256i)(v)))
#define FROM_QUARTER(v) ((vbits)_mm512_castsi128_si512(v))
#include "simd/x86.h"

#define HAS_MIN_MAX_64 1
#define min_i64(a, b) ON_INTEGERS(vi64, min_epi64, a, b)
#define max_i64(a, b) ON_INTEGERS(vi64, max_epi64, a, b)
#define min_u64(a, b) ON_INTEGERS(vu64, min_epu64, a, b)
#define max_u64(a, b) ON_INTEGERS(vu64, max_epu64, a, b)

#define HAS_POWER_TABLES 1
#define look_up_f32(low, high, indices) _mm512_permutex2var_ps(low, (Whole)(indices), high)
#define look_up_f64(low, high, indices) _mm512_permutex2var_pd(low, (Whole)(indices), high)
#define scale_f32(v, powers) _mm512_scalef_ps(v, powers)
#define scale_f64(v, powers) _mm512_scalef_pd(v, powers)

#define any_set(mask) (_mm512_test_epi32_mask((Whole)(mask), (Whole)(mask)) != 0)

INLINE __mmask64 first_bytes(size_t bytes) {
    return _bzhi_u64(~UINT64_C(0), (unsigned)bytes);
}

INLINE_LATE vbits load_fixed(const char *source, size_t bytes) {
    switch (bytes) {
    case 64: return load_vector(source);
    case 32: return FROM_HALF(_mm256_loadu_si256((const __m256i *)source));
    default: return FROM_QUARTER(_mm_loadu_si128((const __m128i *)source));
    }
}

INLINE_LATE void store_fixed(char *target, vbits v, size_t bytes) {
    switch (bytes) {
    case 64: store_vector(target, v); break;
    case 32: _mm256_storeu_si256((__m256i *)target, LOW_HALF(v)); break;
    default: _mm_storeu_si128((__m128i *)target, LOW_QUARTER(v));
    }
}

#define load_bytes load_bytes
INLINE vbits load_bytes(const char *source, size_t bytes) {
    return IS_FIXED(bytes, 16 | 32 | 64)
               ? load_fixed(source, bytes)
               : (vbits)_mm512_maskz_loadu_epi8(first_bytes(bytes), source);
}

#define store_bytes store_bytes
INLINE void store_bytes(char *target, vbits v, size_t bytes) {
    if (IS_FIXED(bytes, 16 | 32 | 64))
        store_fixed(target, v, bytes);
    else
        _mm512_mask_storeu_epi8(target, first_bytes(bytes), (Whole)v);
}

#define stream_vector(target, v) _mm512_stream_si512((Whole *)(target), (Whole)(v))
#define permute_words(v, indices) ON_INTEGERS(vbits, permutexvar_epi32, indices, v)
#define narrow_to_16(v) FROM_HALF(_mm512_cvtepi32_epi16((Whole)(v)))
#define narrow_to_8(v) FROM_QUARTER(_mm512_cvtepi32_epi8((Whole)(v)))
