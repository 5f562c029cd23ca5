/* AVX-512 for a CPU that has only AVX2: SIMDe, and the intrinsics that it lacks. For tests only. */
#pragma once

#include_next <immintrin.h>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <string.h>

#define VECTOR_OF(type, count) type __attribute__((vector_size(sizeof(type) * (count))))
#define CONVERT_EACH(Result, to, from, count, v)                                                   \
    ((Result) __builtin_convertvector((VECTOR_OF(from, count))(v), VECTOR_OF(to, count)))

#define _mm512_cvtepi8_epi32(v) CONVERT_EACH(__m512i, int32_t, int8_t, 16, v)
#define _mm512_cvtepu8_epi32(v) CONVERT_EACH(__m512i, int32_t, uint8_t, 16, v)
#define _mm512_cvtepi16_epi32(v) CONVERT_EACH(__m512i, int32_t, int16_t, 16, v)
#define _mm512_cvtepu16_epi32(v) CONVERT_EACH(__m512i, int32_t, uint16_t, 16, v)
#define _mm512_cvtepi32_epi8(v) CONVERT_EACH(__m128i, uint8_t, uint32_t, 16, v)
#define _mm512_cvtepi32_epi16(v) CONVERT_EACH(__m256i, uint16_t, uint32_t, 16, v)
#define _mm512_cvtps_pd(v) CONVERT_EACH(__m512d, double, float, 8, v)
#define _mm512_cvtpd_ps(v) CONVERT_EACH(__m256, float, double, 8, v)
#define _mm512_cvtph_ps(v) CONVERT_EACH(__m512, float, _Float16, 16, v)
#define _mm512_cvtps_ph(v, nearest) CONVERT_EACH(__m256i, _Float16, float, 16, v)

#define _mm512_maskz_loadu_epi8 load_masked_bytes
static inline __m512i load_masked_bytes(uint64_t mask, const char *source) {
    VECTOR_OF(char, 64) bytes = {0};
    for (; mask; mask &= mask - 1)
        bytes[__builtin_ctzll(mask)] = source[__builtin_ctzll(mask)];
    return (__m512i)bytes;
}

#define _mm512_mask_storeu_epi8 store_masked_bytes
static inline void store_masked_bytes(char *target, uint64_t mask, __m512i v) {
    for (; mask; mask &= mask - 1)
        target[__builtin_ctzll(mask)] = ((VECTOR_OF(char, 64))v)[__builtin_ctzll(mask)];
}

/* The instruction faults on an address that is not aligned. */
#define _mm512_stream_si512 store_aligned
static inline void store_aligned(void *target, __m512i v) {
    if ((uintptr_t)target % sizeof v)
        __builtin_trap();
    memcpy(target, &v, sizeof v);
}

/* Debian 12's SIMDe gives this alias the parameters of the masked one. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16
