/* Moves a group's turns between a tile's arrays and `real` vectors. Dtypes, masks and ragged ends
 * are all dealt with here, so the arithmetic in between sees none of them. */
#pragma once

#include "families/softmax/kernels/groups.h"

/* One of a tile's arrays, with the mask over it. */
typedef struct {
    DType dtype;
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

/* Gives `fill` to the lanes that are masked, or past `count`. */
INLINE vreal apply_masks(const Array *a, Place at, int chain, ptrdiff_t count, vreal v) {
    if (a->mask && count) {
        const char *mask = a->mask + offset_at(a->mask_strides, at.group, chain, at.turn);
        vi32 keep =
            a->mask_repeats ? SPLAT(vi32, (int32_t)*mask) : load_lanes(I32, BOOL, mask, count);
        v = SELECT((REAL == F64 ? permute_words(keep, word_indices() >> 1) : keep) == 0, a->fill,
                   v);
    }
    return __builtin_constant_p(count) && count == LANES
               ? v
               : SELECT(first_lanes(REAL, count), v, a->fill);
}

INLINE vreal read_vector(const Array *a, Place at, int chain, ptrdiff_t count) {
    vreal v = load_real(a->dtype, a->data + offset_at(a->strides, at.group, chain, at.turn), count);
    return apply_masks(a, at, chain, count, a->is_scaled ? v * a->scale : v);
}

/* Lanes past a vector's own hold the next elements, which no reduction looks at. Masked places and
 * the ends of strips get the array's fill. */
INLINE void read_turn(const Array *a, const Run *run, Place at, bool is_whole, Chains values) {
    if (__builtin_expect(is_whole || at.turn < run->whole, 1))
        FOR_EACH_CHAIN (chain)
            values[chain] = read_vector(a, at, chain, LANES);
    else
        FOR_EACH_CHAIN (chain)
            values[chain] = read_vector(a, at, chain, lanes_within(run, run->kept[chain], at.turn));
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

/* What is stored past a vector's own lanes is overwritten by the next vector. */
INLINE void write_vector(const Array *a, Place at, int chain, ptrdiff_t count, vreal v) {
    store_or_stream(REAL, a->dtype, a->data + offset_at(a->strides, at.group, chain, at.turn),
                    (vbits)v, count, a->bypass_cache);
}

/* Writes the rest of a group's rows, which the causal mask hides. */
INLINE void fill_hidden_turns(const Array *a, const Tile *tile, const Run *run, Place at) {
    for (int row = 0; row < (tile->settings->joined ? 1 : CHAINS); row++) {
        char *target = a->data + offset_at(a->strides, at.group, row, at.turn);
        ptrdiff_t count = run->left[row] - at.turn * run->less;
        for (; count >= LANES; count -= LANES, target += LANES * size_of(a->dtype))
            store_or_stream(REAL, a->dtype, target, (vbits)a->fill, LANES, a->bypass_cache);
        if (count > 0)
            store_real(a->dtype, target, a->fill, count);
    }
}

INLINE void write_turn(const Array *a, const Run *run, Place at, bool is_whole,
                       const Chains results) {
    if (__builtin_expect(is_whole || at.turn < run->whole, 1))
        FOR_EACH_CHAIN (chain)
            write_vector(a, at, chain, LANES, apply_masks(a, at, chain, LANES, results[chain]));
    else
        FOR_EACH_CHAIN (chain) {
            vreal v = results[chain];
            if (a->has_options)
                v = apply_masks(a, at, chain, lanes_within(run, run->kept[chain], at.turn), v);
            write_vector(a, at, chain,
                         smaller(lanes_within(run, run->left[chain], at.turn), run->room), v);
        }
}
