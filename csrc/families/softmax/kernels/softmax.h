/* The softmax family: kernels that reduce each row (the elements along an axis), then use the
 * result on it. They work on a tile at a time, which is read once and written once. */
#pragma once

#include "engine/copy_kernel.h"
#include "base/counts.h"

typedef enum { SOFTMAX, LOG_SOFTMAX, LOGSUMEXP, CROSS_ENTROPY, SOFTMAX_GRAD } RowRule;

/* Whether a rule takes any number of groups in a tile, and is the quicker for it. */
static inline bool is_pipelined(RowRule rule) {
    return rule != LOGSUMEXP && rule != CROSS_ENTROPY;
}

/* Whether a row's total leaves out its peak's own term, which is 1. That term would round away the
 * digits of the others, and those are all there is to a logarithm near 0. */
static inline bool omits_peak(RowRule rule) {
    return rule != SOFTMAX && rule != SOFTMAX_GRAD;
}

/* A scale as two factors, so that no product is rounded before the peak is subtracted. */
typedef struct {
    double before;            /* a signed power of 2 that is at most 1, or 0 */
    double after;             /* positive */
    double ln2_high, ln2_low; /* add up to ln(2) / after; small multiples of the first are exact */
} SplitScale;

/* What a cross-entropy's labels mean. */
typedef struct {
    DType dtype; /* I64 for classes, or that of the probabilities */
    bool ignores;
    int64_t ignored;
    double smoothing;
} LabelSettings;

/* A row too long for one tile is cut into segments, and read twice. */
typedef enum { WHOLE_ROWS, MEASURE_SEGMENT, FINISH_SEGMENT } RowPhase;

/* Kernels work on a group of this many independent chains of vectors. A turn of their loops takes
 * one vector of each. */
enum { CHAINS = 4 };

/* What all tiles of a call share.
 *
 * A tile is a grid of vectors. A strip is the vectors, one after the other along the axis, that
 * hold one set of rows. Within a vector lie `items` runs of `positions` times `spacing` elements,
 * in which the elements that are `spacing` apart belong to one row. */
typedef struct {
    RowRule rule;
    DType dtype;
    int items, positions, spacing;
    /* How far into the tile's `extent` each further strip, and each further vector of one, starts.
     */
    int strip_elements, vector_elements;
    bool joined; /* a group is consecutive vectors of one strip, not the same vector of several */
    bool causal;
    bool where_repeats; /* one value serves a whole vector */
    bool prefetches;    /* a hint for the input of the pipeline */
    bool bypass_cache;  /* a hint for the output */
    bool one_by_one;    /* for rare options: a strip is one row, and a vector one element */
    SplitScale scale;
    LabelSettings labels;
} RowSettings;

/* Strides are in bytes. */
typedef struct {
    char *data; /* NULL if there is none */
    ptrdiff_t strip_stride, vector_stride;
} TileView;

typedef struct {
    const RowSettings *settings;
    RowPhase phase;

    ptrdiff_t strips, length; /* in vectors */
    ptrdiff_t positions;      /* of each row */
    ptrdiff_t extent;         /* the contiguous elements from the start of the first vector */
    TileView input, output, companion; /* `where`, the gradient or probabilities */
    ptrdiff_t batch, columns;          /* its rows are a grid of this shape */
    Grid row_results, labels;          /* an element for each of those */
    ptrdiff_t first_position;          /* of this segment in its rows */
    ptrdiff_t kept, kept_stride;       /* causal: strip s keeps kept + s * kept_stride elements */
    ptrdiff_t lookahead;               /* bytes from this tile's input to the next one's */
    char *summary;                     /* of a segment: two vectors a slot */
} Tile;

static inline ptrdiff_t groups_of(const RowSettings *settings, ptrdiff_t strips) {
    return settings->joined ? strips : divide_up(strips, CHAINS);
}

static inline ptrdiff_t turns_of(const RowSettings *settings, ptrdiff_t length) {
    return settings->joined ? divide_up(length, CHAINS) : length;
}

/* The pipeline keeps one group's values, and its gradients. Otherwise each slot, which is one chain
 * of one group, has its values, a shift, a total, and room for three numbers about each row. */
static inline ptrdiff_t tile_scratch_vectors(const RowSettings *settings, ptrdiff_t strips,
                                             ptrdiff_t length) {
    ptrdiff_t turns = turns_of(settings, length);
    if (is_pipelined(settings->rule))
        return CHAINS * turns * (settings->rule == SOFTMAX_GRAD ? 2 : 1);
    return groups_of(settings, strips) * CHAINS * (turns + 5) + 3;
}

typedef void SoftmaxKernel(const Tile *tile, char *scratch);

/* Combines the summaries of a tile's segments into the first. */
typedef void MergeKernel(const RowSettings *settings, char *summaries, ptrdiff_t segments,
                         ptrdiff_t slots);

SoftmaxKernel REAL_VARIANTS(softmax);
MergeKernel REAL_VARIANTS(merge_segments);
