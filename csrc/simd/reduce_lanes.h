/* Reductions within a vector.
 *
 * The lanes are cut into groups of `positions * spacing`. Within a group, the lanes that are a
 * multiple of `spacing` apart are reduced together, and each of them receives the result. So one
 * vector can hold several short rows, or several pixels of a few channels. */
#pragma once

#include "simd/lanes.h"

enum { MAX_TREE_LEVELS = 4 };

/* Each level combines pairs of words, twice as far apart as the level before. */
typedef struct {
    int levels;
    vi32 partner[MAX_TREE_LEVELS]; /* the word to combine with; the word itself if there is none */
    vi32 paired[MAX_TREE_LEVELS];
    vi32 leader; /* the word that ends up with the result */
} ReductionTree;

/* For small numbers, where a float division is exact enough and much quicker. */
INLINE vi32 divide_words(vi32 dividends, ptrdiff_t divisor) {
    vf32 centred = __builtin_convertvector(dividends, vf32) + 0.5F;
    return __builtin_convertvector(centred * (1.0F / (float)divisor), vi32);
}

INLINE void build_tree(ReductionTree *tree, DType computed, ptrdiff_t positions,
                       ptrdiff_t spacing) {
    int32_t gap = (int32_t)(spacing * size_of(computed) / 4), count = (int32_t)positions;
    vi32 word = word_indices(), slot = divide_words(word, gap);
    vi32 position = slot - divide_words(slot, count) * count;
    tree->leader = word - position * gap;
    tree->levels = 0;
    UNROLL
    for (int level = 0; level < MAX_TREE_LEVELS; level++) {
        tree->levels += 1 << level < count;
        tree->paired[level] = position + (1 << level) < count;
        tree->partner[level] = word + (tree->paired[level] & gap << level);
    }
}

INLINE_LATE vbits add_lanes(DType computed, vbits a, vbits b) {
    switch (computed) {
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

INLINE vbits combine(Reduction reduction, DType computed, vbits a, vbits b) {
    switch (reduction) {
    case SUM: return add_lanes(computed, a, b);
    case MAXIMUM: return max_lanes(computed, a, b);
    case MAXIMUM_PROPAGATING: return max_lanes(computed, a, b) | nan_lanes(computed, a);
    default: return SELECT(nan_lanes(computed, b), a, max_lanes(computed, a, b));
    }
}

/* Reduces the groups in each of `count` vectors. */
INLINE void reduce_lanes(const ReductionTree *tree, Reduction reduction, DType computed, vbits *v,
                         int count) {
    if (!tree->levels)
        return;
    UNROLL
    for (int level = 0; level < MAX_TREE_LEVELS; level++) {
        if (1 << level >= lanes_of(computed) || level == tree->levels)
            break;
        FOR_EACH_OF (index, count) {
            vbits partner = permute_words(v[index], tree->partner[level]);
            v[index] = combine(reduction, computed, v[index],
                               reduction == SUM ? partner & tree->paired[level] : partner);
        }
    }
    FOR_EACH_OF (index, count)
        v[index] = permute_words(v[index], tree->leader);
}
