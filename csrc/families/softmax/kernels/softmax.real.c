#include "families/softmax/kernels/one_by_one.h"
#include "families/softmax/kernels/buffered.h"
#include "families/softmax/kernels/pipeline.h"

static void take_groups(const Tile *tile, char *scratch) {
    const RowSettings *settings = tile->settings;
    ReductionTree tree;
    build_tree(&tree, REAL, settings->positions, settings->spacing);
    const TileWork w = {tile, &tree, groups_of(settings, tile->strips),
                        turns_of(settings, tile->length), scratch};
    if (is_pipelined(settings->rule))
        pipeline_tile(&w);
    else
        buffer_tile(&w);
}

void KERNEL(softmax)(const Tile *tile, char *scratch) {
    const RowSettings *settings = tile->settings;
    if (!settings->one_by_one)
        take_groups(tile, scratch);
    else if (settings->rule == CROSS_ENTROPY)
        KERNEL(soft_labels)(tile);
    else
        KERNEL(extreme_scale)(tile);
    if (settings->labels.ignores && tile->phase != MEASURE_SEGMENT)
        clear_ignored_rows(tile);
}

/* A segment's total, as it would be with the row's shift for its own. */
INLINE vreal reshift(const Rate *rate, vreal total, vreal own_shift, vreal shift) {
    total = total * splat(1 / BOOST) * boosted_exp_at(rate, capped(own_shift) - capped(shift));
    /* The rounding of own_shift - shift would bias a whole segment; take it back. */
    vreal gap = own_shift - shift, shift_part = own_shift - gap;
    vreal rounding = (own_shift - (gap + shift_part)) + (shift_part - shift);
    return SELECT(times_rate(rate, gap) > -BOOSTED_BIAS,
                  fma_real(total, times_rate(rate, rounding), total), total);
}

void KERNEL(merge_segments)(const RowSettings *settings, char *summaries, ptrdiff_t segments,
                            ptrdiff_t slots) {
    const Rate rate = rate_of(&settings->scale);
    for (ptrdiff_t slot = 0; slot < slots; slot++) {
        vreal *shifts = (vreal *)summaries + slot, *totals = shifts + slots, shift = shifts[0];
        ptrdiff_t pitch = 2 * slots;
        for (ptrdiff_t segment = 1; segment < segments; segment++)
            shift = max_real(shifts[segment * pitch], shift);
        Sum sum = {0};
        vmask has_omitted = {0};
        for (ptrdiff_t segment = 0; segment < segments; segment++) {
            vreal own_shift = shifts[segment * pitch], term = totals[segment * pitch];
            if (settings->rule == SOFTMAX) {
                term = reshift(&rate, term, own_shift, shift);
            } else if (omits_peak(settings->rule)) {
                /* Only the first segment with the row's peak goes on omitting its own. */
                vmask omits = (own_shift == shift) & ~has_omitted;
                term = SELECT(omits, term, reshift(&rate, term + splat(BOOST), own_shift, shift));
                has_omitted |= omits;
            }
            sum_add(&sum, term);
        }
        shifts[0] = shift;
        totals[0] = sum.total;
    }
}
