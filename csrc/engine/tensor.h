/* An array's type and, once it has memory, its layout. */
#pragma once

#include "kernels/counts.h"
#include "kernels/dtype.h"
#include "runtime/claims.h"

enum { MAX_RANK = 64, UNKNOWN = -1 };

typedef struct {
    char *data; /* NULL while there is only a type */
    DType dtype;
    int rank;
    bool swapped; /* not in the machine's byte order */
    bool writable;
    ptrdiff_t shape[MAX_RANK];
    ptrdiff_t strides[MAX_RANK]; /* in bytes; in a result's type, they only give the axis order */
} Tensor;

extern const char *const DTYPE_NAMES[DTYPE_COUNT];

/* Copies only the axes in use. */
static inline void tensor_assign(Tensor *tensor, const Tensor *source) {
    tensor->data = source->data;
    tensor->dtype = source->dtype;
    tensor->rank = source->rank;
    tensor->swapped = source->swapped;
    tensor->writable = source->writable;
    for (int axis = 0; axis < source->rank; axis++) {
        tensor->shape[axis] = source->shape[axis];
        tensor->strides[axis] = source->strides[axis];
    }
}

/* For a tensor whose size is known to fit. */
static inline ptrdiff_t tensor_size(const Tensor *tensor) {
    ptrdiff_t size = 1;
    for (int axis = 0; axis < tensor->rank; axis++)
        size *= tensor->shape[axis];
    return size;
}

static inline ptrdiff_t tensor_bytes(const Tensor *tensor) {
    return tensor_size(tensor) * size_of(tensor->dtype);
}

/* An axis's extent, or UNKNOWN if the rank is. */
static inline ptrdiff_t extent_of(const Tensor *tensor, int axis) {
    return tensor->rank == UNKNOWN ? UNKNOWN : tensor->shape[axis];
}

/* Gives a tensor of unknown rank this rank, and unknown extents. */
void tensor_assume_rank(Tensor *tensor, int rank);

/* Gives an extent of 1 to the axes that only repeat an element. */
void tensor_unbroadcast(Tensor *tensor);

/* Does nothing if the rank is unknown. */
void tensor_drop_axis(Tensor *tensor, int axis);

/* Whether the two shapes can be the same. If so, `tensor` gains what `other` knows. */
bool tensor_refine(Tensor *tensor, const Tensor *other);

/* Whether the two shapes broadcast. If so, `tensor` becomes their common shape. */
bool tensor_broadcast(Tensor *tensor, const Tensor *other);

/* The axes from the slowest in memory to the fastest. Those whose stride says nothing stay put. */
void tensor_axis_order(const Tensor *tensor, int *order);

/* Sets dense strides, in the axis order of `model` (which may be `tensor`) or in C order if that
 * is NULL or of another rank. False if the size in bytes overflows. */
bool tensor_make_dense(Tensor *tensor, const Tensor *model);

/* Whether the two visit the same addresses in the same order, given the same start. */
bool tensor_same_layout(const Tensor *tensor, const Tensor *other);

/* The addresses between its first and last byte. */
Span tensor_span(const Tensor *tensor);

/* "(2, None, 3)", for messages. */
typedef struct {
    char text[128];
} ShapeText;
ShapeText shape_text(const Tensor *tensor);
