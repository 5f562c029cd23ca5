/* The loop of an elementwise kernel. */
#pragma once

#include "kernels/elementwise.h"
#include "kernels/lanes.h"

/* Runs the statement `step` for each vector of `streams`, with `index` at its first element and
 * `count` elements in it. `count` is a constant but at the two ends, and the first vector of a long
 * run is cut so that stream 0, whose elements are `dtype`, is aligned from there on. */
#define FOR_EACH_VECTOR(streams, dtype, lanes, step)                                               \
    do {                                                                                           \
        ptrdiff_t index = 0, end = (streams).count;                                                \
        ptrdiff_t edge = unaligned_head((streams).data[0], size_of(dtype), lanes, end);            \
        do {                                                                                       \
            if (edge) {                                                                            \
                const ptrdiff_t count = edge;                                                      \
                step;                                                                              \
                index += edge;                                                                     \
            }                                                                                      \
            for (; index + (lanes) <= end; index += (lanes)) {                                     \
                const ptrdiff_t count = (lanes);                                                   \
                step;                                                                              \
            }                                                                                      \
            edge = end - index;                                                                    \
        } while (edge);                                                                            \
    } while (0)

INLINE ptrdiff_t unaligned_head(const char *data, ptrdiff_t size, ptrdiff_t lanes,
                                ptrdiff_t count) {
    return count < 8 * lanes ? 0 : (ptrdiff_t)(-(uintptr_t)data % (lanes * size)) / size;
}

/* Writes `bytes` of a vector of stream 0. */
INLINE void store_result(const Streams *streams, ptrdiff_t offset, vbits v, ptrdiff_t bytes) {
    char *target = streams->data[0] + offset;
    if (__builtin_constant_p(bytes) && bytes == VECTOR_BYTES && streams->bypass_cache &&
        (uintptr_t)target % VECTOR_BYTES == 0)
        stream_vector(target, v);
    else
        store_bytes(target, v, bytes);
}
