/* AArch64 Advanced SIMD. Its own float minimum and maximum treat NaN and -0 otherwise than
 * portable.h demands, so those stay a compare and a select. */
#pragma once

#include <arm_neon.h>

#define VECTOR_BYTES 16
#include "simd/vector.h"

#define HAS_FMA 1
#define fma_f32(a, b, c) ((vf32)vfmaq_f32((float32x4_t)(c), (float32x4_t)(a), (float32x4_t)(b)))
#define fma_f64(a, b, c) ((vf64)vfmaq_f64((float64x2_t)(c), (float64x2_t)(a), (float64x2_t)(b)))
#define sqrt_f32(a) ((vf32)vsqrtq_f32((float32x4_t)(a)))
#define sqrt_f64(a) ((vf64)vsqrtq_f64((float64x2_t)(a)))

#define multiply_low_words(a, b)                                                                   \
    ((vi64)vmull_s32(vmovn_s64((int64x2_t)(a)), vmovn_s64((int64x2_t)(b))))

#define HAS_CONVERSIONS 1
#define widen_i16(v) ((vi32)vmovl_s16(vget_low_s16((int16x8_t)(v))))
#define widen_u16(v) ((vi32)vmovl_u16(vget_low_u16((uint16x8_t)(v))))
#define widen_i8(v) widen_i16(vmovl_s8(vget_low_s8((int8x16_t)(v))))
#define widen_u8(v) widen_u16(vmovl_u8(vget_low_u8((uint8x16_t)(v))))
#define widen_f16(v) ((vf32)vcvt_f32_f16(vget_low_f16((float16x8_t)(v))))
#define widen_f32(v) ((vf64)vcvt_f64_f32(vget_low_f32((float32x4_t)(v))))

#define FROM_HALF(v) ((vbits)vcombine_u32((uint32x2_t)(v), vdup_n_u32(0)))
#define narrow_to_16(v) FROM_HALF(vmovn_u32((uint32x4_t)(v)))
#define narrow_to_8(v) FROM_HALF(vmovn_u16((uint16x8_t)narrow_to_16(v)))
#define narrow_to_f16(v) FROM_HALF(vcvt_f16_f32((float32x4_t)(v)))
#define narrow_to_f32(v) FROM_HALF(vcvt_f32_f64((float64x2_t)(v)))

#define permute_words permute_words
INLINE vbits permute_words(vbits v, vi32 indices) {
    vu32 bytes = (vu32)(indices & 3) * 0x04040404U + 0x03020100U;
    return (vbits)vqtbl1q_u8((uint8x16_t)v, (uint8x16_t)bytes);
}
