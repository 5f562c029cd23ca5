/* The loops of a StreamKernel. */
#pragma once

#include "engine/stream_kernel.h"
#include "simd/lanes.h"

INLINE bool next_row(Streams *streams) {
    if (!--streams->rows)
        return false;
    FOR_EACH_OF (stream, MAX_STREAMS)
        streams->data[stream] += streams->row_strides[stream];
    return true;
}

/* Moves `streams`, a variable, through its rows. */
#define FOR_EACH_ROW(streams) for (bool more = true; more; more = next_row(&(streams)))

/* Runs the statement `body` for each vector of a row, with `index` at its first element and
 * `count` elements in it. `count` is a constant but at the two ends, and the first vector of a long
 * run is cut so that stream 0, whose elements are `dtype`, is aligned from there on. */
#define FOR_EACH_VECTOR(streams, dtype, lanes, body)                                               \
    do {                                                                                           \
        ptrdiff_t index = 0, end = (streams).count;                                                \
        ptrdiff_t edge = unaligned_head((streams).data[0], size_of(dtype), lanes, end);            \
        do {                                                                                       \
            if (edge) {                                                                            \
                const ptrdiff_t count = edge;                                                      \
                body;                                                                              \
                index += edge;                                                                     \
            }                                                                                      \
            for (; index + (lanes) <= end; index += (lanes)) {                                     \
                const ptrdiff_t count = (lanes);                                                   \
                body;                                                                              \
            }                                                                                      \
            edge = end - index;                                                                    \
        } while (edge);                                                                            \
    } while (0)

INLINE ptrdiff_t unaligned_head(const char *data, ptrdiff_t size, ptrdiff_t lanes,
                                ptrdiff_t count) {
    return count < 8 * lanes ? 0 : (ptrdiff_t)(-(uintptr_t)data % (lanes * size)) / size;
}
