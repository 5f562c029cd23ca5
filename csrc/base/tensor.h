/* An array's type and, once it has memory, its layout. */
#pragma once

#include "base/counts.h"
#include "base/dtype.h"
#include "base/span.h"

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

static inline bool axes_match(int rank, const ptrdiff_t *shape, const ptrdiff_t *strides,
                              const ptrdiff_t *other_shape, const ptrdiff_t *other_strides) {
    for (int axis = 0; axis < rank; axis++)
        if (shape[axis] != other_shape[axis] ||
            (shape[axis] > 1 && strides[axis] != other_strides[axis]))
            return false;
    return true;
}

/* Whether the two visit the same addresses in the same order, given the same start. */
static inline bool tensor_same_layout(const Tensor *tensor, const Tensor *other) {
    return tensor->rank == other->rank && size_of(tensor->dtype) == size_of(other->dtype) &&
           axes_match(tensor->rank, tensor->shape, tensor->strides, other->shape, other->strides);
}

static inline Span span_from(const char *data, DType dtype, int rank, const ptrdiff_t *shape,
                             const ptrdiff_t *strides) {
    Span span = {(uintptr_t)data, (uintptr_t)data + size_of(dtype)};
    for (int axis = 0; axis < rank; axis++) {
        if (shape[axis] == 0)
            return (Span){0, 0};
        uintptr_t reach = (uintptr_t)(shape[axis] - 1) * (uintptr_t)strides[axis];
        if (strides[axis] < 0)
            span.begin += reach;
        else
            span.end += reach;
    }
    return span;
}

/* The addresses between its first and last byte. */
static inline Span tensor_span(const Tensor *tensor) {
    return span_from(tensor->data, tensor->dtype, tensor->rank, tensor->shape, tensor->strides);
}

/* Whether its rank and every extent are known. */
bool tensor_is_known(const Tensor *tensor);

/* "(2, None, 3)", for messages. */
typedef struct {
    char text[128];
} ShapeText;
ShapeText shape_text(const Tensor *tensor);
