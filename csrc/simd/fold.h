/* Reductions within a vector.
 *
 * The lanes are cut into groups of `positions * spacing`. Within a group, the lanes that are a
 * multiple of `spacing` apart are reduced together, and each of them receives the result. So one
 * vector can hold several short rows, or several pixels of a few channels. */
#pragma once

#include "simd/lanes.h"

enum { MAX_FOLD_STEPS = 4 };

typedef struct {
    int steps;
    vi32 partner[MAX_FOLD_STEPS]; /* the word to combine with; the word itself if there is none */
    vi32 paired[MAX_FOLD_STEPS];
    vi32 leader; /* the word that ends up with the result */
} Fold;

/* For small numbers, where a float division is exact enough and much quicker. */
INLINE vi32 divide_words(vi32 dividends, ptrdiff_t divisor) {
    vf32 centred = __builtin_convertvector(dividends, vf32) + 0.5F;
    return __builtin_convertvector(centred * (1.0F / (float)divisor), vi32);
}

INLINE void fold_prepare(Fold *fold, DType lane, ptrdiff_t positions, ptrdiff_t spacing) {
    int32_t gap = (int32_t)(spacing * size_of(lane) / 4), count = (int32_t)positions;
    vi32 word = word_indices(), slot = divide_words(word, gap);
    vi32 position = slot - divide_words(slot, count) * count;
    fold->leader = word - position * gap;
    fold->steps = 0;
    UNROLL
    for (int step = 0; step < MAX_FOLD_STEPS; step++) {
        fold->steps += 1 << step < count;
        fold->paired[step] = position + (1 << step) < count;
        fold->partner[step] = word + (fold->paired[step] & gap << step);
    }
}

INLINE vbits add_lanes(DType lane, vbits a, vbits b) {
    switch (lane) {
    case F32: return (vbits)((vf32)a + (vf32)b);
    case F64: return (vbits)((vf64)a + (vf64)b);
    default: return (vbits)((vu32)a + (vu32)b);
    }
}

typedef enum {
    SUM,
    MAXIMUM,              /* what a NaN does is unspecified */
    MAXIMUM_PROPAGATING,  /* NaN if either is */
    MAXIMUM_IGNORING_NAN, /* NaN if both are */
} Reduction;

INLINE vbits combine(Reduction reduction, DType lane, vbits a, vbits b) {
    switch (reduction) {
    case SUM: return add_lanes(lane, a, b);
    case MAXIMUM: return max_lanes(lane, a, b);
    case MAXIMUM_PROPAGATING: return max_lanes(lane, a, b) | nan_lanes(lane, a);
    default: return SELECT(nan_lanes(lane, b), a, max_lanes(lane, a, b));
    }
}

/* Folds each of `count` vectors. */
INLINE void fold_lanes(const Fold *fold, Reduction reduction, DType lane, vbits *v, int count) {
    if (!fold->steps)
        return;
    UNROLL
    for (int step = 0; step < MAX_FOLD_STEPS; step++) {
        if (1 << step >= lanes_of(lane) || step == fold->steps)
            break;
        FOR_EACH_OF (index, count) {
            vbits partner = permute_words(v[index], fold->partner[step]);
            v[index] = combine(reduction, lane, v[index],
                               reduction == SUM ? partner & fold->paired[step] : partner);
        }
    }
    FOR_EACH_OF (index, count)
        v[index] = permute_words(v[index], fold->leader);
}
