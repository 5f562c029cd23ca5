/* A nest of loops over several operands, with adjacent axes merged where they all allow it. */
#pragma once

#include "base/tensor.h"

/* Strides are in bytes, one for each stream (an operand of the loop). */
typedef struct {
    ptrdiff_t extent, strides[MAX_STREAMS];
} LoopAxis;

/* Axes go from the innermost outwards. */
typedef struct {
    int rank;
    LoopAxis axes[MAX_RANK];
} Loop;

/* The bytes in use of a struct that ends in a Loop. */
#define BYTES_THROUGH_LOOP(pointer)                                                                \
    ((size_t)((const char *)((pointer)->loop.axes + (pointer)->loop.rank) -                        \
              (const char *)(pointer)))

/* An axis of `model`, with the strides of streams that broadcast to it. A stream may be NULL. */
LoopAxis loop_axis(const Tensor *model, int axis, const Tensor *const *streams, int count);

/* Loops over the axes of `model` that are not in the bit set `skipped`, in its memory order. */
void loop_build(Loop *loop, const Tensor *model, uint64_t skipped, const Tensor *const *streams,
                int count);

/* Removes the innermost axis and returns it; one of extent 1 if there is none. */
LoopAxis loop_take_inner(Loop *loop);

ptrdiff_t loop_size(const Loop *loop);

/* Each stream's offset at an iteration. */
void loop_offsets(const Loop *loop, ptrdiff_t iteration, ptrdiff_t offsets[MAX_STREAMS]);

/* Visits the elements of a tensor, each with the same element of another, in no stated order. */
typedef struct {
    char *elements[2];
    ptrdiff_t left; /* in this row */
    LoopAxis row;
    ptrdiff_t rows_begun, rows;
    char *data[2];
    Loop loop;
} PairWalk;

/* `other` may be larger along axes where `tensor` has an extent of 1. */
void pair_begin(PairWalk *walk, const Tensor *tensor, const Tensor *other);
bool pair_next_row(PairWalk *walk);

/* Moves to the first or next pair; false at the end. */
static inline bool pair_next(PairWalk *walk) {
    if (!walk->left)
        return pair_next_row(walk);
    walk->left--;
    walk->elements[0] += walk->row.strides[0];
    walk->elements[1] += walk->row.strides[1];
    return true;
}
