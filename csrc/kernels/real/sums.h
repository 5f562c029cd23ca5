/* Reduces a group's steps to one number for each lane, and divides by it. */
#pragma once

#include "kernels/fold.h"
#include "kernels/real/groups.h"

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
INLINE void fold_ways(const Fold *fold, bool joined, Reduction reduction, Ways ways) {
    vbits v[WAYS];
    FOR_EACH_WAY (way)
        v[way] = (vbits)ways[way];
    if (joined) {
        v[0] = combine(reduction, REAL, combine(reduction, REAL, v[0], v[1]),
                       combine(reduction, REAL, v[2], v[3]));
        fold_lanes(fold, reduction, REAL, v, 1);
        v[1] = v[2] = v[3] = v[0];
    } else {
        fold_lanes(fold, reduction, REAL, v, WAYS);
    }
    FOR_EACH_WAY (way)
        ways[way] = (vreal)v[way];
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
