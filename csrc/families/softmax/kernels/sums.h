/* Reduces a group's turns to one number for each row, and divides by it. */
#pragma once

#include "simd/reduce_lanes.h"
#include "families/softmax/kernels/exp_log.h"
#include "families/softmax/kernels/groups.h"

/* Plain sums of this many terms, joined by a compensated sum, keep the error independent of a row's
 * length. */
enum { TERMS_PER_BLOCK = 8 };

typedef struct {
    vreal total, excess;
} Sum;

INLINE void sum_add(Sum *sum, vreal term) {
    vreal corrected = term - sum->excess, total = sum->total + corrected;
    sum->excess = (total - sum->total) - corrected;
    sum->total = total;
}

typedef struct {
    Chains block;
    Sum earlier[CHAINS];
} GroupSum;

/* Keeps the greater of the two and returns the other; a NaN is not lost. Terms are not negative, so
 * they also compare as integers, which leaves the busier units to the exponential. */
INLINE vreal hold_back(vreal *greatest, vreal term) {
    const DType compared = VECTOR_BYTES < 64 ? REAL : REAL == F64 ? U64 : U32;
    vreal lesser = (vreal)min_lanes(compared, (vbits)*greatest, (vbits)term);
    *greatest = (vreal)max_lanes(compared, (vbits)term, (vbits)*greatest);
    return lesser;
}

INLINE void group_add(GroupSum *sum, ptrdiff_t turn, const Chains terms) {
    FOR_EACH_CHAIN (chain)
        sum->block[chain] += terms[chain];
    if (__builtin_expect(turn % TERMS_PER_BLOCK == TERMS_PER_BLOCK - 1, 0))
        FOR_EACH_CHAIN (chain) {
            sum_add(&sum->earlier[chain], sum->block[chain]);
            sum->block[chain] = splat(0);
        }
}

INLINE void group_total(const GroupSum *sum, Chains totals) {
    FOR_EACH_CHAIN (chain)
        totals[chain] =
            sum->earlier[chain].total + (sum->block[chain] - sum->earlier[chain].excess);
}

/* Leaves in each lane of each chain the reduction of its row. */
INLINE void reduce_chains(const ReductionTree *tree, bool joined, Reduction reduction,
                          Chains chains) {
    vbits v[CHAINS];
    FOR_EACH_CHAIN (chain)
        v[chain] = (vbits)chains[chain];
    if (joined) {
        v[0] = combine(reduction, REAL, combine(reduction, REAL, v[0], v[1]),
                       combine(reduction, REAL, v[2], v[3]));
        reduce_lanes(tree, reduction, REAL, v, 1);
        v[1] = v[2] = v[3] = v[0];
    } else {
        reduce_lanes(tree, reduction, REAL, v, CHAINS);
    }
    FOR_EACH_CHAIN (chain)
        chains[chain] = (vreal)v[chain];
}

/* Adds to `totals` the terms held back, but for those of peaks. It counts these instead, in a byte
 * for each chain, so that one tree serves all chains. */
INLINE vunsigned count_peaks(const Chains greatest, Chains totals) {
    vunsigned counts = {0};
    FOR_EACH_CHAIN (chain) {
        vmask is_peak = greatest[chain] == splat(BOOST);
        totals[chain] += (vreal)((vmask)greatest[chain] & ~is_peak);
        counts |= (vunsigned)is_peak & (1U << 8 * chain);
    }
    return counts;
}

/* Leaves in each lane the sum of all its row's terms but one peak's: -BOOST if it has no terms. */
INLINE void sum_without_peak(const ReductionTree *tree, bool joined, vunsigned counts,
                             Chains totals) {
    reduce_chains(tree, joined, SUM, totals);
    if (joined) {
        counts += counts >> 16;
        counts += counts >> 8;
    }
    vbits summed = (vbits)counts;
    reduce_lanes(tree, SUM, REAL == F64 ? I64 : I32, &summed, 1);
    FOR_EACH_CHAIN (chain) {
        vreal count = (vreal)(((vunsigned)summed >> 8 * chain & 0xff) | (vunsigned)splat(ROUNDER));
        totals[chain] = chain && joined
                            ? totals[0]
                            : fma_real(count - splat(ROUNDER + 1), splat(BOOST), totals[chain]);
    }
}

/* A row's total, with its reciprocal in two parts. Multiplying by both is as good as a division,
 * so a term that is the whole total gives exactly 1. */
typedef struct {
    vreal value, high, low;
} Total;

INLINE Total total_of(vreal total) {
    vreal high = 1 / total;
    return (Total){total, high, fma_real(-total, high, splat(1)) * high};
}

INLINE vreal divide(vreal term, const Total *d) {
    return HAS_FMA ? fma_real(term, d->high, term * d->low) : term / d->value;
}
