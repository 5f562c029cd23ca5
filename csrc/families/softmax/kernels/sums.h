/* Reduces a group's steps to one number for each lane, and divides by it. */
#pragma once

#include "simd/reduce_lanes.h"
#include "families/softmax/kernels/exp_log.h"
#include "families/softmax/kernels/groups.h"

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

typedef struct {
    Ways block;
    Sum earlier[WAYS];
} GroupSum;

/* Keeps the greater of the two and returns the other; a NaN is not lost. Terms are not negative, so
 * they also compare as integers, which leaves the busier units to the exponential. */
INLINE vreal hold_back(vreal *greatest, vreal term) {
    const DType lane = VECTOR_BYTES < 64 ? REAL : REAL == F64 ? U64 : U32;
    vreal lesser = (vreal)min_lanes(lane, (vbits)*greatest, (vbits)term);
    *greatest = (vreal)max_lanes(lane, (vbits)term, (vbits)*greatest);
    return lesser;
}

INLINE void group_add(GroupSum *sum, ptrdiff_t step, const Ways terms) {
    FOR_EACH_WAY (way)
        sum->block[way] += terms[way];
    if (__builtin_expect(step % TERMS_PER_BLOCK == TERMS_PER_BLOCK - 1, 0))
        FOR_EACH_WAY (way) {
            sum_add(&sum->earlier[way], sum->block[way]);
            sum->block[way] = splat(0);
        }
}

INLINE void group_total(const GroupSum *sum, Ways totals) {
    FOR_EACH_WAY (way)
        totals[way] = sum->earlier[way].total + (sum->block[way] - sum->earlier[way].excess);
}

/* Leaves in each lane of each way the reduction of all that belongs to it. */
INLINE void reduce_ways(const ReductionTree *tree, bool joined, Reduction reduction, Ways ways) {
    vbits v[WAYS];
    FOR_EACH_WAY (way)
        v[way] = (vbits)ways[way];
    if (joined) {
        v[0] = combine(reduction, REAL, combine(reduction, REAL, v[0], v[1]),
                       combine(reduction, REAL, v[2], v[3]));
        reduce_lanes(tree, reduction, REAL, v, 1);
        v[1] = v[2] = v[3] = v[0];
    } else {
        reduce_lanes(tree, reduction, REAL, v, WAYS);
    }
    FOR_EACH_WAY (way)
        ways[way] = (vreal)v[way];
}

/* Adds to `totals` the terms held back, but for those of peaks. It counts these instead, in a byte
 * for each way, so that one tree serves all ways. */
INLINE vunsigned count_peaks(const Ways greatest, Ways totals) {
    vunsigned counts = {0};
    FOR_EACH_WAY (way) {
        vmask is_peak = greatest[way] == splat(BOOST);
        totals[way] += (vreal)((vmask)greatest[way] & ~is_peak);
        counts |= (vunsigned)is_peak & (1U << 8 * way);
    }
    return counts;
}

/* Leaves in each lane the sum of all its terms but one peak's: -BOOST if it has no terms. */
INLINE void sum_without_peak(const ReductionTree *tree, bool joined, vunsigned counts,
                             Ways totals) {
    reduce_ways(tree, joined, SUM, totals);
    if (joined) {
        counts += counts >> 16;
        counts += counts >> 8;
    }
    vbits folded = (vbits)counts;
    reduce_lanes(tree, SUM, REAL == F64 ? I64 : I32, &folded, 1);
    FOR_EACH_WAY (way) {
        vreal count = (vreal)(((vunsigned)folded >> 8 * way & 0xff) | (vunsigned)splat(ROUNDER));
        totals[way] = way && joined
                          ? totals[0]
                          : fma_real(count - splat(ROUNDER + 1), splat(BOOST), totals[way]);
    }
}

/* A lane's total, with its reciprocal in two parts. Multiplying by both is as good as a division,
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
