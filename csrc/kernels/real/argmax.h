/* Finds where each window of a row has its first maximum: down the columns, then along them. A
 * place is y * kernel width + x within the window, in every word of its lane. */
#pragma once

#include "kernels/real/real.h"
#include "kernels/window_lines.h"

/* The padded input under some windows: the rank of each column's maximum, and its place. */
typedef struct {
    char *ranks, *places;
    Range windows;
    ptrdiff_t first;          /* the first pixel that is no padding */
    ptrdiff_t margin, inside; /* the bytes before it, and the elements from it on */
} Columns;

/* NaN counts as the greatest value. */
INLINE vbits exceeds(vreal a, vreal b) {
    return (vbits)(~(a <= b) & (b == b));
}

/* An integer with the order of `exceeds`, which is at least 1 from either end of its range. */
INLINE vmask rank_of(vreal v) {
    vmask magnitude = (vmask)v & ~(vmask)splat(-0.0);
    return SELECT(v != v, (vmask)splat(INFINITY) + 1, SELECT(v < 0, -magnitude, magnitude));
}

/* Fills in the padding, which loses even to -inf. */
INLINE Columns columns_under(const Window *w, Range windows, char *scratch, ptrdiff_t span_bytes) {
    ptrdiff_t start = windows.first * w->x.stride - w->x.pad, first = larger(start, 0);
    ptrdiff_t end = start + (windows.count - 1) * w->x.stride + w->x.kernel;
    fill_vectors(scratch, span_bytes, (vbits)(rank_of(splat(-INFINITY)) - 2));
    fill_vectors(scratch + span_bytes, span_bytes, (vbits){0});
    return (Columns){scratch,
                     scratch + span_bytes,
                     windows,
                     first,
                     (first - start) * w->channels * size_of(REAL),
                     (smaller(end, w->x.size) - first) * w->channels};
}

INLINE void search_column(DType dtype, const Window *w, const Columns *c, const char *source,
                          ptrdiff_t height, vi32 place, ptrdiff_t index, ptrdiff_t count) {
    source += index * size_of(dtype);
    vreal peak = load_real(dtype, source, count);
    uintptr_t ahead = (uintptr_t)source + w->y.stride * w->input_row_stride;
    prefetch(ahead);
    vi32 found = place;
    for (ptrdiff_t row = 1; row < height; row++) {
        vreal v = load_real(dtype, source + row * w->input_row_stride, count);
        prefetch(ahead + row * w->input_row_stride);
        vbits takes = exceeds(v, peak);
        place += (int32_t)w->x.kernel;
        peak = SELECT(takes, v, peak);
        found = SELECT(takes, place, found);
    }
    store_bytes(c->ranks + c->margin + index * size_of(REAL), (vbits)rank_of(peak),
                count * size_of(REAL));
    store_bytes(c->places + c->margin + index * size_of(REAL), found, count * size_of(REAL));
}

INLINE void search_columns(DType dtype, const Window w, const Columns c, const char *plane,
                           ptrdiff_t y) {
    Range rows = window_of(&w.y, y);
    const char *source =
        plane + rows.first * w.input_row_stride + c.first * w.channels * size_of(dtype);
    vi32 place = SPLAT(vi32, (int32_t)((rows.first - y * w.y.stride + w.y.pad) * w.x.kernel));
    ptrdiff_t index = 0;
    for (; index + LANES <= c.inside; index += LANES)
        search_column(dtype, &w, &c, source, rows.count, place, index, LANES);
    if (index < c.inside)
        search_column(dtype, &w, &c, source, rows.count, place, index, c.inside - index);
}

/* The place of the maximum of each window that starts in the vector at `offset`. */
INLINE vi32 search_along(const Window *w, const Columns *c, ptrdiff_t offset) {
    vmask peak = (vmask)load_vector(c->ranks + offset);
    vi32 found = load_vector(c->places + offset);
    for (int32_t x = 1; x < w->x.kernel; x++) {
        offset += w->channels * size_of(REAL);
        vmask rank = (vmask)load_vector(c->ranks + offset);
        vi32 place = load_vector(c->places + offset) + x;
        /* An earlier place wins a tie. */
        vmask takes = SELECT((vmask)(place < found), rank + 1, rank) > peak;
        peak = SELECT(takes, rank, peak);
        found = SELECT((vbits)takes, place, found);
    }
    return found;
}

/* Writes a place for each element of output row `y`, and up to a vector more. */
NOINLINE void find_maxima(const Window *window, const Columns *columns, const char *plane,
                          ptrdiff_t y, char *places) {
    const Window w = *window;
    const Columns c = *columns;
    WITH_STORAGE(w.dtype, search_columns, w, c, plane, y);
    ptrdiff_t pixel_bytes = w.channels * size_of(REAL), pixels = 1;
    vi32 picks = word_indices();
    if (w.channels < LANES)
        pixels = pick_pixels(REAL, &w, &picks);
    for (ptrdiff_t x = 0; x < c.windows.count; x += pixels)
        for (ptrdiff_t offset = 0; offset < pixel_bytes; offset += VECTOR_BYTES) {
            vi32 found = search_along(&w, &c, x * w.x.stride * pixel_bytes + offset);
            store_vector(places + x * pixel_bytes + offset,
                         pixels > 1 ? permute_words(found, picks) : found);
        }
}
