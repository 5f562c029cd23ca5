/* The softmax family: kernels that reduce each lane (the elements along an axis), then use the
 * result on it. They work on a tile at a time, which is read once and written once. */
#pragma once

#include "kernels/dtype.h"

typedef enum { SOFTMAX, LOG_SOFTMAX, LOGSUMEXP, CROSS_ENTROPY, SOFTMAX_GRAD } LaneRule;

/* How lanes lie in memory, and so in vectors. A tile is `batch` x `rows` x `width` elements, the
 * last contiguous. Along a row, `spacing` lanes are interleaved. */
typedef enum {
    PACKED, /* rows is 1, the tile is dense, and each vector holds one or more whole batch items */
    ALONG,  /* rows is 1, and a batch item takes one or more vectors */
    ACROSS, /* lanes run down the rows, one to a column */
} LaneLayout;

/* A lane too long for one tile is cut into segments, and read twice. */
typedef enum { WHOLE_LANES, MEASURE_SEGMENT, FINISH_SEGMENT } LanePhase;

/* Strides are in bytes. */
typedef struct {
    char *data;
    ptrdiff_t batch_stride, row_stride;
} TileView;

/* What all tiles of a call share. */
typedef struct {
    LaneRule rule;
    LaneLayout layout;
    DType dtype;
    int spacing;
    int items_per_vector; /* PACKED */
    int positions;        /* of a lane in one vector */
    double scale;
    bool causal;
    bool where_repeats; /* one value serves a whole row */
    bool bypass_cache;
} LaneForm;

typedef struct {
    const LaneForm *form;
    LanePhase phase;
    ptrdiff_t batch, rows, width;
    TileView input, output, where, grad; /* data is NULL if there is none */
    TileView lane_results, labels;       /* one element a lane; row_stride steps between columns */
    ptrdiff_t first_position;            /* of this segment in its lanes */
    ptrdiff_t kept, kept_step;           /* causal: item b keeps kept + b * kept_step elements */
    ptrdiff_t lookahead;                 /* bytes from this tile's input to the next one's */
    char *summary;                       /* of a segment: two vectors a strip */
} Tile;

/* A strip is the vectors that hold one set of lanes. Scratch must hold this many vectors. */
static inline ptrdiff_t tile_scratch_vectors(LaneRule rule, ptrdiff_t strips, ptrdiff_t length) {
    /* The values, the gradient's, the rounded result on its way out, and two totals a strip. */
    return strips * ((length | 1) * (rule == SOFTMAX_GRAD ? 3 : 2) + 2) + 1;
}

typedef void SoftmaxKernel(const Tile *tile, char *scratch);

/* Combines the summaries of a tile's segments into the first. */
typedef void MergeKernel(LaneRule rule, char *summaries, ptrdiff_t segments, ptrdiff_t strips);
