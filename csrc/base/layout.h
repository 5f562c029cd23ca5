/* A tensor without its address, in as few words as it takes. Plans keep these, and are looked up by
 * them. */
#pragma once

#include "base/arena.h"
#include "base/tensor.h"

typedef struct {
    /* Bit fields are stored as one word, which is how they are read next. */
    int rank : 32, dtype : 16;
    unsigned swapped : 8, writable : 8;
    ptrdiff_t axes[]; /* the shape, then the strides */
} Layout;

_Static_assert(sizeof(Layout) == sizeof(uint64_t), "layouts are compared as words");

static inline size_t layout_words(int rank) {
    return 1 + 2 * (size_t)rank;
}

static inline const ptrdiff_t *layout_strides(const Layout *layout) {
    return layout->axes + layout->rank;
}

/* Among layouts that lie one after the other. */
static inline const Layout *next_layout(const Layout *layout) {
    return (const Layout *)(layout_strides(layout) + layout->rank);
}

static inline ptrdiff_t layout_bytes(const Layout *layout) {
    ptrdiff_t bytes = size_of((DType)layout->dtype);
    for (int axis = 0; axis < layout->rank; axis++)
        bytes *= layout->axes[axis];
    return bytes;
}

/* The addresses between its first and last byte. */
static inline Span layout_span(const Layout *layout, const char *data) {
    return span_from(data, (DType)layout->dtype, layout->rank, layout->axes,
                     layout_strides(layout));
}

/* NULL when memory runs out. */
const Layout *layout_new(Arena *arena, const Tensor *tensor);

void tensor_from_layout(Tensor *tensor, const Layout *layout, char *data);

/* As tensor_same_layout. */
bool layouts_match(const Layout *layout, const Layout *other);
