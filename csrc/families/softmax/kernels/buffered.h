/* logsumexp and cross-entropy, which keep a whole tile in scratch. Each phase runs over all of its
 * groups before the next begins, so that the latencies of their reductions overlap. */
#pragma once

#include "families/softmax/kernels/row_results.h"
#include "families/softmax/kernels/sums.h"

/* +inf counts as the greatest finite number, so its term is 1 and logsumexp is infinite. */
INLINE vreal capped(vreal x) {
    return min_real(splat(REAL_MAX), x);
}

/* Only where a peak shows the need, which spares the exponentials' loop an instruction. */
INLINE void cap_values(const TileWork *w, const Buffers *buffers) {
    vreal highest = splat(0);
    for (ptrdiff_t group = 0; group < w->groups; group++) {
        const vreal *peaks = buffers->shifts[group];
        highest =
            max_real(highest, max_real(max_real(peaks[0], peaks[1]), max_real(peaks[2], peaks[3])));
    }
    if (!any_set((vbits)(highest == splat(INFINITY))))
        return;
    vreal *values = (vreal *)buffers->values;
    for (ptrdiff_t index = 0; index < w->groups * w->turns * CHAINS; index++)
        values[index] = capped(values[index]);
}

/* Also leaves the peak of each chain in `shifts`. */
INLINE void read_groups(DType dtype, bool plain, const TileWork *work, const Buffers buffers) {
    const TileWork w = *work;
    const Array a = array_of(dtype, plain, w.tile, w.tile->input, -INFINITY);
    FOR_EACH_GROUP (at, run, work) {
        Chains peaks, *values = buffers.values + at.group * w.turns;
        start_peaks(peaks);
        for (at.turn = 0; at.turn < run.turns; at.turn++)
            scan_turn(&a, &run, at, false, values[at.turn], peaks);
        FOR_EACH_CHAIN (chain)
            buffers.shifts[at.group][chain] = peaks[chain];
    }
}

NOINLINE void read_masked_groups(const TileWork *w, const Buffers *buffers) {
    read_groups(REAL == F64 ? F64 : w->tile->settings->dtype, false, w, *buffers);
}

/* This phase is arithmetic alone, so it also fetches this tile's output and the next one's input.
 */
INLINE void take_terms(RowRule rule, bool sums, const TileWork *work, const Buffers buffers) {
    const TileWork w = *work;
    const Tile *tile = w.tile;
    const Strides in = strides_in(tile->settings, tile->input),
                  out = strides_in(tile->settings, tile->output);
    uintptr_t next_input = (uintptr_t)tile->input.data + tile->lookahead,
              output = (uintptr_t)tile->output.data;
    bool fetches_output = !tile->settings->bypass_cache && tile->phase != MEASURE_SEGMENT;
    FOR_EACH_GROUP (at, run, work) {
        Chains shifts, terms, *values = buffers.values + at.group * w.turns;
        FOR_EACH_CHAIN (chain)
            shifts[chain] = rule == LOGSUMEXP ? capped(buffers.shifts[at.group][chain])
                                              : buffers.shifts[at.group][chain];
        GroupSum sum = {0};
        Chains greatest = {0};
        for (at.turn = 0; at.turn < run.turns; at.turn++) {
            FOR_EACH_CHAIN (chain) {
                prefetch(next_input + offset_at(in, at.group, chain, at.turn));
                if (rule != LOGSUMEXP && fetches_output)
                    prefetch(output + offset_at(out, at.group, chain, at.turn));
                vreal term = boosted_exp(values[at.turn][chain] - shifts[chain]);
                if (rule != LOGSUMEXP)
                    values[at.turn][chain] = term;
                terms[chain] = hold_back(&greatest[chain], term);
            }
            group_add(&sum, at.turn, terms);
        }
        if (sums) {
            Chains totals;
            group_total(&sum, totals);
            ((vunsigned *)buffers.spare)[at.group] = count_peaks(greatest, totals);
            FOR_EACH_CHAIN (chain)
                buffers.totals[at.group][chain] = totals[chain];
        }
    }
}

/* Finds each row's shift, terms and total. */
NOINLINE void measure(const TileWork *w, const Buffers *buffers) {
    const ReductionTree tree = *w->tree;
    const bool joined = w->tile->settings->joined;
    const ptrdiff_t groups = w->groups;
    const Buffers b = *buffers;
    if (w->tile->settings->rule == LOGSUMEXP)
        cap_values(w, &b);
    for (ptrdiff_t group = 0; group < (joined || tree.levels ? groups : 0); group++)
        reduce_chains(&tree, joined, MAXIMUM, b.shifts[group]);
    if (w->tile->settings->rule == LOGSUMEXP)
        take_terms(LOGSUMEXP, true, w, b);
    else
        take_terms(CROSS_ENTROPY, true, w, b);
    for (ptrdiff_t group = 0; group < groups; group++)
        sum_without_peak(&tree, joined, ((vunsigned *)b.spare)[group], b.totals[group]);
}

INLINE void write_groups(DType dtype, const TileWork *work, const Buffers buffers) {
    const TileWork w = *work;
    const Array a = array_of(dtype, true, w.tile, w.tile->output, 0);
    FOR_EACH_GROUP (at, run, work) {
        Chains results, *values = buffers.values + at.group * w.turns;
        Total prepared[CHAINS];
        FOR_EACH_CHAIN (chain)
            prepared[chain] = total_of(buffers.totals[at.group][chain] + splat(BOOST));
        for (at.turn = 0; at.turn < run.turns; at.turn++) {
            FOR_EACH_CHAIN (chain)
                results[chain] = divide(values[at.turn][chain], &prepared[chain]);
            write_turn(&a, &run, at, false, results);
        }
    }
}

NOINLINE void buffer_tile(const TileWork *w) {
    const Tile *tile = w->tile;
    Chains *scratch = (Chains *)w->scratch;
    const Buffers buffers = {scratch, scratch + w->groups, scratch + 2 * w->groups,
                             scratch + (2 + w->turns) * w->groups};
    size_t summary_bytes = 2 * sizeof(Chains) * w->groups;
    if (tile->companion.data)
        read_masked_groups(w, &buffers);
    else
        WITH_STORAGE(tile->settings->dtype, read_groups, true, w, buffers);
    if (tile->phase != FINISH_SEGMENT) {
        measure(w, &buffers);
    } else {
        memcpy(buffers.shifts, tile->summary, summary_bytes);
        if (tile->output.data)
            take_terms(CROSS_ENTROPY, false, w, buffers);
    }
    if (tile->phase == MEASURE_SEGMENT) {
        memcpy(tile->summary, buffers.shifts, summary_bytes);
        return;
    }
    WITH_STORAGE(tile->settings->dtype, write_row_results, w, buffers);
    if (tile->output.data)
        WITH_STORAGE(tile->settings->dtype, write_groups, w, buffers);
}
