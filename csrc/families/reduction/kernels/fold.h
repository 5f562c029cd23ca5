/* A fold makes an axis shorter: of its `parts` results, number j combines the elements j,
 * j + parts, j + 2 * parts and so on, in that order. A reduction folds until one is left.
 *
 * Each lane computes a result of its own, so no layout, target or thread count changes a bit. */
#pragma once

#include "base/counts.h"
#include "base/dtype.h"
#include "engine/variants.h"

typedef enum { FOLD_SUM, FOLD_PRODUCT, FOLD_MAX, FOLD_MIN, FOLD_ARGMAX } Folding;

/* The dtype of partial results. Integers that are unsigned keep their bits in it. */
static inline DType folded_type(DType dtype) {
    return is_float(dtype) ? real_type(dtype) : size_of(dtype) == 8 ? I64 : I32;
}

/* An axis of the results. Strides are in bytes. */
typedef struct {
    ptrdiff_t extent, source_stride, target_stride;
    ptrdiff_t part_step; /* 1 if it runs along the parts, and else 0 */
} FoldAxis;

typedef struct {
    Folding folding;
    bool ignores_nan;
    DType source_dtype, target_dtype;
    DType input_dtype; /* of the first fold */
    ptrdiff_t parts;
    ptrdiff_t depth, longer; /* each part has `depth` elements, and the first `longer` one more */
    ptrdiff_t depth_stride;
    /* For argmax: the bytes from a partial result to its index, which is as wide. 0 for the input,
     * and for the result, which is only the index. */
    ptrdiff_t source_indices, target_indices;
} Fold;

/* Some of a fold's results. Their sources are contiguous along the columns. */
typedef struct {
    char *target, *source;
    ptrdiff_t part; /* of the first */
    FoldAxis rows, columns;
} FoldBlock;

/* How many of `count` results, from that of `part` on, have one more element. */
static inline ptrdiff_t count_longer(const Fold *fold, ptrdiff_t part, ptrdiff_t part_step,
                                     ptrdiff_t count) {
    return part >= fold->longer ? 0 : part_step ? smaller(fold->longer - part, count) : count;
}

typedef void FoldKernel(const Fold *fold, const FoldBlock *block);
FoldKernel VARIANTS(fold);
