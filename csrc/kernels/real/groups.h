/* Where the vectors of a tile's groups lie, in its arrays and in scratch, and how full they are. */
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

/* The elements of a way's strip that the causal mask keeps. */
INLINE ptrdiff_t causal_extent(const Tile *tile, ptrdiff_t group, int way) {
    ptrdiff_t strip = tile->form->joined ? group : group * WAYS + way;
    return bounded(tile->kept + strip * tile->kept_step, 0, tile->extent);
}

/* The elements from a way's vector to the end of its run, or of what the causal mask keeps. Each
 * step takes `less` from both. */
typedef struct {
    ptrdiff_t left, kept, less;
} Reach;

INLINE Reach reach_at(const Tile *tile, ptrdiff_t group, int way, ptrdiff_t step) {
    const LaneForm *form = tile->form;
    Strides strides = strides_of(form, form->strip_elements, form->vector_elements);
    ptrdiff_t left = tile->extent - offset_at(strides, group, way, step);
    if (!form->joined && group * WAYS + way >= tile->strips)
        left = 0;
    ptrdiff_t hidden = form->causal ? tile->extent - causal_extent(tile, group, way) : 0;
    return (Reach){left, left - hidden, strides.step};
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
