/* AVX2 with FMA and F16C. */
#pragma once

#include <immintrin.h>

#define VECTOR_BYTES 32
#include "simd/pieces.h"

#define X86(name) _mm256_##name
typedef __m256i Whole;
typedef __m128 HalfFloats;
#define LOW_HALF(v) _mm256_castsi256_si128((Whole)(v))
#define LOW_QUARTER(v) LOW_HALF(v)
#define FROM_HALF(v) ((vbits)_mm256_castsi128_si256((__m128i)(v)))
#include "simd/x86.h"

NOINLINE vbits load_odd_bytes(const char *source, size_t bytes) {
    if (bytes < 16)
        return (vbits)_mm256_zextsi128_si256((__m128i)load_piece(source, bytes));
    return (vbits)_mm256_set_m128i((__m128i)load_piece(source + 16, bytes - 16),
                                   (__m128i)load_piece(source, 16));
}

INLINE_LATE vbits load_fixed(const char *source, size_t bytes) {
    switch (bytes) {
    case 32: return load_vector(source);
    case 16: return FROM_HALF(_mm_loadu_si128((const __m128i *)source));
    default: return FROM_HALF(_mm_loadl_epi64((const __m128i *)source));
    }
}

#define load_bytes load_bytes
INLINE vbits load_bytes(const char *source, size_t bytes) {
    if (IS_FIXED(bytes, 8 | 16 | 32))
        return load_fixed(source, bytes);
    if (bytes % 4)
        return load_odd_bytes(source, bytes);
    return (vbits)_mm256_maskload_epi32((const int *)source,
                                        (Whole)(word_indices() < (int32_t)(bytes / 4)));
}

/* In pieces, since AMD's masked store is slower than the branches. */
NOINLINE void store_odd_bytes(char *target, vbits v, size_t bytes) {
    Piece rest = (Piece)LOW_HALF(v);
    if (bytes > 16) {
        store_piece(target, rest, 16);
        rest = (Piece)_mm256_extracti128_si256((Whole)v, 1);
        target += 16;
        bytes -= 16;
    }
    store_piece(target, rest, bytes);
}

INLINE_LATE void store_fixed(char *target, vbits v, size_t bytes) {
    if (bytes == 16)
        _mm_storeu_si128((__m128i *)target, LOW_HALF(v));
    else
        _mm_storel_epi64((__m128i *)target, LOW_HALF(v));
}

#define store_bytes store_bytes
INLINE void store_bytes(char *target, vbits v, size_t bytes) {
    if (bytes == 32)
        store_vector(target, v);
    else if (IS_FIXED(bytes, 8 | 16))
        store_fixed(target, v, bytes);
    else
        store_odd_bytes(target, v, bytes);
}

#define stream_vector(target, v) _mm256_stream_si256((Whole *)(target), (Whole)(v))
#define any_set(mask) (!_mm256_testz_si256((Whole)(mask), (Whole)(mask)))
#define permute_words(v, indices) ON_INTEGERS(vbits, permutevar8x32_epi32, v, indices)

/* Byte shuffles stay within a half, so a word permutation joins the halves. */
INLINE vbits narrow_to_16(vi32 v) {
    Whole picks = _mm256_set1_epi64x(0x0d0c090805040100);
    return permute_words(_mm256_shuffle_epi8((Whole)v, picks), ((vi32){0, 1, 4, 5}));
}

INLINE vbits narrow_to_8(vi32 v) {
    Whole picks = _mm256_set1_epi32(0x0c080400);
    return permute_words(_mm256_shuffle_epi8((Whole)v, picks), ((vi32){0, 4}));
}
