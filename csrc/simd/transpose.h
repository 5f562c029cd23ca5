/* Transposes a square of words in registers. */
#pragma once

#include "simd/simd.h"

#define ZIP_2(first) (first), (first) + WORDS, (first) + 1, (first) + 1 + WORDS
#define ZIP_4(first) ZIP_2(first), ZIP_2((first) + 2)
#if VECTOR_BYTES == 64
#define ZIP_HALF(first) ZIP_4(first), ZIP_4((first) + 4)
#elif VECTOR_BYTES == 32
#define ZIP_HALF ZIP_4
#else
#define ZIP_HALF ZIP_2
#endif

/* Each round interleaves the upper rows with the lower, which moves one bit of a word's index from
 * its row to its column, and one the other way. */
INLINE void transpose_words(vbits rows[WORDS]) {
    FOR_EACH_OF (round, __builtin_ctz(WORDS)) {
        vbits zipped[WORDS / 2][2];
        FOR_EACH_OF (row, WORDS / 2) {
            vbits upper = rows[row], lower = rows[row + WORDS / 2];
            zipped[row][0] = __builtin_shufflevector(upper, lower, ZIP_HALF(0));
            zipped[row][1] = __builtin_shufflevector(upper, lower, ZIP_HALF(WORDS / 2));
        }
        FOR_EACH_OF (row, WORDS)
            rows[row] = zipped[row / 2][row % 2];
    }
}
