/* What softmax, log_softmax and softmax_grad do to one step of a group, at each of their stages.
 *
 * A lane is shifted by its peak, so that exp cannot overflow or lose the lane. Softmax leaves that
 * out where the peak is moderate, so it can try to do without the peaks and get the same bits. */
#pragma once

#include "families/softmax/kernels/exp_log.h"
#include "families/softmax/kernels/sums.h"
#include "families/softmax/kernels/tile.h"

/* The range of moderate peaks. With the boost, the lowest makes a term above 1, so a term is normal
 * if its result is. The highest keeps both parts of a term's reciprocal normal, and leaves room to
 * add up 2^39 terms. */
#define LOWEST_PEAK (-0.68 * BOOST_BITS)
#define HIGHEST_PEAK (M_LN2 * (EXPONENT_BIAS - BOOST_BITS - FRACTION_BITS - 17))

/* Constant in each instance of the loops. */
typedef struct {
    LaneRule rule;
    bool shifted;
} Method;

INLINE bool may_fail(Method method) {
    return method.rule == SOFTMAX && !method.shifted;
}

typedef struct {
    Method method;
    Array input, grad, output;
    Rate rate;
    const ReductionTree *tree;
    bool joined, prefetches;
    vreal lane_length; /* or a little more */
} Sweep;

/* Unshifted results need no mask: a masked term is 0, and a lane that is all masked fails. They are
 * only tried if the rate is the whole scale. */
INLINE Sweep sweep_of(DType dtype, bool plain, Method method, const Workspace *w) {
    const Tile *tile = w->tile;
    Sweep s = {
        method,
        array_of(dtype, plain, tile, tile->input, method.rule == SOFTMAX_GRAD ? 0 : -INFINITY),
        array_of(dtype, true, tile, tile->companion, 0),
        array_of(dtype, plain || !method.shifted, tile, tile->output,
                 method.rule == LOG_SOFTMAX ? -INFINITY : 0),
        plain ? unit_rate() : rate_of(&tile->form->scale),
        w->tree,
        tile->form->joined,
        tile->form->prefetches,
        splat((double)(tile->length * tile->form->positions))};
    if (may_fail(method))
        s.input.is_scaled = false;
    return s;
}

INLINE void shifts_from_peaks(const Sweep *s, Ways peaks, Ways shifts) {
    reduce_ways(s->tree, s->joined, MAXIMUM, peaks);
    FOR_EACH_WAY (way) {
        vreal peak = times_rate(&s->rate, peaks[way]);
        vmask is_far = (peak < splat(LOWEST_PEAK)) | (peak > splat(HIGHEST_PEAK));
        shifts[way] = s->method.rule == SOFTMAX ? (vreal)((vmask)peaks[way] & is_far) : peaks[way];
    }
}

/* Adds a step's terms to `sum`, and leaves in `values` and `grads` what its results need. */
INLINE void take_step(const Sweep *s, const Run *run, Place at, bool is_whole, const Ways shifts,
                      Ways values, Ways grads, GroupSum *sum, Ways greatest) {
    LaneRule rule = s->method.rule;
    Ways terms, factors;
    read_step(&s->input, run, at, is_whole, terms);
    if (rule == SOFTMAX_GRAD)
        read_step(&s->grad, run, at, is_whole, factors);
    FOR_EACH_WAY (way) {
        vreal x = s->method.shifted ? terms[way] - shifts[way] : terms[way];
        if (rule == SOFTMAX_GRAD) {
            /* A masked place contributes nothing, even if its gradient is not finite. */
            vreal grad = (vreal)((vmask)factors[way] & (x != 0));
            grads[way] = grad;
            values[way] = x;
            terms[way] = x * grad;
        } else if (rule == LOG_SOFTMAX) {
            values[way] = times_rate(&s->rate, x);
            if (sum)
                terms[way] = hold_back(&greatest[way], boosted_exp(values[way]));
        } else {
            values[way] = terms[way] =
                s->method.shifted ? boosted_exp_at(&s->rate, x) : boosted_exp_of_any(&s->rate, x);
        }
    }
    if (sum)
        group_add(sum, at.step, terms);
}

/* Returns false if the lanes may have needed a shift. The factors of 2 cover rounding. */
INLINE bool take_totals(const Sweep *s, const Run *run, const GroupSum *sum, const Ways greatest,
                        Ways totals) {
    group_total(sum, totals);
    if (omits_peak(s->method.rule))
        sum_without_peak(s->tree, s->joined, count_peaks(greatest, totals), totals);
    else
        reduce_ways(s->tree, s->joined, SUM, totals);
    if (!may_fail(s->method))
        return true;
    vreal lowest = s->lane_length * splat(BOOST * exp(LOWEST_PEAK) * 2),
          highest = splat(BOOST * exp(HIGHEST_PEAK) / 2);
    vmask doubtful = {0};
    FOR_EACH_WAY (way)
        doubtful |= run->own[way] & ~((totals[way] >= lowest) & (totals[way] <= highest));
    return !any_set((vbits)doubtful);
}

/* log_softmax needs their logarithms. */
INLINE void prepare_totals(const Sweep *s, const Ways totals, Total prepared[WAYS]) {
    FOR_EACH_WAY (way)
        if (way && s->joined)
            prepared[way] = prepared[0];
        else
            prepared[way] =
                total_of(s->method.rule == LOG_SOFTMAX ? log_of_sum(totals[way]) : totals[way]);
}

INLINE void finish_step(const Sweep *s, const Run *run, Place at, bool is_whole, const Ways values,
                        const Ways grads, const Total prepared[WAYS]) {
    LaneRule rule = s->method.rule;
    Ways results;
    FOR_EACH_WAY (way)
        results[way] = rule == SOFTMAX       ? divide(values[way], &prepared[way])
                       : rule == LOG_SOFTMAX ? values[way] - prepared[way].value
                                             : values[way] * (grads[way] - prepared[way].value);
    write_step(&s->output, run, at, is_whole, results);
}
