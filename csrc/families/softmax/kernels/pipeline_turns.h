/* What softmax, log_softmax and softmax_grad do to one turn of a group: scan, sum and write it.
 *
 * A row is shifted by its peak, so that exp cannot overflow or lose the row. Softmax leaves that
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
    RowRule rule;
    bool shifted;
} Method;

INLINE bool may_fail(Method method) {
    return method.rule == SOFTMAX && !method.shifted;
}

INLINE double masked_result(Method method) {
    return method.rule == LOG_SOFTMAX ? -INFINITY : 0;
}

typedef struct {
    Method method;
    Array input, grad, output;
    Rate rate;
    const ReductionTree *tree;
    bool joined, prefetches;
    vreal row_length; /* or a little more */
} Pipeline;

/* Unshifted results need no mask: a masked term is 0, and a row that is all masked fails. They are
 * only tried if the rate is the whole scale. */
INLINE Pipeline pipeline_of(bool plain, Method method, const TileWork *w) {
    const Tile *tile = w->tile;
    DType dtype = REAL == F64 ? F64 : tile->settings->dtype;
    Pipeline p = {
        method,
        array_of(dtype, plain, tile, tile->input, method.rule == SOFTMAX_GRAD ? 0 : -INFINITY),
        array_of(dtype, true, tile, tile->companion, 0),
        array_of(dtype, plain || !method.shifted, tile, tile->output, masked_result(method)),
        plain ? unit_rate() : rate_of(&tile->settings->scale),
        w->tree,
        tile->settings->joined,
        tile->settings->prefetches,
        splat((double)(tile->length * tile->settings->positions))};
    if (may_fail(method))
        p.input.is_scaled = false;
    return p;
}

INLINE void shifts_from_peaks(const Pipeline *p, Chains peaks, Chains shifts) {
    reduce_chains(p->tree, p->joined, MAXIMUM, peaks);
    FOR_EACH_CHAIN (chain) {
        vreal peak = times_rate(&p->rate, peaks[chain]);
        vmask is_far = (peak < splat(LOWEST_PEAK)) | (peak > splat(HIGHEST_PEAK));
        shifts[chain] =
            p->method.rule == SOFTMAX ? (vreal)((vmask)peaks[chain] & is_far) : peaks[chain];
    }
}

/* Adds a turn's terms to `sum`, and leaves in `values` and `grads` what its results need. */
INLINE void take_turn(const Pipeline *p, const Run *run, Place at, bool is_whole,
                      const Chains shifts, Chains values, Chains grads, GroupSum *sum,
                      Chains greatest) {
    RowRule rule = p->method.rule;
    Chains terms, factors;
    read_turn(&p->input, run, at, is_whole, terms);
    if (rule == SOFTMAX_GRAD)
        read_turn(&p->grad, run, at, is_whole, factors);
    FOR_EACH_CHAIN (chain) {
        vreal x = p->method.shifted ? terms[chain] - shifts[chain] : terms[chain];
        if (rule == SOFTMAX_GRAD) {
            /* A masked place contributes nothing, even if its gradient is not finite. */
            vreal grad = (vreal)((vmask)factors[chain] & (x != 0));
            grads[chain] = grad;
            values[chain] = x;
            terms[chain] = x * grad;
        } else if (rule == LOG_SOFTMAX) {
            values[chain] = times_rate(&p->rate, x);
            if (sum)
                terms[chain] = hold_back(&greatest[chain], boosted_exp(values[chain]));
        } else {
            values[chain] = terms[chain] =
                p->method.shifted ? boosted_exp_at(&p->rate, x) : boosted_exp_of_any(&p->rate, x);
        }
    }
    if (sum)
        group_add(sum, at.turn, terms);
}

/* Returns false if the rows may have needed a shift. The factors of 2 cover rounding. */
INLINE bool take_totals(const Pipeline *p, const Run *run, const GroupSum *sum,
                        const Chains greatest, Chains totals) {
    group_total(sum, totals);
    if (omits_peak(p->method.rule))
        sum_without_peak(p->tree, p->joined, count_peaks(greatest, totals), totals);
    else
        reduce_chains(p->tree, p->joined, SUM, totals);
    if (!may_fail(p->method))
        return true;
    vreal lowest = p->row_length * splat(BOOST * exp(LOWEST_PEAK) * 2),
          highest = splat(BOOST * exp(HIGHEST_PEAK) / 2);
    vmask doubtful = {0};
    FOR_EACH_CHAIN (chain)
        doubtful |= run->own[chain] & ~((totals[chain] >= lowest) & (totals[chain] <= highest));
    return !any_set((vbits)doubtful);
}

/* log_softmax needs their logarithms. */
INLINE void prepare_totals(const Pipeline *p, const Chains totals, Total prepared[CHAINS]) {
    FOR_EACH_CHAIN (chain)
        if (chain && p->joined)
            prepared[chain] = prepared[0];
        else
            prepared[chain] =
                total_of(p->method.rule == LOG_SOFTMAX ? log_of_sum(totals[chain]) : totals[chain]);
}

INLINE void finish_turn(const Pipeline *p, const Run *run, Place at, bool is_whole,
                        const Chains values, const Chains grads, const Total prepared[CHAINS]) {
    RowRule rule = p->method.rule;
    Chains results;
    FOR_EACH_CHAIN (chain)
        results[chain] = rule == SOFTMAX ? divide(values[chain], &prepared[chain])
                         : rule == LOG_SOFTMAX
                             ? values[chain] - prepared[chain].value
                             : values[chain] * (grads[chain] - prepared[chain].value);
    write_turn(&p->output, run, at, is_whole, results);
}
