/* Changes of an integer lane's width, beyond those that loads and stores make. */
#pragma once

#include "simd/simd.h"

/* The first words, as int64. */
INLINE vi64 widen_i32(vi32 v) {
    return (vi64)permute_words(v, word_indices() / 2) >> 32;
}

/* Its inverse, which truncates and leaves the rest of the vector unspecified. */
INLINE vi32 narrow_to_32(vi64 v) {
    return permute_words((vbits)v, word_indices() * 2);
}

/* The words of four vectors, in order, each as (word + bias) >> 1 limited to the range of int8. The
 * bias is small, and the arithmetic waits until packing has left half as many vectors. */
INLINE vbits halve_to_i8(const vi32 words[4], int16_t bias) {
#ifdef X86
    vi16 shorts[2];
    FOR_EACH_OF (half, 2) {
        vi16 packed = ON_INTEGERS(vi16, packs_epi32, words[2L * half], words[2L * half + 1]);
        shorts[half] = ON_INTEGERS(vi16, adds_epi16, packed, SPLAT(vi16, bias)) >> 1;
    }
    /* Packing works within 16 bytes, so a word permutation restores the order. */
    return permute_words(ON_INTEGERS(vbits, packs_epi16, shorts[0], shorts[1]),
                         word_indices() % (WORDS / 4) * 4 + word_indices() / (WORDS / 4));
#elif defined(__ARM_NEON) && defined(HAS_CONVERSIONS)
    int8x8_t bytes[2];
    FOR_EACH_OF (half, 2) {
        int16x8_t packed = vcombine_s16(vqmovn_s32((int32x4_t)words[2L * half]),
                                        vqmovn_s32((int32x4_t)words[2L * half + 1]));
        bytes[half] = vqshrn_n_s16(vqaddq_s16(packed, vdupq_n_s16(bias)), 1);
    }
    return (vbits)vcombine_s8(bytes[0], bytes[1]);
#else
    vbits packed = {0};
    FOR_EACH_OF (part, 4) {
        vi32 within = min_i32(max_i32(words[part], SPLAT(vi32, 2 * INT8_MIN - bias)),
                              SPLAT(vi32, 2 * INT8_MAX - bias));
        packed[part] = narrow_to_8((within + bias) >> 1)[0];
    }
    return packed;
#endif
}
