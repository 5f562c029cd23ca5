/* The arithmetic of the softmax family, on strips. Each phase runs over all of a tile's strips
 * before the next begins, so that the latencies of their reductions overlap. */
#include "kernels/fold.h"
#include "kernels/real/exp_log.h"
#include "kernels/real/tile.h"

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
    const Tile *tile;
    Strips strips;
    Fold fold;
    vreal *values, *grads; /* the strips */
    vreal *peaks, *totals; /* a vector a strip */
    char *spare;
} Workspace;

INLINE vreal fold_real(const Fold *fold, Reduction reduction, vreal v) {
    return (vreal)fold_lanes(fold, reduction, REAL, (vbits)v);
}

/* Peaks are at least the lowest finite number, so a lane of -inf sums to 0, and is no NaN that
 * would spoil the other segments. */
INLINE void find_peaks(const Workspace *w, bool one_vector) {
    const Strips s = w->strips;
    const Fold fold = w->fold;
    for (ptrdiff_t strip = 0; strip < s.count; strip++) {
        const vreal *values = w->values + strip * s.pitch;
        ptrdiff_t length = one_vector ? 1 : length_of(w->tile, &s, strip), index = 0;
        vreal peak = splat(-REAL_MAX);
        for (; index + 4 <= length; index += 4)
            peak = max_real(max_real(max_real(values[index], values[index + 1]),
                                     max_real(values[index + 2], values[index + 3])),
                            peak);
        for (; index < length; index++)
            peak = max_real(values[index], peak);
        w->peaks[strip] = fold_real(&fold, MAXIMUM, peak);
    }
}

/* An infinite peak counts as 1, which makes logsumexp infinite. */
INLINE vreal exp_below_peak(vreal x, vreal peak) {
    return exp_nonpositive((vreal)((vmask)(x - peak) & (x != peak)));
}

/* The term that one vector adds to its lanes' totals. Softmax keeps it in place of the value. */
INLINE vreal take_term(LaneRule rule, vreal *value, const vreal *grad, vreal peak) {
    if (rule == SOFTMAX_GRAD)
        return *value * *grad;
    if (rule == LOGSUMEXP)
        return exp_below_peak(*value, peak);
    return *value = exp_nonpositive(*value - peak);
}

/* This phase is arithmetic alone, so it also fetches the next tile. */
INLINE void sum_terms(LaneRule rule, const Workspace *w, bool one_vector) {
    const Tile *tile = w->tile;
    const Strips s = w->strips;
    ptrdiff_t step_bytes = s.step * size_of(tile->form->dtype), strip = 0;
    ptrdiff_t stride = tile->form->layout == ACROSS ? tile->input.row_stride : step_bytes;
    for (ptrdiff_t item = 0; item < s.batch; item++) {
        uintptr_t next_run = (uintptr_t)run_of(tile->input, item, 0) + tile->lookahead;
        for (ptrdiff_t column = 0; column < s.per_item; column++, strip++) {
            vreal *values = w->values + strip * s.pitch, peak = w->peaks[strip];
            const vreal *grads = w->grads + strip * s.pitch;
            ptrdiff_t length = one_vector ? 1 : length_of(tile, &s, strip), index = 0;
            uintptr_t ahead = next_run + column * step_bytes;
            Sum sum = {0};
            vreal block;
            for (;;) {
                ptrdiff_t block_end = smaller(index + TERMS_PER_BLOCK, length);
                for (block = splat(0); index < block_end; index++, ahead += stride) {
                    __builtin_prefetch((const void *)ahead, 0, 2);
                    block += take_term(rule, values + index, grads + index, peak);
                }
                if (index == length)
                    break;
                sum_add(&sum, block);
            }
            w->totals[strip] = one_vector ? block : sum.total + (block - sum.excess);
        }
    }
}

INLINE void measure_strips(const Workspace *w, bool one_vector) {
    LaneRule rule = w->tile->form->rule;
    if (rule == SOFTMAX_GRAD) {
        memset(w->peaks, 0, w->strips.count * sizeof(vreal));
        sum_terms(SOFTMAX_GRAD, w, false);
    } else {
        find_peaks(w, one_vector);
        if (rule == LOG_SOFTMAX || rule == LOGSUMEXP)
            sum_terms(LOGSUMEXP, w, one_vector);
        else
            sum_terms(SOFTMAX, w, one_vector);
    }
    const Fold fold = w->fold;
    for (ptrdiff_t strip = 0, count = w->strips.count; fold.steps && strip < count; strip++)
        w->totals[strip] = fold_real(&fold, SUM, w->totals[strip]);
}

/* Where a lane of the tile has its peak and total, as an index of `real`. */
INLINE ptrdiff_t slot_of(const Workspace *w, ptrdiff_t item, ptrdiff_t column) {
    const LaneForm *form = w->tile->form;
    if (form->layout != PACKED)
        return item * w->strips.per_item * LANES + column;
    uint32_t strip = (uint32_t)item / form->items_per_vector;
    return strip * LANES + (item - (ptrdiff_t)strip * form->items_per_vector) * w->tile->width +
           column;
}

static void write_logsumexp(const Workspace *w) {
    const Tile *tile = w->tile;
    DType dtype = tile->form->dtype;
    for (ptrdiff_t strip = 0; strip < w->strips.count; strip++)
        w->totals[strip] = w->peaks[strip] + log_of_sum(w->totals[strip]);
    ptrdiff_t columns = tile->form->layout == ACROSS ? tile->width : tile->form->spacing;
    ptrdiff_t at_once = tile->lane_results.row_stride == size_of(dtype) ? LANES : 1;
    for (ptrdiff_t item = 0; item < tile->batch; item++)
        for (ptrdiff_t column = 0; column < columns; column += at_once) {
            const real *results = (const real *)w->totals + slot_of(w, item, column);
            store_real(dtype, run_of(tile->lane_results, item, column), (vreal)load_vector(results),
                       smaller(at_once, columns - column));
        }
}

/* Writes the loss of each row whose label is in this tile, and takes 1 from its probability. */
static void apply_labels(const Workspace *w) {
    const Tile *tile = w->tile;
    DType dtype = tile->form->dtype;
    vreal *logs = (vreal *)w->spare;
    for (ptrdiff_t strip = 0; strip < w->strips.count; strip++)
        logs[strip] = log_of_sum(w->totals[strip]);
    for (ptrdiff_t item = 0; item < tile->batch; item++) {
        uint64_t label;
        memcpy(&label, run_of(tile->labels, item, 0), sizeof label);
        label -= tile->first_position;
        if (label >= (uint64_t)tile->width)
            continue;
        ptrdiff_t slot = slot_of(w, item, 0);
        vreal logit = load_real(dtype, run_of(tile->input, item, 0) + label * size_of(dtype), 1);
        vreal loss = ((real *)logs)[slot] - (logit - ((real *)w->peaks)[slot]);
        store_real(dtype, run_of(tile->lane_results, item, 0), loss, 1);
        ((real *)w->values)[slot * w->strips.pitch + label] -= ((real *)w->totals)[slot];
    }
}

/* Leaves in `values` and `totals` two factors of the result. */
static void normalize(const Workspace *w) {
    const Strips s = w->strips;
    LaneRule rule = w->tile->form->rule;
    if (rule == SOFTMAX || rule == CROSS_ENTROPY) {
        for (ptrdiff_t strip = 0; strip < s.count; strip++)
            w->totals[strip] = 1 / w->totals[strip];
        return;
    }
    for (ptrdiff_t strip = 0; strip < s.count; strip++) {
        vreal *values = w->values + strip * s.pitch, peak = w->peaks[strip];
        const vreal *grads = w->grads + strip * s.pitch;
        vreal total = w->totals[strip];
        ptrdiff_t length = length_of(w->tile, &s, strip);
        if (rule == LOG_SOFTMAX) {
            vreal log_total = log_of_sum(total) + peak * 0; /* NaN under an infinite peak */
            for (ptrdiff_t index = 0; index < length; index++)
                values[index] = (values[index] - peak) - log_total;
        } else {
            for (ptrdiff_t index = 0; index < length; index++)
                values[index] *= grads[index] - total;
        }
        w->totals[strip] = splat(1);
    }
}

void REAL_KERNEL(softmax, REAL_BITS)(const Tile *tile, char *scratch) {
    const LaneForm *form = tile->form;
    Workspace w;
    w.tile = tile;
    w.strips = strips_of(tile);
    fold_prepare(&w.fold, REAL, form->positions, form->spacing);
    ptrdiff_t strips = w.strips.count, vectors = strips * w.strips.pitch;
    size_t summary_bytes = 2 * sizeof(vreal) * strips;
    w.peaks = (vreal *)scratch;
    w.totals = w.peaks + strips;
    w.values = w.totals + strips;
    w.grads = w.values + (form->rule == SOFTMAX_GRAD ? vectors : 0);
    w.spare = (char *)(w.grads + vectors);

    read_tile(tile, &w.strips, tile->input, w.values);
    if (form->rule == SOFTMAX_GRAD)
        read_tile(tile, &w.strips, tile->grad, w.grads);

    if (tile->phase == FINISH_SEGMENT) {
        memcpy(w.peaks, tile->summary, summary_bytes);
        if (form->rule == SOFTMAX || form->rule == CROSS_ENTROPY) {
            sum_terms(SOFTMAX, &w, false);
            memcpy(w.peaks, tile->summary, summary_bytes);
        }
    } else if (w.strips.length == 1 && !form->causal) {
        measure_strips(&w, true);
    } else {
        measure_strips(&w, false);
    }

    if (tile->phase == MEASURE_SEGMENT) {
        memcpy(tile->summary, w.peaks, summary_bytes);
    } else if (form->rule == LOGSUMEXP) {
        write_logsumexp(&w);
    } else {
        if (form->rule == CROSS_ENTROPY)
            apply_labels(&w);
        normalize(&w);
        write_tile(tile, &w.strips, w.values, w.totals, w.spare);
    }
}

void REAL_KERNEL(merge_segments, REAL_BITS)(LaneRule rule, char *summaries, ptrdiff_t segments,
                                            ptrdiff_t strips) {
    for (ptrdiff_t strip = 0; strip < strips; strip++) {
        vreal *peaks = (vreal *)summaries + strip, *totals = peaks + strips, peak = peaks[0];
        ptrdiff_t pitch = 2 * strips;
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
