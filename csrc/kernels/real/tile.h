/* Moves a tile between its arrays and aligned `real` vectors in scratch. Dtypes, masks and ragged
 * ends are all dealt with here, so the arithmetic in between sees none of them. */
#pragma once

#include "kernels/real/groups.h"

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
                        vreal *peak) {
    vreal v = load_real(a->dtype, a->data + offset_at(a->strides, at.group, way, at.step), count);
    values[at.step][way] = v = apply_masks(a, at, way, count, a->scaled ? v * a->scale : v);
    *peak = max_real(v, *peak);
}

/* For the steps up to `end` whose ways are not equally full. */
INLINE void read_ragged_steps(const Array *a, const Workspace *w, Place from, ptrdiff_t end,
                              Ways *values) {
    ROLLED
    for (int way = 0; way < WAYS; way++) {
        Reach reach = reach_at(w->tile, from.group, way, from.step);
        vreal peak = w->peaks[from.group][way];
        Place at = from;
        for (; at.step < end && reach.kept > 0; at.step++, reach.kept -= reach.less)
            read_vector(a, at, way, smaller(reach.kept, LANES), values, &peak);
        for (; at.step < end; at.step++)
            values[at.step][way] = a->fill;
        w->peaks[from.group][way] = peak;
    }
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
                    read_vector(&a, at, way, LANES, values, &peaks[way]);
            if (run.edge) {
                FOR_EACH_WAY (way)
                    read_vector(&a, at, way, run.edge, values, &peaks[way]);
                at.step++;
            }
            FOR_EACH_WAY (way)
                w.peaks[at.group][way] = peaks[way];
            if (__builtin_expect(at.step < run.steps, 0))
                read_ragged_steps(&a, &w, at, run.steps, values);
        }
}

/* What is stored past a vector's own lanes is overwritten by the next vector. */
INLINE void write_vector(const Array *a, Place at, int way, ptrdiff_t count, vreal v) {
    store_or_stream(REAL, a->dtype, a->data + offset_at(a->strides, at.group, way, at.step),
                    (vbits)v, count, a->bypass_cache);
}

/* Writes the rest of a group's rows, which the causal mask hides. */
INLINE void fill_hidden_steps(const Array *a, const Tile *tile, Place at) {
    int rows = tile->form->joined ? 1 : WAYS;
    for (int row = 0; row < rows && reach_at(tile, at.group, row, 0).left > 0; row++) {
        char *target = a->data + offset_at(a->strides, at.group, row, at.step);
        ptrdiff_t count = tile->extent - at.step * LANES * (WAYS / rows);
        for (; count >= LANES; count -= LANES, target += LANES * size_of(a->dtype))
            store_or_stream(REAL, a->dtype, target, (vbits)a->fill, LANES, a->bypass_cache);
        if (count)
            store_real(a->dtype, target, a->fill, count);
    }
}

/* But for the gradient, whose values are `grads` further on, `totals` and `peaks` by now hold a
 * factor and an offset. */
INLINE vreal result_of(bool is_grad, Ways *values, ptrdiff_t grads, int way, const vreal *totals,
                       const vreal *peaks) {
    return is_grad ? values[0][way] * (values[grads][way] - totals[way])
                   : fma_real(values[0][way], totals[way], peaks[way]);
}

INLINE void write_ragged_steps(const Array *a, bool plain, bool is_grad, const Workspace *w,
                               Place from, ptrdiff_t end, Ways *values) {
    ROLLED
    for (int way = 0; way < WAYS; way++) {
        Reach reach = reach_at(w->tile, from.group, way, from.step);
        for (Place at = from; at.step < end && reach.left > 0;
             at.step++, reach.left -= reach.less, reach.kept -= reach.less) {
            vreal v = result_of(is_grad, values + at.step, w->spare - w->values, way,
                                w->totals[at.group], w->peaks[at.group]);
            if (!plain)
                v = apply_masks(a, at, way, bounded(reach.kept, 0, LANES), v);
            write_vector(a, at, way, smaller(reach.left, LANES), v);
        }
    }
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
            /* The ways of a joined group follow each other in memory, so its steps go in turn. */
            for (ptrdiff_t end; __builtin_expect(at.step < run.steps, 0); at.step = end) {
                end = w.tile->form->joined ? at.step + 1 : run.steps;
                write_ragged_steps(&a, plain, is_grad, &w, at, end, values);
            }
            if (!plain && run.steps < w.steps)
                fill_hidden_steps(&a, w.tile, at);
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

NOINLINE void write_tile(const Workspace *w) {
    const LaneForm *form = w->tile->form;
    if (form->rule == SOFTMAX_GRAD)
        WITH_STORAGE(form->dtype, write_groups, true, true, w);
    else if (is_plain(w->tile))
        WITH_STORAGE(form->dtype, write_groups, true, false, w);
    else
        WITH_STORAGE(form->dtype, write_groups, false, false, w);
}
