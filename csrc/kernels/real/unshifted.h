/* Softmax of lanes that need no shift, and its gradient, in one sweep over the arrays. While a
 * group is read and summed, the one before is written, so reading, arithmetic and writing overlap.
 */
#pragma once

#include "kernels/real/exp_log.h"
#include "kernels/real/sums.h"
#include "kernels/real/tile.h"

/* Softmax does not shift a lane whose peak is moderate: within this range. With the boost, the
 * lowest makes a term above 1, so a term is normal if its result is. The highest keeps both parts
 * of a term's reciprocal normal, and leaves room to add up 2^39 terms. */
#define LOWEST_PEAK (-0.68 * BOOST_BITS)
#define HIGHEST_PEAK (M_LN2 * (EXPONENT_BIAS - BOOST_BITS - FRACTION_BITS - 17))

/* A tile's arrays. The output needs no mask: masked terms are 0, and their total is not. */
typedef struct {
    Array input, grad, output;
    vreal lane_length; /* or a little more */
    bool is_grad;
} Sweep;

INLINE Sweep sweep_of(DType dtype, bool plain, LaneRule rule, const Tile *tile) {
    bool is_grad = rule == SOFTMAX_GRAD;
    return (Sweep){array_of(dtype, plain, tile, tile->input, is_grad ? 0 : -INFINITY),
                   array_of(dtype, true, tile, tile->companion, 0),
                   array_of(dtype, true, tile, tile->output, 0),
                   splat((double)(tile->length * tile->form->positions)), is_grad};
}

/* Adds a step's terms to `sum`, and leaves in `values` and `grads` what its results need. */
INLINE void take_step(const Sweep *s, const Run *run, Place at, bool is_whole, Ways values,
                      Ways grads, GroupSum *sum) {
    Ways terms, factors;
    read_step(&s->input, run, at, is_whole, terms);
    if (s->is_grad)
        read_step(&s->grad, run, at, is_whole, factors);
    FOR_EACH_WAY (way) {
        values[way] = terms[way] = s->is_grad ? terms[way] : boosted_exp_of_any(terms[way]);
        if (s->is_grad)
            terms[way] *= grads[way] = factors[way];
    }
    if (sum)
        group_add(sum, at.step, terms);
}

INLINE void finish_step(const Sweep *s, const Run *run, Place at, bool is_whole, const Ways values,
                        const Ways grads, const Divisor divisors[WAYS]) {
    Ways results;
    FOR_EACH_WAY (way)
        results[way] = s->is_grad ? values[way] * (grads[way] - divisors[way].total)
                                  : divide(values[way], &divisors[way]);
    write_step(&s->output, run, at, is_whole, results);
}

/* Whether only moderate peaks can have given these totals. The factors of 2 cover rounding. */
INLINE bool has_moderate_peaks(const Sweep *s, const Run *run, const Ways totals) {
    if (s->is_grad)
        return true;
    vreal lowest = s->lane_length * splat(BOOST * exp(LOWEST_PEAK) * 2),
          highest = splat(BOOST * exp(HIGHEST_PEAK) / 2);
    vmask doubtful = {0};
    FOR_EACH_WAY (way)
        doubtful |= run->own[way] & ~((totals[way] >= lowest) & (totals[way] <= highest));
    return !any_set((vbits)doubtful);
}

/* In place, a vector that is stored whole would run over into the next group's input. */
INLINE void spare_unread_input(const Tile *tile, Run *run) {
    const char *output = tile->output.data;
    if (tile->form->strip_elements % LANES &&
        (output == tile->input.data || output == tile->companion.data)) {
        run->whole = 0;
        run->left[WAYS - 1] = smaller(run->left[WAYS - 1], tile->form->strip_elements);
    }
}

/* Returns the first group that it had to leave, of which it has written nothing. Scratch holds one
 * group. */
INLINE ptrdiff_t sweep_groups(DType dtype, bool plain, LaneRule rule, const Workspace *workspace,
                              ptrdiff_t first) {
    const Workspace w = *workspace;
    const Sweep s = sweep_of(dtype, plain, rule, w.tile);
    const bool joined = w.tile->form->joined;
    Ways *values = w.values, *grads = values + w.steps;
    Divisor divisors[WAYS] = {0};
    Run runs[2];
    static const Run nothing = {0};
    const Run *run = &nothing, *pending = &nothing;

    for (Place at = {first};; at.group++, pending = run) {
        if (at.group == w.groups) {
            run = &nothing;
        } else if (at.group >= run->end) {
            Run *next = &runs[pending == runs];
            *next = run_from(workspace, at.group);
            spare_unread_input(w.tile, next);
            run = next;
        }
        GroupSum sum = {0};
        const ptrdiff_t to_read = run->steps, to_write = pending->steps;
        /* The first loop is the second without its tests. */
        const ptrdiff_t whole = smaller(run->whole, pending->whole);
        for (at.step = 0; at.step < whole; at.step++) {
            finish_step(&s, pending, (Place){at.group - 1, at.step}, true, values[at.step],
                        grads[at.step], divisors);
            take_step(&s, run, at, true, values[at.step], grads[at.step], &sum);
        }
        for (; at.step < larger(to_read, to_write); at.step++) {
            if (at.step < to_write)
                finish_step(&s, pending, (Place){at.group - 1, at.step}, false, values[at.step],
                            grads[at.step], divisors);
            if (at.step < to_read)
                take_step(&s, run, at, false, values[at.step], grads[at.step], &sum);
        }
        if (!plain && pending != &nothing && to_write < w.steps)
            fill_hidden_steps(&s.output, w.tile, pending, (Place){at.group - 1, to_write});
        if (run == &nothing)
            return at.group;

        Ways totals;
        group_total(&sum, totals);
        fold_ways(w.fold, joined, SUM, totals);
        if (!has_moderate_peaks(&s, run, totals))
            return at.group;
        FOR_EACH_WAY (way)
            divisors[way] = divisor_of(totals[way]);
    }
}

/* A segment is either measured into its summary, which fails if a lane needs a shift, or finished
 * from it. Neither needs scratch. */
INLINE bool sweep_segment(DType dtype, bool plain, LaneRule rule, const Workspace *workspace) {
    const Workspace w = *workspace;
    const Sweep s = sweep_of(dtype, plain, rule, w.tile);
    Ways *shifts = (Ways *)w.tile->summary, *totals = shifts + w.groups, values, grads;
    FOR_EACH_GROUP (at, run, workspace) {
        if (w.tile->phase == FINISH_SEGMENT) {
            Divisor divisors[WAYS];
            FOR_EACH_WAY (way)
                divisors[way] = divisor_of(totals[at.group][way]);
            for (at.step = 0; at.step < run.steps; at.step++) {
                take_step(&s, &run, at, false, values, grads, NULL);
                finish_step(&s, &run, at, false, values, grads, divisors);
            }
            if (!plain && run.steps < w.steps)
                fill_hidden_steps(&s.output, w.tile, &run, at);
            continue;
        }
        GroupSum sum = {0};
        for (at.step = 0; at.step < run.steps; at.step++)
            take_step(&s, &run, at, false, values, grads, &sum);
        group_total(&sum, totals[at.group]);
        fold_ways(w.fold, w.tile->form->joined, SUM, totals[at.group]);
        if (!has_moderate_peaks(&s, &run, totals[at.group]))
            return false;
        memset(shifts[at.group], 0, sizeof(Ways));
    }
    return true;
}

#define WITH_SWEEP(tile, function, ...)                                                            \
    ((tile)->form->rule == SOFTMAX_GRAD                                                            \
         ? WITH_STORAGE((tile)->form->dtype, function, true, SOFTMAX_GRAD, __VA_ARGS__)            \
         : WITH_OPTIONS(tile, function, SOFTMAX, __VA_ARGS__))

NOINLINE ptrdiff_t try_unshifted_groups(const Workspace *w, ptrdiff_t first) {
    return WITH_SWEEP(w->tile, sweep_groups, w, first);
}

NOINLINE bool try_unshifted_segment(const Workspace *w) {
    return WITH_SWEEP(w->tile, sweep_segment, w);
}
