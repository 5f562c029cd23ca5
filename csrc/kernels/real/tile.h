/* Moves a tile between its arrays and aligned `real` vectors in scratch. Dtypes, masks and ragged
 * ends are all dealt with here, so the arithmetic in between sees none of them. */
#pragma once

#include "kernels/real/real.h"

#define FOR_EACH_WAY(way) FOR_EACH_OF (way, WAYS)

typedef vreal Ways[WAYS];

typedef struct {
    const Tile *tile;
    ptrdiff_t groups, steps; /* a group's values are `steps` Ways */
    Ways *values, *spare;
    Ways *peaks, *totals; /* of each group */

} Workspace;

/* How the groups of a tile move through one of its arrays, in bytes, or through its extent. */
typedef struct {
    ptrdiff_t group, way, step;
} Strides;

INLINE Strides strides_of(const LaneForm *form, ptrdiff_t per_strip, ptrdiff_t per_vector) {
    return form->joined ? (Strides){per_strip, per_vector, WAYS * per_vector}
                        : (Strides){WAYS * per_strip, per_strip, per_vector};
}

INLINE Strides strides_in(const LaneForm *form, TileView view) {
    return strides_of(form, view.strip_stride, view.vector_stride);
}

INLINE ptrdiff_t offset_at(Strides strides, ptrdiff_t group, int way, ptrdiff_t step) {
    return group * strides.group + way * strides.way + step * strides.step;
}

/* The elements of one vector that are in the tile. */
INLINE ptrdiff_t count_at(const Tile *tile, ptrdiff_t group, int way, ptrdiff_t step) {
    const LaneForm *form = tile->form;
    Strides strides = strides_of(form, form->strip_elements, form->vector_elements);
    ptrdiff_t count = bounded(tile->extent - offset_at(strides, group, way, step), 0, LANES);
    return form->joined || group * WAYS + way < tile->strips ? count : 0;
}

/* The elements of a way's strip that the causal mask keeps. */
INLINE ptrdiff_t causal_extent(const Tile *tile, ptrdiff_t group, int way) {
    ptrdiff_t strip = tile->form->joined ? group : group * WAYS + way;
    return bounded(tile->kept + strip * tile->kept_step, 0, tile->extent);
}

INLINE ptrdiff_t kept_at(const Tile *tile, ptrdiff_t group, int way, ptrdiff_t step,
                         ptrdiff_t count) {
    ptrdiff_t vector = tile->form->joined ? step * WAYS + way : step;
    return tile->form->causal ? bounded(causal_extent(tile, group, way) - vector * LANES, 0, count)
                              : count;
}

/* The steps of a group that hold anything. */
INLINE ptrdiff_t steps_kept(const Tile *tile, ptrdiff_t group, ptrdiff_t steps) {
    return tile->form->causal
               ? steps_of(tile->form, divide_up(causal_extent(tile, group, WAYS - 1), LANES))
               : steps;
}

/* Groups that are alike, so that their loops need no thought: each begins with `whole` steps of
 * full vectors. If `edge` is not 0, one more step of that many elements in every way ends it. */
typedef struct {
    ptrdiff_t end; /* the group after the last */
    ptrdiff_t whole, edge;
    ptrdiff_t steps; /* that hold anything */
} Run;

NOINLINE Run run_from(const Workspace *w, ptrdiff_t group) {
    const Tile *tile = w->tile;
    const LaneForm *form = tile->form;
    Strides strides = strides_of(form, form->strip_elements, form->vector_elements);
    Run run = {group + 1, .steps = steps_kept(tile, group, w->steps)};
    ptrdiff_t complete = form->joined ? w->groups : tile->strips / WAYS;
    ptrdiff_t left = form->causal ? causal_extent(tile, group, 0) : tile->extent;
    left -= offset_at(strides, group, WAYS - 1, 0);
    if (group >= complete)
        return run;
    if (left >= LANES)
        run.whole = strides.step && run.steps > 1
                        ? smaller((int)(left - LANES) / (int)strides.step + 1, run.steps)
                        : run.steps;
    if (form->causal)
        return run;
    if (!strides.way && run.whole + 1 == run.steps)
        run.edge = left - run.whole * strides.step;
    if (!strides.group)
        run.end = complete;
    else if (left >= LANES)
        run.end = smaller(group + (int)(left - LANES) / (int)strides.group + 1, complete);
    return run;
}

/* One of a tile's arrays, with the mask over it. */
typedef struct {
    DType dtype;
    char *data;
    Strides strides;
    const char *mask; /* NULL if there is none */
    Strides mask_strides;
    bool mask_repeats, scaled, bypass_cache;
    vreal scale, fill;
} Array;

INLINE Array array_of(DType dtype, bool plain, const Tile *tile, TileView view, double fill) {
    const LaneForm *form = tile->form;
    return (Array){dtype,
                   view.data,
                   strides_in(form, view),
                   plain ? NULL : tile->companion.data,
                   strides_in(form, tile->companion),
                   form->where_repeats,
                   !plain,
                   form->bypass_cache,
                   splat(form->scale),
                   splat(fill)};
}

typedef struct {
    ptrdiff_t group, step;
} Place;

/* Gives `fill` to the lanes that are masked, or past `count`. */
INLINE vreal apply_masks(const Array *a, Place at, int way, ptrdiff_t count, vreal v) {
    if (a->mask && count) {
        const char *mask = a->mask + offset_at(a->mask_strides, at.group, way, at.step);
        vi32 keep =
            a->mask_repeats ? SPLAT(vi32, (int32_t)*mask) : load_lanes(I32, BOOL, mask, count);
        v = SELECT((REAL == F64 ? permute_words(keep, word_indices() >> 1) : keep) == 0, a->fill,
                   v);
    }
    return __builtin_constant_p(count) && count == LANES
               ? v
               : SELECT(first_lanes(REAL, count), v, a->fill);
}

/* Lanes past a vector's own hold the next elements, which no fold looks at. */
INLINE void read_vector(const Array *a, Place at, int way, ptrdiff_t count, Ways *values,
                        Ways peaks) {
    vreal v = load_real(a->dtype, a->data + offset_at(a->strides, at.group, way, at.step), count);
    values[at.step][way] = v = apply_masks(a, at, way, count, a->scaled ? v * a->scale : v);
    peaks[way] = max_real(v, peaks[way]);
}

/* Peaks are at least the lowest finite number, so a lane of -inf sums to 0, and is no NaN that
 * would spoil the other segments. */
INLINE void read_groups(DType dtype, bool plain, const Workspace *workspace, TileView view,
                        Ways *values) {
    const Workspace w = *workspace;
    const Array a =
        array_of(dtype, plain, w.tile, view, w.tile->form->rule == SOFTMAX_GRAD ? 0 : -INFINITY);
    for (Place at = {0}; at.group < w.groups;)
        for (Run run = run_from(workspace, at.group); at.group < run.end;
             at.group++, values += w.steps) {
            Ways peaks;
            FOR_EACH_WAY (way)
                peaks[way] = splat(-REAL_MAX);
            for (at.step = 0; at.step < run.whole; at.step++)
                FOR_EACH_WAY (way)
                    read_vector(&a, at, way, LANES, values, peaks);
            if (run.edge) {
                FOR_EACH_WAY (way)
                    read_vector(&a, at, way, run.edge, values, peaks);
                at.step++;
            }
            FOR_EACH_WAY (way)
                w.peaks[at.group][way] = peaks[way];
            for (; __builtin_expect(at.step < run.steps, 0); at.step++)
                ROLLED
            for (int way = 0; way < WAYS; way++) {
                ptrdiff_t count = count_at(w.tile, at.group, way, at.step);
                count = plain ? count : kept_at(w.tile, at.group, way, at.step, count);
                if (count)
                    read_vector(&a, at, way, count, values, w.peaks[at.group]);
                else
                    values[at.step][way] = a.fill;
            }
        }
}

/* What is stored past a vector's own lanes is overwritten by the next vector. */
INLINE void write_vector(const Array *a, Place at, int way, ptrdiff_t count, vreal v) {
    store_or_stream(REAL, a->dtype, a->data + offset_at(a->strides, at.group, way, at.step),
                    (vbits)v, count, a->bypass_cache);
}

/* Writes the part of a row that the causal mask hides. */
INLINE void fill_row(const Array *a, Place at, int way, ptrdiff_t count) {
    char *target = a->data + offset_at(a->strides, at.group, way, at.step);
    for (; count >= LANES; count -= LANES, target += LANES * size_of(a->dtype))
        store_or_stream(REAL, a->dtype, target, (vbits)a->fill, LANES, a->bypass_cache);
    if (count)
        store_real(a->dtype, target, a->fill, count);
}

/* `grads` is how far the gradient's values are from the others. */
INLINE vreal result_of(bool is_grad, Ways *values, ptrdiff_t grads, int way, const vreal *totals,
                       const vreal *peaks) {
    return is_grad ? values[0][way] * (values[grads][way] - totals[way])
                   : fma_real(values[0][way], totals[way], peaks[way]);
}

INLINE void write_groups(DType dtype, bool plain, bool is_grad, const Workspace *workspace) {
    const Workspace w = *workspace;
    const Array a = array_of(dtype, plain, w.tile, w.tile->output,
                             w.tile->form->rule == LOG_SOFTMAX ? -INFINITY : 0);
    Ways *values = w.values;
    ptrdiff_t grads = w.spare - w.values;
    for (Place at = {0}; at.group < w.groups;)
        for (Run run = run_from(workspace, at.group); at.group < run.end;
             at.group++, values += w.steps) {
            Ways factors, offsets;
            FOR_EACH_WAY (way) {
                factors[way] = w.totals[at.group][way];
                offsets[way] = w.peaks[at.group][way];
            }
            for (at.step = 0; at.step < run.whole; at.step++)
                FOR_EACH_WAY (way) {
                    vreal v = result_of(is_grad, values + at.step, grads, way, factors, offsets);
                    write_vector(&a, at, way, LANES, apply_masks(&a, at, way, LANES, v));
                }
            if (run.edge) {
                FOR_EACH_WAY (way) {
                    vreal v = result_of(is_grad, values + at.step, grads, way, factors, offsets);
                    write_vector(&a, at, way, run.edge,
                                 plain ? v : apply_masks(&a, at, way, run.edge, v));
                }
                at.step++;
            }
            for (; __builtin_expect(at.step < run.steps, 0); at.step++)
                ROLLED
            for (int way = 0; way < WAYS; way++) {
                ptrdiff_t count = count_at(w.tile, at.group, way, at.step);
                vreal v = result_of(is_grad, values + at.step, grads, way, w.totals[at.group],
                                    w.peaks[at.group]);
                if (count)
                    write_vector(&a, at, way, count,
                                 plain ? v
                                       : apply_masks(&a, at, way,
                                                     kept_at(w.tile, at.group, way, at.step, count),
                                                     v));
            }
            for (int way = 0;
                 !plain && run.steps < w.steps && way < (w.tile->form->joined ? 1 : WAYS); way++)
                if (count_at(w.tile, at.group, way, 0))
                    fill_row(&a, at, way,
                             w.tile->extent - at.step * LANES * (w.tile->form->joined ? WAYS : 1));
        }
}

INLINE bool is_plain(const Tile *tile) {
    const LaneForm *form = tile->form;
    return form->rule == SOFTMAX_GRAD ||
           (form->scale == 1 && !form->causal && !tile->companion.data);
}

/* Also finds the peaks. Masked places and the ends of strips get the reduction's identity. */
NOINLINE void read_tile(const Workspace *w, TileView view, Ways *values) {
    if (is_plain(w->tile))
        WITH_STORAGE(w->tile->form->dtype, read_groups, true, w, view, values);
    else
        WITH_STORAGE(w->tile->form->dtype, read_groups, false, w, view, values);
}

/* But for the gradient, writes each value times its `totals` plus its `peaks`, which by now hold a
 * factor and an offset.
 */
NOINLINE void write_tile(const Workspace *w) {
    const LaneForm *form = w->tile->form;
    if (form->rule == SOFTMAX_GRAD)
        WITH_STORAGE(form->dtype, write_groups, true, true, w);
    else if (is_plain(w->tile))
        WITH_STORAGE(form->dtype, write_groups, true, false, w);
    else
        WITH_STORAGE(form->dtype, write_groups, false, false, w);
}
