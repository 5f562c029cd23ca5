/* Changes of an integer lane's width, beyond those that loads and stores make. */
#pragma once

#include "simd/simd.h"

/* The first words, as int64. */
INLINE vi64 widen_i32(vi32 v) {
#ifdef X86
    return (vi64)X86(cvtepi32_epi64)(LOW_HALF(v));
#else
    return (vi64){v[0], v[1]};
#endif
}

/* Its inverse, which truncates and leaves the rest of the vector unspecified. */
INLINE vi32 narrow_to_32(vi64 v) {
    return permute_words((vbits)v, word_indices() * 2);
}

/* The words of four vectors, in order, each limited to the range of int8. */
INLINE vbits saturate_to_i8(const vi32 words[4]) {
#ifdef X86
    /* Packing works within 16 bytes, so a word permutation restores the order. */
    vbits packed =
        ON_INTEGERS(vbits, packs_epi16, ON_INTEGERS(vbits, packs_epi32, words[0], words[1]),
                    ON_INTEGERS(vbits, packs_epi32, words[2], words[3]));
    return permute_words(packed, word_indices() % (WORDS / 4) * 4 + word_indices() / (WORDS / 4));
#elif defined(__ARM_NEON) && defined(HAS_CONVERSIONS)
    int16x8_t low = vqmovn_high_s32(vqmovn_s32((int32x4_t)words[0]), (int32x4_t)words[1]);
    int16x8_t high = vqmovn_high_s32(vqmovn_s32((int32x4_t)words[2]), (int32x4_t)words[3]);
    return (vbits)vqmovn_high_s16(vqmovn_s16(low), high);
#else
    vbits packed = {0};
    FOR_EACH_OF (part, 4)
        packed[part] = narrow_to_8(
            min_i32(max_i32(words[part], SPLAT(vi32, INT8_MIN)), SPLAT(vi32, INT8_MAX)))[0];
    return packed;
#endif
}
