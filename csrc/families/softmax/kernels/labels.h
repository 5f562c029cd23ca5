/* The class labels of a cross-entropy's rows. */
#pragma once

#include "families/softmax/kernels/softmax.h"
#include "simd/real.h"

/* Counts from the start of the tile's segment. */
INLINE uint64_t label_of(const Tile *tile, ptrdiff_t row) {
    uint64_t label;
    memcpy(&label, tile->labels.data + row * tile->labels.row_stride, sizeof label);
    return label - tile->first_position;
}

INLINE bool is_ignored(const Tile *tile, ptrdiff_t row) {
    const LabelSettings *labels = &tile->settings->labels;
    return labels->ignores &&
           label_of(tile, row) + tile->first_position == (uint64_t)labels->ignored;
}

/* Overwrites whatever was computed for them. */
NOINLINE void clear_ignored_rows(const Tile *tile) {
    const RowSettings *settings = tile->settings;
    ptrdiff_t size = size_of(settings->dtype),
              row_stride = tile->output.strip_stride / settings->items;
    for (ptrdiff_t row = 0; row < tile->batch; row++) {
        if (!is_ignored(tile, row))
            continue;
        memset(tile->output.data + row * row_stride, 0, tile->positions * size);
        if (tile->first_position == 0)
            memset(tile->row_results.data + row * tile->row_results.row_stride, 0, size);
    }
}
