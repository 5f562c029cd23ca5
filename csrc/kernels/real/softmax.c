/* The arithmetic of the softmax family. Each phase runs over all of a tile's groups before the next
 * begins, so that the latencies of their reductions overlap. */
#include "kernels/fold.h"
#include "kernels/real/lane_results.h"

/* Plain sums of this many terms, joined by a compensated sum, keep the error independent of a
 * lane's length. */
enum { TERMS_PER_BLOCK = 8 };

typedef struct {
    vreal total, excess;
} Sum;

INLINE void sum_add(Sum *sum, vreal term) {
    vreal corrected = term - sum->excess, total = sum->total + corrected;
    sum->excess = (total - sum->total) - corrected;
    sum->total = total;
}

/* An infinite peak counts as 1, which makes logsumexp infinite. */
INLINE vreal exp_below_peak(vreal x, vreal peak) {
    return exp_nonpositive((vreal)((vmask)(x - peak) & (x != peak)));
}

/* The term that one vector adds to its lanes' totals. The value becomes what the result needs. */
INLINE vreal take_term(LaneRule rule, vreal *value, const vreal *grad, vreal peak) {
    switch (rule) {
    case SOFTMAX_GRAD: return *value * *grad;
    case LOGSUMEXP: return exp_below_peak(*value, peak);
    case LOG_SOFTMAX: return exp_nonpositive(*value -= peak);
    default: return *value = exp_nonpositive(*value - peak);
    }
}

/* This phase is arithmetic alone, so it also fetches this tile's output and the next one's input.
 */
INLINE void take_terms(LaneRule rule, bool sums, const Workspace *workspace) {
    const Workspace w = *workspace;
    const Tile *tile = w.tile;
    const Strides in = strides_in(tile->form, tile->input),
                  out = strides_in(tile->form, tile->output);
    uintptr_t next_input = (uintptr_t)tile->input.data + tile->lookahead;
    bool causal = tile->form->causal,
         fetches_output = !tile->form->bypass_cache && tile->phase != MEASURE_SEGMENT;
    for (ptrdiff_t group = 0; group < w.groups; group++) {
        Ways *values = w.values + group * w.steps, *grads = w.spare + group * w.steps;
        uintptr_t input = next_input + group * in.group,
                  output = (uintptr_t)tile->output.data + group * out.group;
        Ways peaks, block;
        FOR_EACH_WAY (way)
            peaks[way] = w.peaks[group][way];
        ptrdiff_t steps = causal ? steps_kept(tile, group, w.steps) : w.steps, step = 0;
        Sum sum[WAYS] = {0};
        for (;;) {
            FOR_EACH_WAY (way)
                block[way] = splat(0);
            for (ptrdiff_t end = smaller(step + TERMS_PER_BLOCK, steps); step < end;
                 step++, input += in.step, output += out.step)
                FOR_EACH_WAY (way) {
                    if (rule != SOFTMAX_GRAD)
                        prefetch(input + way * in.way);
                    if (rule != LOGSUMEXP && rule != SOFTMAX_GRAD && fetches_output)
                        prefetch(output + way * out.way);
                    block[way] +=
                        take_term(rule, &values[step][way], &grads[step][way], peaks[way]);
                }
            if (step == steps)
                break;
            FOR_EACH_WAY (way)
                sum_add(&sum[way], block[way]);
        }
        FOR_EACH_WAY (way)
            if (sums)
                w.totals[group][way] = sum[way].total + (block[way] - sum[way].excess);
    }
}

/* Leaves in each lane of each way the reduction of all that belongs to it. */
INLINE void fold_groups(const Workspace *w, const Fold fold, Reduction reduction, Ways *all) {
    bool joined = w->tile->form->joined;
    for (Ways *ways = all, *end = all + (joined || fold.steps ? w->groups : 0); ways < end;
         ways++) {
        vbits v[WAYS];
        FOR_EACH_WAY (way)
            v[way] = (vbits)(*ways)[way];
        if (joined) {
            v[0] = combine(reduction, REAL, combine(reduction, REAL, v[0], v[1]),
                           combine(reduction, REAL, v[2], v[3]));
            fold_lanes(&fold, reduction, REAL, v, 1);
            v[1] = v[2] = v[3] = v[0];
        } else {
            fold_lanes(&fold, reduction, REAL, v, WAYS);
        }
        FOR_EACH_WAY (way)
            (*ways)[way] = (vreal)v[way];
    }
}

NOINLINE void measure(const Workspace *w) {
    Fold fold;
    fold_prepare(&fold, REAL, w->tile->form->positions, w->tile->form->spacing);
    if (w->tile->form->rule != SOFTMAX_GRAD)
        fold_groups(w, fold, MAXIMUM, w->peaks);
    switch (w->tile->form->rule) {
    case SOFTMAX_GRAD: take_terms(SOFTMAX_GRAD, true, w); break;
    case LOGSUMEXP: take_terms(LOGSUMEXP, true, w); break;
    case LOG_SOFTMAX: take_terms(LOG_SOFTMAX, true, w); break;
    default: take_terms(SOFTMAX, true, w);
    }
    fold_groups(w, fold, SUM, w->totals);
}

/* Leaves in `totals` and `peaks` the factor and the offset that make each value a result. */
static void normalize(const Workspace *w) {
    const LaneForm form = *w->tile->form;
    vreal *totals = w->totals[0], *peaks = w->peaks[0];
    for (ptrdiff_t slot = 0, slots = w->groups * WAYS; slot < slots; slot++) {
        if (form.joined && slot % WAYS) {
            totals[slot] = totals[slot - 1];
            peaks[slot] = peaks[slot - 1];
        } else {
            peaks[slot] = form.rule == LOG_SOFTMAX ? 0 - log_of_sum(totals[slot]) : splat(-0.0);
            totals[slot] = form.rule == LOG_SOFTMAX ? splat(1) : 1 / totals[slot];
        }
    }
}

void REAL_KERNEL(softmax, REAL_BITS)(const Tile *tile, char *scratch) {
    const LaneForm *form = tile->form;
    Workspace w;
    w.tile = tile;
    w.groups = groups_of(form, tile->strips);
    w.steps = steps_of(form, tile->length);
    w.peaks = (Ways *)scratch;
    w.totals = w.peaks + w.groups;
    w.values = w.totals + w.groups;
    w.spare = w.values + w.groups * w.steps;

    size_t summary_bytes = 2 * sizeof(Ways) * w.groups;

    read_tile(&w, tile->input, w.values);
    if (form->rule == SOFTMAX_GRAD)
        read_tile(&w, tile->companion, w.spare);
    if (tile->phase != FINISH_SEGMENT) {
        measure(&w);
    } else {
        memcpy(w.peaks, tile->summary, summary_bytes);
        if (form->rule == LOG_SOFTMAX)
            take_terms(LOG_SOFTMAX, false, &w);
        else if (form->rule == SOFTMAX || form->rule == CROSS_ENTROPY)
            take_terms(SOFTMAX, false, &w);
    }
    if (tile->phase == MEASURE_SEGMENT) {
        memcpy(tile->summary, w.peaks, summary_bytes);
        return;
    }
    if (tile->lane_results.data)
        WITH_STORAGE(form->dtype, write_lane_results, &w);
    if (tile->output.data && form->rule != SOFTMAX_GRAD)
        normalize(&w);
    if (tile->output.data)
        write_tile(&w);
}

void REAL_KERNEL(merge_segments, REAL_BITS)(LaneRule rule, char *summaries, ptrdiff_t segments,
                                            ptrdiff_t slots) {
    for (ptrdiff_t slot = 0; slot < slots; slot++) {
        vreal *peaks = (vreal *)summaries + slot, *totals = peaks + slots, peak = peaks[0];
        ptrdiff_t pitch = 2 * slots;
        for (ptrdiff_t segment = 1; segment < segments; segment++)
            peak = max_real(peaks[segment * pitch], peak);
        Sum sum = {0};
        for (ptrdiff_t segment = 0; segment < segments; segment++) {
            vreal own_peak = peaks[segment * pitch], term = totals[segment * pitch];
            if (rule != SOFTMAX_GRAD) {
                /* The rounding of own_peak - peak would bias a whole segment; take it back. */
                vreal gap = own_peak - peak, peak_part = own_peak - gap;
                vreal rounding = (own_peak - (gap + peak_part)) + (peak_part - peak);
                term *= exp_below_peak(own_peak, peak);
                term = SELECT(gap > -EXPONENT_BIAS, fma_real(term, rounding, term), term);
            }
            sum_add(&sum, term);
        }
        peaks[0] = peak;
        totals[0] = sum.total;
    }
}
