/* The softmax family. A lane is shifted by its peak, so that exp cannot overflow or lose the lane.
 * Each phase runs over all of a tile's groups before the next begins, so that the latencies of
 * their reductions overlap.
 *
 * Softmax first tries to do without the peaks (unshifted.h). A lane has the same bits either way.
 */
#include "kernels/real/lane_results.h"
#include "kernels/real/unshifted.h"

/* An infinite peak counts as 1, which makes logsumexp infinite. */
INLINE vreal exp_below_peak(vreal x, vreal peak) {
    return boosted_exp((vreal)((vmask)(x - peak) & (x != peak)));
}

/* The term that one vector adds to its lanes' totals. The value becomes what the result needs. */
INLINE vreal take_term(LaneRule rule, vreal *value, vreal shift) {
    switch (rule) {
    case LOGSUMEXP: return exp_below_peak(*value, shift);
    case LOG_SOFTMAX: return boosted_exp(*value -= shift);
    default: return *value = boosted_exp(*value - shift);
    }
}

/* This phase is arithmetic alone, so it also fetches this tile's output and the next one's input.
 */
INLINE void take_terms(LaneRule rule, bool sums, const Workspace *workspace) {
    const Workspace w = *workspace;
    const Tile *tile = w.tile;
    const Strides in = strides_in(tile->form, tile->input),
                  out = strides_in(tile->form, tile->output);
    uintptr_t next_input = (uintptr_t)tile->input.data + tile->lookahead,
              output = (uintptr_t)tile->output.data;
    bool fetches_output = !tile->form->bypass_cache && tile->phase != MEASURE_SEGMENT;
    FOR_EACH_GROUP (at, run, workspace) {
        Ways shifts, terms, *values = w.values + at.group * w.steps;
        FOR_EACH_WAY (way)
            shifts[way] = w.shifts[at.group][way];
        GroupSum sum = {0};
        for (at.step = 0; at.step < run.steps; at.step++) {
            FOR_EACH_WAY (way) {
                prefetch(next_input + offset_at(in, at.group, way, at.step));
                if (rule != LOGSUMEXP && fetches_output)
                    prefetch(output + offset_at(out, at.group, way, at.step));
                terms[way] = take_term(rule, &values[at.step][way], shifts[way]);
            }
            group_add(&sum, at.step, terms);
        }
        if (sums)
            group_total(&sum, w.totals[at.group]);
    }
}

INLINE void fold_groups(const Workspace *w, Reduction reduction, Ways *all) {
    const Fold fold = *w->fold;
    bool joined = w->tile->form->joined;
    for (Ways *ways = all, *end = all + (joined || fold.steps ? w->groups : 0); ways < end; ways++)
        fold_ways(&fold, joined, reduction, *ways);
}

static void drop_moderate_shifts(const Workspace *w) {
    for (vreal *shift = w->shifts[0]; shift < w->shifts[w->groups]; shift++)
        *shift = (vreal)((vmask)*shift &
                         ((*shift < splat(LOWEST_PEAK)) | (*shift > splat(HIGHEST_PEAK))));
}

/* Whether measured lanes could have done without their peaks: none is shifted, or NaN. */
static bool are_moderate(const Workspace *w, Ways *shifts, Ways *totals) {
    vmask special = {0};
    FOR_EACH_GROUP (at, run, w)
        FOR_EACH_WAY (way)
            special |= run.own[way] & ((vmask)shifts[at.group][way] |
                                       (vmask)nan_lanes(REAL, (vbits)totals[at.group][way]));
    return !any_set((vbits)special);
}

/* Finds each lane's shift, terms and total. */
NOINLINE void measure(const Workspace *w) {
    LaneRule rule = w->tile->form->rule;
    fold_groups(w, MAXIMUM, w->shifts);
    if (rule == SOFTMAX)
        drop_moderate_shifts(w);
    switch (rule) {
    case LOGSUMEXP: take_terms(LOGSUMEXP, true, w); break;
    case LOG_SOFTMAX: take_terms(LOG_SOFTMAX, true, w); break;
    default: take_terms(SOFTMAX, true, w);
    }
    fold_groups(w, SUM, w->totals);
}

static void take_logarithms(const Workspace *w) {
    vreal *totals = w->totals[0];
    for (ptrdiff_t slot = 0; slot < w->groups * WAYS; slot++)
        totals[slot] =
            w->tile->form->joined && slot % WAYS ? totals[slot - 1] : log_of_sum(totals[slot]);
}

static void run_shifted(const Workspace *w) {
    const Tile *tile = w->tile;
    LaneRule rule = tile->form->rule;
    size_t summary_bytes = 2 * sizeof(Ways) * w->groups;
    read_tile(w);
    if (tile->phase != FINISH_SEGMENT) {
        measure(w);
    } else {
        memcpy(w->shifts, tile->summary, summary_bytes);
        if (rule == LOG_SOFTMAX)
            take_terms(LOG_SOFTMAX, false, w);
        else if (rule != LOGSUMEXP)
            take_terms(SOFTMAX, false, w);
    }
    if (tile->phase == MEASURE_SEGMENT) {
        memcpy(tile->summary, w->shifts, summary_bytes);
        return;
    }
    if (tile->lane_results.data)
        WITH_STORAGE(tile->form->dtype, write_lane_results, w);
    if (rule == LOG_SOFTMAX)
        take_logarithms(w);
    if (tile->output.data)
        write_tile(w);
}

static Workspace workspace_of(const Tile *tile, const Fold *fold, char *scratch) {
    Workspace w = {tile, fold, groups_of(tile->form, tile->strips),
                   steps_of(tile->form, tile->length)};
    ptrdiff_t room = smaller(w.groups, tile->form->groups_in_scratch);
    w.shifts = (Ways *)scratch;
    w.totals = w.shifts + room;
    w.values = w.totals + room;
    w.spare = w.values + room * w.steps;
    return w;
}

void REAL_KERNEL(softmax, REAL_BITS)(const Tile *tile, char *scratch) {
    const LaneForm *form = tile->form;
    Fold fold;
    fold_prepare(&fold, REAL, form->positions, form->spacing);
    const Workspace w = workspace_of(tile, &fold, scratch);
    if (!sweeps(form->rule)) {
        run_shifted(&w);
    } else if (tile->phase != WHOLE_LANES) {
        Ways *summary = (Ways *)tile->summary;
        bool may_try = tile->phase == MEASURE_SEGMENT || form->rule == SOFTMAX_GRAD ||
                       are_moderate(&w, summary, summary + w.groups);
        if (!may_try || !try_unshifted_segment(&w))
            run_shifted(&w);
    } else {
        for (ptrdiff_t group = try_unshifted_groups(&w, 0); group < w.groups;) {
            const Tile part = part_of(tile, group, form->groups_in_scratch);
            const Workspace shifted = workspace_of(&part, &fold, scratch);
            run_shifted(&shifted);
            group += shifted.groups;
            /* Lanes that need a shift tend to come together. */
            if (group < w.groups && are_moderate(&shifted, shifted.shifts, shifted.totals))
                group = try_unshifted_groups(&w, group);
        }
    }
}

void REAL_KERNEL(merge_segments, REAL_BITS)(LaneRule rule, char *summaries, ptrdiff_t segments,
                                            ptrdiff_t slots) {
    for (ptrdiff_t slot = 0; slot < slots; slot++) {
        vreal *shifts = (vreal *)summaries + slot, *totals = shifts + slots, shift = shifts[0];
        ptrdiff_t pitch = 2 * slots;
        for (ptrdiff_t segment = 1; segment < segments; segment++)
            shift = max_real(shifts[segment * pitch], shift);
        Sum sum = {0};
        for (ptrdiff_t segment = 0; segment < segments; segment++) {
            vreal own_shift = shifts[segment * pitch], term = totals[segment * pitch];
            if (rule != SOFTMAX_GRAD) {
                /* The rounding of own_shift - shift would bias a whole segment; take it back. */
                vreal gap = own_shift - shift, shift_part = own_shift - gap;
                vreal rounding = (own_shift - (gap + shift_part)) + (shift_part - shift);
                term *= exp_below_peak(own_shift, shift) * splat(1 / BOOST);
                term = SELECT(gap > -EXPONENT_BIAS, fma_real(term, rounding, term), term);
            }
            sum_add(&sum, term);
        }
        shifts[0] = shift;
        totals[0] = sum.total;
    }
}
