/* Where the vectors of a tile's groups lie, in its arrays, and how full they are. */
#pragma once

#include "simd/reduce_lanes.h"
#include "simd/real.h"
#include "families/softmax/kernels/softmax.h"

#define FOR_EACH_CHAIN(chain) FOR_EACH_OF (chain, CHAINS)

typedef vreal Chains[CHAINS];

typedef struct {
    const Tile *tile;
    const ReductionTree *tree;
    ptrdiff_t groups, turns; /* a group's values are `turns` Chains */
    char *scratch;
} TileWork;

/* How the groups of a tile move through one of its arrays, in bytes, or through its extent. */
typedef struct {
    ptrdiff_t group, chain, turn;
} Strides;

INLINE Strides strides_of(const RowSettings *settings, ptrdiff_t per_strip, ptrdiff_t per_vector) {
    return settings->joined ? (Strides){per_strip, per_vector, CHAINS * per_vector}
                            : (Strides){CHAINS * per_strip, per_strip, per_vector};
}

INLINE Strides strides_in(const RowSettings *settings, TileView view) {
    return strides_of(settings, view.strip_stride, view.vector_stride);
}

INLINE ptrdiff_t offset_at(Strides strides, ptrdiff_t group, int chain, ptrdiff_t turn) {
    return group * strides.group + chain * strides.chain + turn * strides.turn;
}

/* Groups that are alike, so that their loops need no thought. */
typedef struct {
    ptrdiff_t end;   /* the group after the last */
    ptrdiff_t whole; /* each begins with this many turns of full vectors */
    ptrdiff_t turns; /* that hold anything */
    /* The elements from a chain's first vector to the end of its array, and to the end of what the
     * causal mask keeps. Each turn takes `less` from both. */
    ptrdiff_t left[CHAINS], kept[CHAINS], less;
    ptrdiff_t room;    /* the lanes that a store may write */
    vmask own[CHAINS]; /* all ones where a chain's vectors hold lanes of its own */
} Run;

/* Of `turns` vectors that start `stride` elements apart, those that lie within `reach`. */
INLINE ptrdiff_t whole_turns(ptrdiff_t reach, ptrdiff_t stride, ptrdiff_t turns) {
    if (reach < LANES)
        return 0;
    return stride && turns > 1 ? smaller((reach - LANES) / stride + 1, turns) : turns;
}

NOINLINE void find_run(const TileWork *w, ptrdiff_t group, Run *restrict run) {
    const Tile *tile = w->tile;
    const RowSettings *settings = tile->settings;
    Strides strides = strides_of(settings, settings->strip_elements, settings->vector_elements);
    ptrdiff_t used = (ptrdiff_t)settings->items * settings->positions * settings->spacing;
    const char *output = tile->output.data;
    bool in_place = output && (output == tile->input.data || output == tile->companion.data);
    /* In place, a vector that is stored whole would run over into input that is yet to be read. */
    run->room = in_place ? used : LANES;
    run->end = group + 1;
    run->turns = w->turns;
    run->less = strides.turn;
    FOR_EACH_CHAIN (chain) {
        ptrdiff_t strip = settings->joined ? group : group * CHAINS + chain;
        run->kept[chain] = run->left[chain] =
            strip < tile->strips ? tile->extent - offset_at(strides, group, chain, 0) : 0;
        run->own[chain] = (vmask)first_lanes(REAL, bounded(run->left[chain], 0, used));
        if (settings->causal)
            run->kept[chain] -= larger(tile->extent - tile->kept - strip * tile->kept_stride, 0);
    }
    ptrdiff_t least = run->kept[CHAINS - 1];
    if (settings->causal) {
        ptrdiff_t most = 0;
        FOR_EACH_CHAIN (chain) {
            least = smaller(least, run->kept[chain]);
            most = larger(most, run->kept[chain]);
        }
        run->turns = turns_of(settings, divide_up(most, LANES));
    }
    run->whole = run->room < LANES ? 0 : whole_turns(least, strides.turn, run->turns);
    ptrdiff_t complete = settings->joined ? w->groups : tile->strips / CHAINS;
    if (settings->causal || group >= complete)
        return;
    if (!strides.group)
        run->end = complete;
    else if (least >= LANES)
        run->end = smaller(group + (least - LANES) / strides.group + 1, complete);
}

INLINE Run run_from(const TileWork *w, ptrdiff_t group) {
    Run run;
    find_run(w, group, &run);
    return run;
}

typedef struct {
    ptrdiff_t group, turn;
} Place;

/* Moves `at` through a tile's groups, and keeps `run` up to date. */
#define FOR_EACH_GROUP(at, run, work)                                                              \
    for (Place at = {0}; (at).group < (work)->groups;)                                             \
        for (const Run run = run_from(work, (at).group); (at).group < (run).end; (at).group++)
