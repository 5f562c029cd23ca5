#include "base/overlap.h"

#include <stdlib.h>

#include "base/loop.h"

/* Sufficient for disjoint elements: each stride clears all that the faster axes cover. */
static bool axes_nest(const Tensor *tensor) {
    int order[MAX_RANK];
    tensor_axis_order(tensor, order);
    ptrdiff_t covered = size_of(tensor->dtype);
    for (int place = tensor->rank - 1; place >= 0; place--) {
        ptrdiff_t extent = tensor->shape[order[place]],
                  stride = labs(tensor->strides[order[place]]);
        if (extent > 1 && stride < covered)
            return false;
        covered += (extent - 1) * stride;
    }
    return true;
}

typedef struct {
    uintptr_t begin;
    uint8_t *bits;
} ByteMap;

static bool mark_element(const ByteMap *map, uintptr_t address, ptrdiff_t size) {
    for (uintptr_t offset = address - map->begin; size; size--, offset++) {
        if (map->bits[offset / 8] >> offset % 8 & 1)
            return false;
        map->bits[offset / 8] |= 1 << offset % 8;
    }
    return true;
}

/* Addresses are integers here, since a tensor that is being planned has no memory. */
static bool mark_bytes(const ByteMap *map, const Tensor *tensor) {
    Loop loop;
    loop_build(&loop, tensor, 0, &tensor, 1);
    LoopAxis row = loop_take_inner(&loop);
    for (ptrdiff_t iteration = 0, rows = loop_size(&loop); iteration < rows; iteration++) {
        ptrdiff_t offsets[MAX_STREAMS];
        loop_offsets(&loop, iteration, offsets);
        for (ptrdiff_t index = 0; index < row.extent; index++)
            if (!mark_element(map, (uintptr_t)tensor->data + offsets[0] + index * row.strides[0],
                              size_of(tensor->dtype)))
                return false;
    }
    return true;
}

/* The slow way, for unusual strides: mark every byte. */
static Overlap overlap_by_marking(const Tensor *tensor, const Tensor *other) {
    Span span = tensor_span(tensor), other_span = other ? tensor_span(other) : span;
    uintptr_t begin = span.begin < other_span.begin ? span.begin : other_span.begin;
    uintptr_t end = span.end > other_span.end ? span.end : other_span.end;
    ByteMap map = {begin, calloc((end - begin) / 8 + 1, 1)};
    if (!map.bits)
        return NO_MEMORY_TO_TELL;
    bool disjoint = mark_bytes(&map, tensor) && (!other || mark_bytes(&map, other));
    free(map.bits);
    return disjoint ? DISJOINT : OVERLAPPING;
}

Overlap overlap_within(const Tensor *tensor) {
    return axes_nest(tensor) ? DISJOINT : overlap_by_marking(tensor, NULL);
}

Overlap overlap_between(const Tensor *tensor, const Tensor *other) {
    if (!spans_overlap(tensor_span(tensor), tensor_span(other)))
        return DISJOINT;
    if (tensor->rank < MAX_RANK && tensor_same_layout(tensor, other)) {
        /* The two are one tensor with a further axis. */
        Tensor pair;
        tensor_assign(&pair, tensor);
        pair.shape[pair.rank] = 2;
        pair.strides[pair.rank++] = other->data - tensor->data;
        if (axes_nest(&pair))
            return DISJOINT;
    }
    return overlap_by_marking(tensor, other);
}
