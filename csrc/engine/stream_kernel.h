/* Kernels that compute each element from the same element of each operand: a stream. */
#pragma once

#include "base/counts.h"
#include "base/dtype.h"
#include "engine/variants.h"

/* `rows` runs of `count` consecutive elements of each operand. Stream 0 is written. */
typedef struct {
    char *data[MAX_STREAMS];
    ptrdiff_t count, rows;
    const ptrdiff_t *row_strides; /* bytes, for each stream */
    unsigned repeated; /* a bit for each stream that is one element, to be used for a whole run */
    bool bypass_cache; /* a hint for stream 0 */
} Streams;

typedef void StreamKernel(const void *parameters, const Streams *streams);
