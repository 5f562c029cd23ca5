/* logsumexp and cross-entropy, which keep a whole tile in scratch. Each phase runs over all of its
 * groups before the next begins, so that the latencies of their reductions overlap. */
#pragma once

#include "families/softmax/kernels/lane_results.h"
#include "families/softmax/kernels/sums.h"

/* +inf counts as the greatest finite number, so its term is 1 and logsumexp is infinite. */
INLINE vreal capped(vreal x) {
    return min_real(splat(REAL_MAX), x);
}

/* Only where a peak shows the need, which spares the exponentials' loop an instruction. */
INLINE void cap_values(const Workspace *w, const Stage *stage) {
    vreal highest = splat(0);
    for (ptrdiff_t group = 0; group < w->groups; group++) {
        const vreal *peaks = stage->shifts[group];
        highest =
            max_real(highest, max_real(max_real(peaks[0], peaks[1]), max_real(peaks[2], peaks[3])));
    }
    if (!any_set((vbits)(highest == splat(INFINITY))))
        return;
    vreal *values = (vreal *)stage->values;
    for (ptrdiff_t index = 0; index < w->groups * w->steps * WAYS; index++)
        values[index] = capped(values[index]);
}

/* Also leaves the peak of each way in `shifts`. */
INLINE void read_groups(DType dtype, bool plain, const Workspace *workspace, const Stage stage) {
    const Workspace w = *workspace;
    const Array a = array_of(dtype, plain, w.tile, w.tile->input, -INFINITY);
    FOR_EACH_GROUP (at, run, workspace) {
        Ways peaks, *values = stage.values + at.group * w.steps;
        start_peaks(peaks);
        for (at.step = 0; at.step < run.steps; at.step++)
            scan_step(&a, &run, at, false, values[at.step], peaks);
        FOR_EACH_WAY (way)
            stage.shifts[at.group][way] = peaks[way];
    }
}

NOINLINE void read_masked_groups(const Workspace *w, const Stage *stage) {
    WITH_STORAGE(w->tile->form->dtype, read_groups, false, w, *stage);
}

/* This phase is arithmetic alone, so it also fetches this tile's output and the next one's input.
 */
INLINE void take_terms(LaneRule rule, bool sums, const Workspace *workspace, const Stage stage) {
    const Workspace w = *workspace;
    const Tile *tile = w.tile;
    const Strides in = strides_in(tile->form, tile->input),
                  out = strides_in(tile->form, tile->output);
    uintptr_t next_input = (uintptr_t)tile->input.data + tile->lookahead,
              output = (uintptr_t)tile->output.data;
    bool fetches_output = !tile->form->bypass_cache && tile->phase != MEASURE_SEGMENT;
    FOR_EACH_GROUP (at, run, workspace) {
        Ways shifts, terms, *values = stage.values + at.group * w.steps;
        FOR_EACH_WAY (way)
            shifts[way] = rule == LOGSUMEXP ? capped(stage.shifts[at.group][way])
                                            : stage.shifts[at.group][way];
        GroupSum sum = {0};
        Ways greatest = {0};
        for (at.step = 0; at.step < run.steps; at.step++) {
            FOR_EACH_WAY (way) {
                prefetch(next_input + offset_at(in, at.group, way, at.step));
                if (rule != LOGSUMEXP && fetches_output)
                    prefetch(output + offset_at(out, at.group, way, at.step));
                vreal term = boosted_exp(values[at.step][way] - shifts[way]);
                if (rule != LOGSUMEXP)
                    values[at.step][way] = term;
                terms[way] = hold_back(&greatest[way], term);
            }
            group_add(&sum, at.step, terms);
        }
        if (sums) {
            Ways totals;
            group_total(&sum, totals);
            ((vunsigned *)stage.spare)[at.group] = count_peaks(greatest, totals);
            FOR_EACH_WAY (way)
                stage.totals[at.group][way] = totals[way];
        }
    }
}

/* Finds each lane's shift, terms and total. */
NOINLINE void measure(const Workspace *w, const Stage *stage) {
    const ReductionTree tree = *w->tree;
    const bool joined = w->tile->form->joined;
    const ptrdiff_t groups = w->groups;
    const Stage s = *stage;
    if (w->tile->form->rule == LOGSUMEXP)
        cap_values(w, &s);
    for (ptrdiff_t group = 0; group < (joined || tree.levels ? groups : 0); group++)
        reduce_ways(&tree, joined, MAXIMUM, s.shifts[group]);
    if (w->tile->form->rule == LOGSUMEXP)
        take_terms(LOGSUMEXP, true, w, s);
    else
        take_terms(CROSS_ENTROPY, true, w, s);
    for (ptrdiff_t group = 0; group < groups; group++)
        sum_without_peak(&tree, joined, ((vunsigned *)s.spare)[group], s.totals[group]);
}

INLINE void write_groups(DType dtype, const Workspace *workspace, const Stage stage) {
    const Workspace w = *workspace;
    const Array a = array_of(dtype, true, w.tile, w.tile->output, 0);
    FOR_EACH_GROUP (at, run, workspace) {
        Ways results, *values = stage.values + at.group * w.steps;
        Total prepared[WAYS];
        FOR_EACH_WAY (way)
            prepared[way] = total_of(stage.totals[at.group][way] + splat(BOOST));
        for (at.step = 0; at.step < run.steps; at.step++) {
            FOR_EACH_WAY (way)
                results[way] = divide(values[at.step][way], &prepared[way]);
            write_step(&a, &run, at, false, results);
        }
    }
}

NOINLINE void stage_tile(const Workspace *w) {
    const Tile *tile = w->tile;
    Ways *scratch = (Ways *)w->scratch;
    const Stage stage = {scratch, scratch + w->groups, scratch + 2 * w->groups,
                         scratch + (2 + w->steps) * w->groups};
    size_t summary_bytes = 2 * sizeof(Ways) * w->groups;
    if (tile->companion.data)
        read_masked_groups(w, &stage);
    else
        WITH_STORAGE(tile->form->dtype, read_groups, true, w, stage);
    if (tile->phase != FINISH_SEGMENT) {
        measure(w, &stage);
    } else {
        memcpy(stage.shifts, tile->summary, summary_bytes);
        if (tile->output.data)
            take_terms(CROSS_ENTROPY, false, w, stage);
    }
    if (tile->phase == MEASURE_SEGMENT) {
        memcpy(tile->summary, stage.shifts, summary_bytes);
        return;
    }
    WITH_STORAGE(tile->form->dtype, write_lane_results, w, stage);
    if (tile->output.data)
        WITH_STORAGE(tile->form->dtype, write_groups, w, stage);
}
