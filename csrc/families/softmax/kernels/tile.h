/* Moves a group's turns between a tile's arrays and `real` vectors. Dtypes, masks and ragged ends
 * are all dealt with here, so the arithmetic in between sees none of them. The dtype need not be a
 * constant: it is tested once for a whole turn. */
#pragma once

#include "families/softmax/kernels/groups.h"

/* One of a tile's arrays, with the mask over it. */
typedef struct {
    DType dtype;
    ptrdiff_t size; /* of an element */
    char *data;
    Strides strides;
    const char *mask; /* NULL if there is none */
    Strides mask_strides;
    bool mask_repeats, has_options, is_scaled, bypass_cache;
    vreal scale, fill;
} Array;

INLINE Array array_of(DType dtype, bool plain, const Tile *tile, TileView view, double fill) {
    const RowSettings *settings = tile->settings;
    return (Array){dtype,
                   dtype == REAL ? size_of(REAL) : 2,
                   view.data,
                   strides_in(settings, view),
                   plain ? NULL : tile->companion.data,
                   strides_in(settings, tile->companion),
                   settings->where_repeats,
                   !plain,
                   !plain,
                   settings->bypass_cache,
                   splat(settings->scale.before),
                   splat(fill)};
}

INLINE char *vector_at(const Array *a, Place at, int chain) {
    return a->data + offset_at(a->strides, at.group, chain, at.turn);
}

/* The lanes of each of a turn's vectors. */
typedef struct {
    ptrdiff_t of[CHAINS];
} Counts;

#define FULL ((Counts){{LANES, LANES, LANES, LANES}})

INLINE Counts counts_within(const Run *run, const ptrdiff_t reach[CHAINS], ptrdiff_t turn,
                            ptrdiff_t most) {
    Counts counts;
    FOR_EACH_CHAIN (chain)
        counts.of[chain] = bounded(reach[chain] - turn * run->less, 0, most);
    return counts;
}

/* Gives `fill` to the lanes that `where` masks. */
INLINE void apply_where(const Array *a, Place at, Counts counts, Chains values) {
    if (!a->mask)
        return;
    FOR_EACH_CHAIN (chain) {
        if (!counts.of[chain])
            continue;
        const char *mask = a->mask + offset_at(a->mask_strides, at.group, chain, at.turn);
        vi32 keep = a->mask_repeats ? SPLAT(vi32, (int32_t)*mask)
                                    : load_lanes(I32, BOOL, mask, counts.of[chain]);
        values[chain] = SELECT((REAL == F64 ? permute_words(keep, word_indices() >> 1) : keep) == 0,
                               a->fill, values[chain]);
    }
}

INLINE void fill_past(const Array *a, Counts counts, Chains values) {
    FOR_EACH_CHAIN (chain)
        values[chain] = SELECT(first_lanes(REAL, counts.of[chain]), values[chain], a->fill);
}

INLINE void apply_scale(const Array *a, Chains values) {
    if (a->is_scaled)
        FOR_EACH_CHAIN (chain)
            values[chain] *= a->scale;
}

INLINE void widen_turn(DType dtype, Chains values) {
    FOR_EACH_CHAIN (chain)
        values[chain] = (vreal)widen_to_words(dtype, (vbits)values[chain]);
}

INLINE void load_turn(DType dtype, const Array *a, Place at, Chains values) {
    FOR_EACH_CHAIN (chain)
        values[chain] = load_real(dtype, vector_at(a, at, chain), LANES);
}

/* Lanes past a vector's own hold the next elements, which no reduction looks at. Masked places and
 * the ends of strips get the array's fill. */
INLINE void read_turn(const Array *a, const Run *run, Place at, bool is_whole, Chains values) {
    if (__builtin_expect(is_whole || at.turn < run->whole, 1)) {
        WITH_STORAGE(a->dtype, load_turn, a, at, values);
        apply_scale(a, values);
        apply_where(a, at, FULL, values);
        return;
    }
    Counts kept = counts_within(run, run->kept, at.turn, LANES);
    FOR_EACH_CHAIN (chain)
        values[chain] = (vreal)load_bytes(vector_at(a, at, chain), kept.of[chain] * a->size);
    WITH_STORAGE(a->dtype, widen_turn, values);
    apply_scale(a, values);
    apply_where(a, at, kept, values);
    fill_past(a, kept, values);
}

/* Peaks are at least the lowest finite number, so a row of -inf sums to 0, and is no NaN that
 * would spoil the other segments. */
INLINE void start_peaks(Chains peaks) {
    FOR_EACH_CHAIN (chain)
        peaks[chain] = splat(-REAL_MAX);
}

INLINE void scan_turn(const Array *a, const Run *run, Place at, bool is_whole, Chains values,
                      Chains peaks) {
    Chains read;
    read_turn(a, run, at, is_whole, read);
    FOR_EACH_CHAIN (chain)
        peaks[chain] = max_real(values[chain] = read[chain], peaks[chain]);
}

/* Writes the rest of a group's rows, which the causal mask hides. */
INLINE void fill_hidden_turns(DType dtype, const Array *a, const Tile *tile, const Run *run,
                              Place at) {
    for (int row = 0; row < (tile->settings->joined ? 1 : CHAINS); row++) {
        char *target = vector_at(a, at, row);
        ptrdiff_t count = run->left[row] - at.turn * run->less;
        for (; count >= LANES; count -= LANES, target += LANES * size_of(dtype))
            store_or_stream(REAL, dtype, target, (vbits)a->fill, LANES, a->bypass_cache);
        if (count > 0)
            store_real(dtype, target, a->fill, count);
    }
}

NOINLINE void write_hidden_turns(const Tile *tile, const Run *run, Place at, double fill) {
    const Array a = array_of(tile->settings->dtype, true, tile, tile->output, fill);
    WITH_STORAGE(a.dtype, fill_hidden_turns, &a, tile, run, at);
}

INLINE void narrow_turn(DType dtype, Chains results) {
    FOR_EACH_CHAIN (chain)
        results[chain] = (vreal)narrow_words(dtype, (vbits)results[chain]);
}

INLINE void store_turn(DType dtype, const Array *a, Place at, const Chains results) {
    if (dtype == REAL && __builtin_expect(a->bypass_cache, 0))
        FOR_EACH_CHAIN (chain)
            store_or_stream(REAL, REAL, vector_at(a, at, chain), (vbits)results[chain], LANES,
                            true);
    else
        FOR_EACH_CHAIN (chain)
            store_real(dtype, vector_at(a, at, chain), results[chain], LANES);
}

/* Uses up `results`. What is stored past a vector's own lanes is overwritten by the next vector. */
INLINE void write_turn(const Array *a, const Run *run, Place at, bool is_whole, Chains results) {
    if (__builtin_expect(is_whole || at.turn < run->whole, 1)) {
        apply_where(a, at, FULL, results);
        WITH_STORAGE(a->dtype, store_turn, a, at, results);
        return;
    }
    if (a->has_options) {
        Counts kept = counts_within(run, run->kept, at.turn, LANES);
        apply_where(a, at, kept, results);
        fill_past(a, kept, results);
    }
    WITH_STORAGE(a->dtype, narrow_turn, results);
    Counts left = counts_within(run, run->left, at.turn, run->room);
    FOR_EACH_CHAIN (chain)
        store_bytes(vector_at(a, at, chain), (vbits)results[chain], left.of[chain] * a->size);
}
