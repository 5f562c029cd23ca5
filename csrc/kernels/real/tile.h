/* Moves a tile between its arrays and strips of aligned `real` vectors in scratch. Dtypes, masks
 * and ragged ends are all dealt with here, so the arithmetic in between sees none of them. */
#pragma once

#include "kernels/real/real.h"

typedef struct {
    ptrdiff_t count, length, pitch; /* strip s is `length` vectors from s * pitch */

    /* Memory order: `batch` x rows runs of `width` elements, `step` of them to a vector. */
    ptrdiff_t batch, width, step;
    ptrdiff_t per_item;      /* strips in each of `batch` */
    ptrdiff_t strip_advance; /* from one vector of a run to the next: 1 or 0 strips, */
    ptrdiff_t value_advance; /* and this many vectors of scratch */
} Strips;

INLINE Strips strips_of(const Tile *tile) {
    const LaneForm *form = tile->form;
    Strips s = {.batch = tile->batch, .width = tile->width, .length = 1, .pitch = 1};
    if (form->layout == PACKED) {
        s.step = form->items_per_vector * tile->width;
        s.per_item = divide_up(tile->batch, form->items_per_vector);
        s.width *= s.batch;
        s.batch = 1;
    } else if (form->layout == ALONG) {
        s.step = (ptrdiff_t)form->positions * form->spacing;
        s.per_item = 1;
        s.pitch = s.length = divide_up(tile->width, s.step);
    } else {
        s.step = LANES;
        s.per_item = divide_up(tile->width, LANES);
        s.length = tile->rows;
        s.pitch = s.length | 1; /* an odd pitch spreads a row over the cache's sets */
    }
    s.count = s.batch * s.per_item;
    s.strip_advance = form->layout != ALONG;
    s.value_advance = form->layout == ALONG ? 1 : s.pitch;
    return s;
}

INLINE char *run_of(TileView view, ptrdiff_t item, ptrdiff_t row) {
    return view.data + item * view.batch_stride + row * view.row_stride;
}

/* The elements at the start of an item's run that the causal mask keeps. */
INLINE ptrdiff_t kept_of(const Tile *tile, const Strips *s, ptrdiff_t item) {
    return tile->form->causal ? bounded(tile->kept + item * tile->kept_step, 0, s->width)
                              : s->width;
}

/* The vectors of a strip that hold anything. */
INLINE ptrdiff_t length_of(const Tile *tile, const Strips *s, ptrdiff_t strip) {
    return tile->form->causal ? divide_up(kept_of(tile, s, strip), LANES) : s->length;
}

INLINE vreal apply_where(const char *where, bool repeats, ptrdiff_t index, ptrdiff_t count, vreal v,
                         vreal fill) {
    if (!where)
        return v;
    vi32 keep =
        repeats ? SPLAT(vi32, (int32_t)*where) : load_lanes(I32, BOOL, where + index, count);
    if (REAL == F64)
        keep = permute_words(keep, word_indices() >> 1);
    return SELECT(keep == 0, fill, v);
}

INLINE void read_runs(DType dtype, bool plain, const Tile *tile, Strips s, TileView view,
                      vreal *values) {
    const LaneForm form = *tile->form;
    vreal scale = splat(form.scale), fill = splat(form.rule == SOFTMAX_GRAD ? 0 : -INFINITY);
    for (ptrdiff_t item = 0, rows = tile->rows; item < s.batch; item++) {
        ptrdiff_t kept = plain ? s.width : kept_of(tile, &s, item);
        for (ptrdiff_t row = 0; row < rows; row++) {
            const char *run = run_of(view, item, row);
            const char *where = plain || !tile->where.data ? NULL : run_of(tile->where, item, row);
            vreal *value = values + item * s.per_item * s.pitch + row;
            /* Lanes past `step` hold the next elements, which no fold looks at. */
            ptrdiff_t index = 0;
            for (; index + LANES <= kept; index += s.step, value += s.value_advance) {
                vreal v = load_real(dtype, run + index * size_of(dtype), LANES);
                *value =
                    plain ? v
                          : apply_where(where, form.where_repeats, index, LANES, v * scale, fill);
            }
            for (; index < kept; index += s.step, value += s.value_advance) {
                vreal v = load_real(dtype, run + index * size_of(dtype), kept - index);
                v = plain ? v
                          : apply_where(where, form.where_repeats, index, kept - index, v * scale,
                                        fill);
                *value = SELECT(first_lanes(REAL, kept - index), v, fill);
            }
        }
    }
}

INLINE void write_runs(DType dtype, bool plain, const Tile *tile, Strips s, TileView view,
                       const vreal *values, const vreal *factors) {
    const LaneForm form = *tile->form;
    vreal fill = splat(form.rule == LOG_SOFTMAX ? -INFINITY : 0);
    for (ptrdiff_t item = 0, rows = tile->rows; item < s.batch; item++) {
        ptrdiff_t kept = plain ? s.width : kept_of(tile, &s, item);
        for (ptrdiff_t row = 0; row < rows; row++) {
            char *run = run_of(view, item, row);
            const char *where = plain || !tile->where.data ? NULL : run_of(tile->where, item, row);
            const vreal *value = values + item * s.per_item * s.pitch + row;
            const vreal *factor = factors + item * s.per_item;
            /* What is stored past `step` is overwritten by the next vector. */
            ptrdiff_t index = 0;
            for (; index + LANES <= kept; index += s.step) {
                vreal v =
                    apply_where(where, form.where_repeats, index, LANES, *value * *factor, fill);
                store_real(dtype, run + index * size_of(dtype), v, LANES);
                value += s.value_advance;
                factor += s.strip_advance;
            }
            for (; index < kept; index += s.step) {
                vreal v = apply_where(where, form.where_repeats, index, kept - index,
                                      *value * *factor, fill);
                store_real(dtype, run + index * size_of(dtype), v, kept - index);
                value += s.value_advance;
                factor += s.strip_advance;
            }
            for (index = kept; index + LANES <= s.width; index += LANES)
                store_real(dtype, run + index * size_of(dtype), fill, LANES);
            if (index < s.width)
                store_real(dtype, run + index * size_of(dtype), fill, s.width - index);
        }
    }
}

INLINE bool is_plain(const Tile *tile) {
    return tile->form->scale == 1 && !tile->form->causal && !tile->where.data;
}

/* Masked places and the ends of strips get the reduction's identity. */
NOINLINE void read_tile(const Tile *tile, const Strips *s, TileView view, vreal *values) {
    if (is_plain(tile))
        WITH_STORAGE(tile->form->dtype, read_runs, true, tile, *s, view, values);
    else
        WITH_STORAGE(tile->form->dtype, read_runs, false, tile, *s, view, values);
}

/* Writes each value times its strip's factor. `spare` is scratch as large as `values`. */
NOINLINE void write_tile(const Tile *tile, const Strips *s, const vreal *values,
                         const vreal *factors, char *spare) {
    const LaneForm *form = tile->form;
    ptrdiff_t run_bytes = s->width * size_of(form->dtype);
    TileView view = tile->output, dense = {spare, tile->rows * run_bytes, run_bytes};
    /* Runs start anywhere, but stores that bypass the cache must fill whole lines. */
    bool is_one_run = (tile->rows == 1 || view.row_stride == dense.row_stride) &&
                      (s->batch == 1 || view.batch_stride == dense.batch_stride);
    bool through_spare = form->bypass_cache && (is_one_run || run_bytes >= 8L * CACHE_LINE_BYTES);
    if (is_plain(tile))
        WITH_STORAGE(form->dtype, write_runs, true, tile, *s, through_spare ? dense : view, values,
                     factors);
    else
        WITH_STORAGE(form->dtype, write_runs, false, tile, *s, through_spare ? dense : view, values,
                     factors);

    if (through_spare && is_one_run)
        KERNEL(stream)(view.data, spare, s->batch * dense.batch_stride);
    else if (through_spare)
        for (ptrdiff_t item = 0; item < s->batch; item++)
            for (ptrdiff_t row = 0; row < tile->rows; row++)
                KERNEL(stream)(run_of(view, item, row), run_of(dense, item, row), run_bytes);
}
