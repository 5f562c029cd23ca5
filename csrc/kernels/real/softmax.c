#include "kernels/real/staged.h"
#include "kernels/real/sweep.h"

void REAL_KERNEL(softmax, REAL_BITS)(const Tile *tile, char *scratch) {
    const LaneForm *form = tile->form;
    Fold fold;
    fold_prepare(&fold, REAL, form->positions, form->spacing);
    const Workspace w = {tile, &fold, groups_of(form, tile->strips), steps_of(form, tile->length),
                         scratch};
    if (sweeps(form->rule))
        sweep_tile(&w);
    else
        stage_tile(&w);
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
