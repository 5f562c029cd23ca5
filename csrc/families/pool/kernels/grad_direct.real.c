/* Windows that do not overlap are shared out straight into the result, a vector of channels at a
 * time.
 */
#include "simd/real.h"
#include "families/pool/kernels/window_lines.h"
#include "families/pool/kernels/grad.h"

/* Windows of one size. Each further chain starts `apart` bytes on in the input and the result, and
 * `grads_apart` in the gradient. */
typedef struct {
    const char *input, *grad;
    char *result;
    ptrdiff_t height, width, apart, grads_apart;
    vreal divisor;
} Windows;

INLINE vreal load_cell(DType dtype, const Window *w, const char *source, ptrdiff_t count) {
    if (w->prefetches)
        prefetch((uintptr_t)source + w->y.stride * w->input_row_stride);
    return load_real(dtype, source, count);
}

/* Finds the number of each window's first maximum, counting its cells row by row. */
INLINE void find_first_maxima(DType dtype, const Window *w, const Windows *at, int chains,
                              ptrdiff_t offset, ptrdiff_t count, vi32 *found) {
    vreal peak[UNROLLED];
    FOR_EACH_OF (chain, chains) {
        peak[chain] = load_cell(dtype, w, at->input + offset + chain * at->apart, count);
        found[chain] = (vi32){0};
    }
    vi32 cell = {0};
    for (ptrdiff_t y = 0; y < at->height; y++)
        for (ptrdiff_t x = !y; x < at->width; x++) {
            const char *source =
                at->input + offset + y * w->input_row_stride + x * w->input_pixel_stride;
            cell += 1;
            FOR_EACH_OF (chain, chains) {
                vreal v = load_cell(dtype, w, source + chain * at->apart, count);
                vbits takes = exceeds(v, peak[chain]);
                peak[chain] = SELECT(takes, v, peak[chain]);
                found[chain] = SELECT(takes, cell, found[chain]);
            }
        }
}

/* `count` channels, from the byte `offset` of each pixel. */
INLINE void share_channels(DType dtype, bool to_maximum, const Window *w, const Windows *at,
                           int chains, ptrdiff_t offset, ptrdiff_t count) {
    /* A 16-bit share is rounded once, and then only moved. */
    DType stored = size_of(dtype) == 2 ? U16 : dtype;
    vbits shares[UNROLLED];
    vi32 found[UNROLLED], cell = {0};
    FOR_EACH_OF (chain, chains) {
        const char *source = at->grad + offset + chain * at->grads_apart;
        if (w->prefetches)
            prefetch((uintptr_t)source + w->output_row_stride);
        vreal grad = load_real(dtype, source, count);
        shares[chain] =
            (vbits)(0 + (to_maximum ? grad : grad / at->divisor)); /* as a sum, never -0 */
        if (stored != dtype)
            shares[chain] = widen_u16(narrow_words(dtype, shares[chain]));
    }
    if (to_maximum)
        find_first_maxima(dtype, w, at, chains, offset, count, found);
    for (ptrdiff_t y = 0; y < at->height; y++)
        for (ptrdiff_t x = 0; x < at->width; x++, cell += 1) {
            char *target =
                at->result + offset + y * w->input_row_stride + x * w->input_pixel_stride;
            FOR_EACH_OF (chain, chains)
                store_or_stream(REAL, stored, target + chain * at->apart,
                                to_maximum ? shares[chain] & (found[chain] == cell) : shares[chain],
                                count, w->bypass_cache);
        }
}

/* The part of an axis that is some windows' to write: theirs, and what lies uncovered after each.
 */
INLINE Range territory_of(const WindowAxis *axis, Range windows) {
    ptrdiff_t first = window_of(axis, windows.first).first, next = windows.first + windows.count;
    return (Range){first,
                   (next < axis->outputs ? window_of(axis, next).first : axis->size) - first};
}

/* Zeroes what a row of windows leaves uncovered. */
static void clear_uncovered(const Window *w, char *plane, ptrdiff_t y, Range windows) {
    Range rows = territory_of(&w->y, (Range){y, 1}), columns = territory_of(&w->x, windows);
    Range last = window_of(&w->x, windows.first + windows.count - 1);
    ptrdiff_t height = window_of(&w->y, y).count, end = columns.first + columns.count;
    for (ptrdiff_t row = 0; row < rows.count; row++) {
        ptrdiff_t from =
            row < height && w->x.kernel >= w->x.stride ? last.first + last.count : columns.first;
        if (from < end)
            memset(plane + (rows.first + row) * w->input_row_stride + from * w->input_pixel_stride,
                   0, (end - from) * w->input_pixel_stride);
    }
}

INLINE bool covers_all(const WindowAxis *axis) {
    return (axis->kernel >= axis->stride || axis->outputs == 1) &&
           (axis->outputs - 1) * axis->stride + axis->kernel - axis->pad >= axis->size;
}

INLINE void share_windows(DType dtype, bool to_maximum, const Window *w, const GradPatch *plane,
                          ptrdiff_t y) {
    Range rows = window_of(&w->y, y);
    ptrdiff_t pixel_bytes = w->input_pixel_stride, vector_bytes = LANES * size_of(dtype);
    for (ptrdiff_t x = plane->columns.first, end = x + plane->columns.count; x < end;) {
        Range columns = window_of(&w->x, x);
        ptrdiff_t start = rows.first * w->input_row_stride + columns.first * pixel_bytes,
                  offset = 0;
        bool several = IS_TUNED && has_like_neighbours(&w->x, x, end, w->channels / LANES);
        Windows at = {plane->input + start,
                      plane->grad + y * w->output_row_stride + x * pixel_bytes,
                      plane->result + start,
                      rows.count,
                      columns.count,
                      several ? w->x.stride * pixel_bytes : vector_bytes,
                      several ? pixel_bytes : vector_bytes,
                      splat((double)(w->divisor ? padded_count(&w->y, y) * padded_count(&w->x, x)
                                                : rows.count * columns.count))};
        for (ptrdiff_t advance = several ? vector_bytes : UNROLLED * vector_bytes;
             offset + advance <= pixel_bytes; offset += advance)
            share_channels(dtype, to_maximum, w, &at, UNROLLED, offset, LANES);
        for (; offset < pixel_bytes; offset += vector_bytes) {
            ptrdiff_t count = smaller((pixel_bytes - offset) / size_of(dtype), LANES);
            if (several)
                share_channels(dtype, to_maximum, w, &at, UNROLLED, offset, count);
            else
                share_channels(dtype, to_maximum, w, &at, 1, offset, count);
        }
        x += several ? UNROLLED : 1;
    }
}

INLINE void share_patch(DType dtype, bool to_maximum, const Window w, GradPatch plane) {
    bool has_gaps = !covers_all(&w.y) || !covers_all(&w.x);
    ptrdiff_t skipped = plane.rows.first / w.y.outputs, y = plane.rows.first % w.y.outputs;
    for (ptrdiff_t left = plane.rows.count; left; skipped = 1, y = 0) {
        plane.input += skipped * w.input_plane_stride;
        plane.result += skipped * w.input_plane_stride;
        plane.grad += skipped * w.output_plane_stride;
        for (; left && y < w.y.outputs; left--, y++) {
            if (has_gaps)
                clear_uncovered(&w, plane.result, y, plane.columns);
            share_windows(dtype, to_maximum, &w, &plane, y);
        }
    }
}

void KERNEL(pool_grad_direct)(const PoolGrad *s, const GradPatch *patch, char *scratch) {
    (void)scratch;
    if (s->to_maximum)
        WITH_STORAGE(s->window.dtype, share_patch, true, s->window, *patch);
    else
        WITH_STORAGE(s->window.dtype, share_patch, false, s->window, *patch);
    if (s->window.bypass_cache)
        stream_fence();
}
