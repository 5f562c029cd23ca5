/* Finds where each window of a row has its first maximum: down the columns, then along them. A row
 * or column is counted from the window's padded start, and is in every word of its lane. */
#pragma once

#include "simd/real.h"
#include "families/pool/kernels/window_lines.h"

/* The input's pixels under some windows. */
INLINE Range pixels_under(const WindowAxis *axis, Range windows) {
    ptrdiff_t first = window_of(axis, windows.first).first;
    Range last = window_of(axis, windows.first + windows.count - 1);
    return (Range){first, last.first + last.count - first};
}

#define lesser_rank(a, b) ((vmask)min_lanes(REAL == F32 ? I32 : I64, (vbits)(a), (vbits)(b)))
#define greater_rank(a, b) ((vmask)max_lanes(REAL == F32 ? I32 : I64, (vbits)(a), (vbits)(b)))

/* An integer with the order of `exceeds`, which is at least 2 from either end of its range. */
INLINE vmask rank_of(vreal v) {
    vmask magnitude = (vmask)v & ~(vmask)splat(-0.0), negative = v < 0;
    return lesser_rank((magnitude ^ negative) - negative, (vmask)splat(INFINITY) + 1);
}

/* A vector on either side, which is as far as a search goes. It loses even to -inf in a later row,
 * so its own rows need no value. */
INLINE void pad_ranks(char *ranks, ptrdiff_t bytes) {
    vbits lowest = (vbits)(rank_of(splat(-INFINITY)) - 2);
    store_vector(ranks - VECTOR_BYTES, lowest);
    store_vector(ranks + bytes, lowest);
}

/* The maximum of each column under a row of windows: its rank, and its row. */
typedef struct {
    char *ranks, *rows;
} ColumnPeaks;

INLINE void search_column(DType dtype, const Window *w, ColumnPeaks peaks, const char *source,
                          ptrdiff_t height, vi32 row, ptrdiff_t index, ptrdiff_t count) {
    source += index * size_of(dtype);
    vreal peak = load_real(dtype, source, count);
    vi32 found = row;
    if (w->prefetches)
        prefetch_below(w, source, height, 1);
    for (ptrdiff_t left = height - 1; left; left--) {
        vreal v = load_real(dtype, source += w->input_row_stride, count);
        vbits takes = exceeds(v, peak);
        peak = SELECT(takes, v, peak);
        found = SELECT(takes, row += 1, found);
    }
    store_bytes(peaks.ranks + index * size_of(REAL), (vbits)rank_of(peak), count * size_of(REAL));
    store_vector(peaks.rows + index * size_of(REAL), found);
}

/* For the windows of output row `y`. */
INLINE void search_columns(DType dtype, const Window *w, Range span, const char *plane, ptrdiff_t y,
                           ColumnPeaks peaks) {
    Range rows = window_of(&w->y, y);
    const char *source =
        plane + rows.first * w->input_row_stride + span.first * w->channels * size_of(dtype);
    vi32 row = SPLAT(vi32, (int32_t)(rows.first - y * w->y.stride + w->y.pad));
    ptrdiff_t index = 0, total = span.count * w->channels;
    for (; index + LANES <= total; index += LANES)
        search_column(dtype, w, peaks, source, rows.count, row, index, LANES);
    if (index < total)
        search_column(dtype, w, peaks, source, rows.count, row, index, total - index);
}

/* The column of the maximum of each window that starts in the vector at `offset`, in each of
 * `chains` lines. Only the `searched` columns can hold one. */
INLINE void search_along(const Window *w, ColumnPeaks peaks, ptrdiff_t offset, Range searched,
                         int chains, ptrdiff_t line_bytes, vi32 *columns) {
    offset += searched.first * w->channels * size_of(REAL);
    vmask peak[UNROLLED];
    vi32 peak_row[UNROLLED];
    FOR_EACH_OF (chain, chains) {
        peak[chain] = (vmask)load_vector(peaks.ranks + offset + chain * line_bytes);
        peak_row[chain] = load_vector(peaks.rows + offset + chain * line_bytes);
        columns[chain] = SPLAT(vi32, (int32_t)searched.first);
    }
    for (int32_t x = (int32_t)searched.first + 1; x < searched.first + searched.count; x++) {
        offset += w->channels * size_of(REAL);
        FOR_EACH_OF (chain, chains) {
            vmask rank = (vmask)load_vector(peaks.ranks + offset + chain * line_bytes);
            vi32 row = load_vector(peaks.rows + offset + chain * line_bytes);
            /* An earlier row wins a tie. */
            vmask is_earlier =
                (vmask)((vunsigned)row - (vunsigned)peak_row[chain]) >> (REAL_BITS - 1);
            vmask takes = rank - is_earlier > peak[chain];
            peak[chain] = greater_rank(rank, peak[chain]);
            peak_row[chain] = SELECT((vbits)takes, row, peak_row[chain]);
            columns[chain] = SELECT((vbits)takes, SPLAT(vi32, x), columns[chain]);
        }
    }
}

/* Writes a column for each element of the windows, and up to a vector more, in each of `chains`
 * lines. `peaks` are those of `span`. */
INLINE void search_windows(int chains, const Window w, ColumnPeaks peaks, Range span, Range windows,
                           ptrdiff_t line_bytes, char *target) {
    ptrdiff_t pixel_bytes = w.channels * size_of(REAL), pixels = 1;
    vi32 picks = word_indices(), columns[UNROLLED];
    if (w.channels < LANES)
        pixels = pick_pixels(REAL, &w, &picks);
    for (ptrdiff_t x = 0; x < windows.count; x += pixels) {
        ptrdiff_t start = (windows.first + x) * w.x.stride - w.x.pad - span.first;
        ptrdiff_t first = larger(-start - (pixels - 1) * w.x.stride, 0);
        Range searched = {first, smaller(span.count - start, w.x.kernel) - first};
        for (ptrdiff_t offset = 0; offset < pixel_bytes; offset += VECTOR_BYTES) {
            search_along(&w, peaks, start * pixel_bytes + offset, searched, chains, line_bytes,
                         columns);
            FOR_EACH_OF (chain, chains)
                store_vector(target + x * pixel_bytes + offset + chain * line_bytes,
                             pixels > 1 ? permute_words(columns[chain], picks) : columns[chain]);
        }
    }
}
