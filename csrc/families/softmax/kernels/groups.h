/* Where the vectors of a tile's groups lie, in its arrays, and how full they are. */
#pragma once

#include "simd/reduce_lanes.h"
#include "simd/real.h"
#include "families/softmax/kernels/softmax.h"

#define FOR_EACH_WAY(way) FOR_EACH_OF (way, WAYS)

typedef vreal Ways[WAYS];

typedef struct {
    const Tile *tile;
    const ReductionTree *tree;
    ptrdiff_t groups, steps; /* a group's values are `steps` Ways */
    char *scratch;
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

/* Groups that are alike, so that their loops need no thought. */
typedef struct {
    ptrdiff_t end;   /* the group after the last */
    ptrdiff_t whole; /* each begins with this many steps of full vectors */
    ptrdiff_t steps; /* that hold anything */
    /* The elements from a way's first vector to the end of its array, and to the end of what the
     * causal mask keeps. Each step takes `less` from both. */
    ptrdiff_t left[WAYS], kept[WAYS], less;
    ptrdiff_t room;  /* the lanes that a store may write */
    vmask own[WAYS]; /* all ones where a way's vectors hold lanes of its own */
} Run;

/* Of `steps` vectors that start `stride` elements apart, those that lie within `reach`. */
INLINE ptrdiff_t whole_steps(ptrdiff_t reach, ptrdiff_t stride, ptrdiff_t steps) {
    if (reach < LANES)
        return 0;
    return stride && steps > 1 ? smaller((reach - LANES) / stride + 1, steps) : steps;
}

NOINLINE void find_run(const Workspace *w, ptrdiff_t group, Run *restrict run) {
    const Tile *tile = w->tile;
    const LaneForm *form = tile->form;
    Strides strides = strides_of(form, form->strip_elements, form->vector_elements);
    ptrdiff_t used = (ptrdiff_t)form->items * form->positions * form->spacing;
    const char *output = tile->output.data;
    bool in_place = output && (output == tile->input.data || output == tile->companion.data);
    /* In place, a vector that is stored whole would run over into input that is yet to be read. */
    run->room = in_place ? used : LANES;
    run->end = group + 1;
    run->steps = w->steps;
    run->less = strides.step;
    FOR_EACH_WAY (way) {
        ptrdiff_t strip = form->joined ? group : group * WAYS + way;
        run->kept[way] = run->left[way] =
            strip < tile->strips ? tile->extent - offset_at(strides, group, way, 0) : 0;
        run->own[way] = (vmask)first_lanes(REAL, bounded(run->left[way], 0, used));
        if (form->causal)
            run->kept[way] -= larger(tile->extent - tile->kept - strip * tile->kept_step, 0);
    }
    ptrdiff_t least = run->kept[WAYS - 1];
    if (form->causal) {
        ptrdiff_t most = 0;
        FOR_EACH_WAY (way) {
            least = smaller(least, run->kept[way]);
            most = larger(most, run->kept[way]);
        }
        run->steps = steps_of(form, divide_up(most, LANES));
    }
    run->whole = run->room < LANES ? 0 : whole_steps(least, strides.step, run->steps);
    ptrdiff_t complete = form->joined ? w->groups : tile->strips / WAYS;
    if (form->causal || group >= complete)
        return;
    if (!strides.group)
        run->end = complete;
    else if (least >= LANES)
        run->end = smaller(group + (least - LANES) / strides.group + 1, complete);
}

INLINE Run run_from(const Workspace *w, ptrdiff_t group) {
    Run run;
    find_run(w, group, &run);
    return run;
}

typedef struct {
    ptrdiff_t group, step;
} Place;

/* Moves `at` through a tile's groups, and keeps `run` up to date. */
#define FOR_EACH_GROUP(at, run, workspace)                                                         \
    for (Place at = {0}; (at).group < (workspace)->groups;)                                        \
        for (const Run run = run_from(workspace, (at).group); (at).group < (run).end; (at).group++)

/* How many lanes of a step's vector lie within `reach`, which is a way's `left` or `kept`. */
INLINE ptrdiff_t lanes_within(const Run *run, ptrdiff_t reach, ptrdiff_t step) {
    return bounded(reach - step * run->less, 0, LANES);
}
