/* Reading a table at an index in each lane. */
#pragma once

#include "simd/simd.h"

#if VECTOR_BYTES == 64
/* From `count` 16-bit entries, a power of 2 from 64 to 512; higher bits of an index are ignored.
 * Each permutation reads 64 entries, and each further bit chooses between two results. */
INLINE vu16 look_up_shorts(const char *table, int count, vu16 indices) {
    Whole found[8];
    FOR_EACH_OF (part, count / 64)
        found[part] =
            _mm512_permutex2var_epi16((Whole)load_vector(table + 128L * part), (Whole)indices,
                                      (Whole)load_vector(table + 128L * part + 64));
    FOR_EACH_OF (bit, 3) {
        __mmask32 is_odd =
            _mm512_test_epi16_mask((Whole)indices, _mm512_set1_epi16((short)(64 << bit)));
        FOR_EACH_OF (part, count / 128 >> bit)
            found[part] = _mm512_mask_blend_epi16(is_odd, found[2L * part], found[2L * part + 1]);
    }
    return (vu16)found[0];
}
#endif

/* Each byte picks one of a table's 256. */
INLINE vu8 look_up_bytes(const char *table, vu8 indices) {
#if VECTOR_BYTES == 64
    /* The narrowest permutation is of 16 bits, so even and odd bytes each find their pair. */
    vu16 found[2];
    FOR_EACH_OF (odd, 2) {
        vu16 index = (vu16)indices >> 8 * odd;
        found[odd] = look_up_shorts(table, 128, index >> 1) >> (index << 3 & 8);
    }
    return (vu8)((found[0] & 0xff) | found[1] << 8);
#elif VECTOR_BYTES == 32
    /* A shuffle reads 16 entries, and gives 0 for an index that has saturated to its top bit. */
    vu8 found = {0};
    FOR_EACH_OF (part, 16) {
        Whole entries = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table + part));
        found |= ON_INTEGERS(vu8, shuffle_epi8, entries,
                             ON_INTEGERS(vu8, adds_epu8, indices, _mm256_set1_epi8(0x70)));
        indices -= 16;
    }
    return found;
#elif defined(__ARM_NEON) && defined(HAS_CONVERSIONS)
    uint8x16_t found = vdupq_n_u8(0);
    FOR_EACH_OF (part, 4) {
        found = vqtbx4q_u8(found, vld1q_u8_x4((const uint8_t *)table + 64L * part),
                           (uint8x16_t)indices);
        indices -= 64;
    }
    return (vu8)found;
#else
    vu8 found = {0};
    FOR_EACH_OF (lane, VECTOR_BYTES)
        found[lane] = (uint8_t)table[indices[lane]];
    return found;
#endif
}

/* Of 513 entries of 16 bits, each word gets the one at its index, and above it the next. */
INLINE vi32 look_up_pairs(const char *table, vi32 indices) {
#if VECTOR_BYTES == 64
    /* Several times faster than a gather. */
    uint16_t last;
    memcpy(&last, table + 512 * sizeof last, sizeof last);
    vu16 both = (vu16)(indices | (indices + 1) << 16);
    return (vi32)SELECT(both == 512, SPLAT(vu16, last), look_up_shorts(table, 512, both));
#elif VECTOR_BYTES == 32
    return (vi32)_mm256_i32gather_epi32((const int *)table, (Whole)indices, 2);
#else
    vi32 found = {0};
    FOR_EACH_OF (lane, WORDS) {
        int32_t pair;
        memcpy(&pair, table + 2L * indices[lane], sizeof pair);
        found[lane] = pair;
    }
    return found;
#endif
}
