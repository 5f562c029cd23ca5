/* What AVX2 and AVX-512 spell alike. X86(name) adds the prefix, Whole is the integer vector,
 * and LOW_HALF and LOW_QUARTER cut one down. */
#pragma once

#define HAS_FMA 1
#define fma_f32(a, b, c) X86(fmadd_ps)(a, b, c)
#define fma_f64(a, b, c) X86(fmadd_pd)(a, b, c)
#define sqrt_f32(a) X86(sqrt_ps)(a)
#define sqrt_f64(a) X86(sqrt_pd)(a)

#define ON_INTEGERS(type, name, a, b) ((type)X86(name)((Whole)(a), (Whole)(b)))

#define HAS_MIN_MAX 1
#define min_f32(a, b) X86(min_ps)(a, b)
#define max_f32(a, b) X86(max_ps)(a, b)
#define min_f64(a, b) X86(min_pd)(a, b)
#define max_f64(a, b) X86(max_pd)(a, b)
#define min_i8(a, b) ON_INTEGERS(vi8, min_epi8, a, b)
#define max_i8(a, b) ON_INTEGERS(vi8, max_epi8, a, b)
#define min_u8(a, b) ON_INTEGERS(vu8, min_epu8, a, b)
#define max_u8(a, b) ON_INTEGERS(vu8, max_epu8, a, b)
#define min_i16(a, b) ON_INTEGERS(vi16, min_epi16, a, b)
#define max_i16(a, b) ON_INTEGERS(vi16, max_epi16, a, b)
#define min_u16(a, b) ON_INTEGERS(vu16, min_epu16, a, b)
#define max_u16(a, b) ON_INTEGERS(vu16, max_epu16, a, b)
#define min_i32(a, b) ON_INTEGERS(vi32, min_epi32, a, b)
#define max_i32(a, b) ON_INTEGERS(vi32, max_epi32, a, b)
#define min_u32(a, b) ON_INTEGERS(vu32, min_epu32, a, b)
#define max_u32(a, b) ON_INTEGERS(vu32, max_epu32, a, b)

#define multiply_low_words(a, b) ON_INTEGERS(vi64, mul_epi32, a, b)

#define HAS_CONVERSIONS 1
#define widen_i8(v) ((vi32)X86(cvtepi8_epi32)(LOW_QUARTER(v)))
#define widen_u8(v) ((vi32)X86(cvtepu8_epi32)(LOW_QUARTER(v)))
#define widen_i16(v) ((vi32)X86(cvtepi16_epi32)(LOW_HALF(v)))
#define widen_u16(v) ((vi32)X86(cvtepu16_epi32)(LOW_HALF(v)))
#define widen_f16(v) X86(cvtph_ps)(LOW_HALF(v))
#define widen_f32(v) X86(cvtps_pd)((HalfFloats)LOW_HALF(v))
#define narrow_to_f16(v) FROM_HALF(X86(cvtps_ph)(v, _MM_FROUND_TO_NEAREST_INT))
#define narrow_to_f32(v) FROM_HALF(X86(cvtpd_ps)(v))

#define stream_fence() _mm_sfence()
