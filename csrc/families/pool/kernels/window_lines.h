/* Lines: rows of pixels in scratch, as pooling and its gradients keep them. */
#pragma once

#include "simd/reduce_lanes.h"
#include "families/pool/kernels/window.h"

enum { UNROLLED = 4 }; /* independent chains of vectors that a loop works on at once */

INLINE vbits splat_count(DType computed, ptrdiff_t count) {
    return computed == F64 ? (vbits)SPLAT(vf64, (double)count) : (vbits)SPLAT(vf32, (float)count);
}

/* Each store is of whole vectors, so `target` needs one to spare. */
INLINE void fill_vectors(char *target, ptrdiff_t bytes, vbits v) {
    for (ptrdiff_t offset = 0; offset < bytes; offset += VECTOR_BYTES)
        store_vector(target + offset, v);
}

/* Whether UNROLLED windows from `x` on can be taken at once. Windows of many `vectors` are unrolled
 * over their channels instead. */
INLINE bool has_like_neighbours(const WindowAxis *axis, ptrdiff_t x, ptrdiff_t end,
                                ptrdiff_t vectors) {
    enum { MANY_VECTORS = 4 * UNROLLED };
    return x + UNROLLED <= end && vectors < MANY_VECTORS &&
           window_of(axis, x).count == axis->kernel &&
           window_of(axis, x + UNROLLED - 1).count == axis->kernel;
}

/* `bytes` of each input row that the next row of windows adds. */
INLINE void prefetch_below(const Window *w, const char *source, ptrdiff_t height, ptrdiff_t bytes) {
    for (ptrdiff_t row = larger(height - w->y.stride, 0); row < height; row++) {
        uintptr_t start = (uintptr_t)source + (row + w->y.stride) * w->input_row_stride;
        for (ptrdiff_t offset = 0; offset < bytes; offset += CACHE_LINE_BYTES)
            prefetch(start + offset);
    }
}

/* The width of each output's window, a float for each element of a row of the patch. */
INLINE void count_widths(DType computed, const Window *w, Range columns, char *widths) {
    ptrdiff_t pixel_bytes = w->channels * size_of(computed);
    ptrdiff_t last_whole = (w->x.size + w->x.pad - w->x.kernel) / w->x.stride - columns.first;
    for (ptrdiff_t x = 0, alike; x < columns.count; x += alike) {
        ptrdiff_t width = window_of(&w->x, columns.first + x).count;
        alike = width == w->x.kernel ? smaller(last_whole + 1, columns.count) - x : 1;
        fill_vectors(widths + x * pixel_bytes, alike * pixel_bytes + VECTOR_BYTES,
                     splat_count(computed, width));
    }
}

/* Lines are reduced at stride 1, so one vector holds the windows of every pixel that starts in it.
 * Sets `picks` to gather those that are outputs, and returns how many they are. */
INLINE ptrdiff_t pick_pixels(DType computed, const Window *w, vi32 *picks) {
    ptrdiff_t lanes = lanes_of(computed),
              pixels = (lanes - w->channels) / (w->x.stride * w->channels) + 1;
    ptrdiff_t pixel_words = w->channels * size_of(computed) / 4;
    int32_t skipped = pixels > 1 ? (int32_t)((w->x.stride - 1) * pixel_words) : 0;
    *picks = word_indices() + divide_words(word_indices(), pixel_words) * skipped;
    return pixels;
}
