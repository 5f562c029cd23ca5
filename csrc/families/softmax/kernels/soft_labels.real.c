/* The cross-entropy of contiguous rows with a target for each class, which comes from smoothing or
 * from probabilities:
 *
 *     loss = sum(target * (peak - x)) + sum(target) * log(sum(exp(x - peak)))
 *     gradient = sum(target) * softmax(x) - target */
#include "families/softmax/kernels/labels.h"
#include "families/softmax/kernels/one_by_one.h"
#include "families/softmax/kernels/sums.h"

typedef struct {
    DType dtype, label_dtype;
    ptrdiff_t classes;
    const char *logits, *probabilities; /* the second is NULL if there is a label */
    ptrdiff_t label;
    vreal confidence, uniform; /* target = confidence * probability + uniform */
} Row;

/* Each of these gives the vector that starts at class `first`. */

INLINE vreal padded(const Row *row, ptrdiff_t first, vreal v, double fill) {
    ptrdiff_t count = row->classes - first;
    return count >= LANES ? v : SELECT(first_lanes(REAL, count), v, splat(fill));
}

/* From any float dtype. */
INLINE vreal load_floats(DType dtype, const char *data, ptrdiff_t first, ptrdiff_t count) {
    if (dtype == F32 && REAL == F32 && count == LANES)
        return load_real(REAL, data + first * sizeof(real), LANES);
    const char *source = data + first * size_of(dtype);
    if (dtype != F64) {
        vbits floats = load_lanes(F32, dtype, source, count);
        return REAL == F32 ? (vreal)floats : (vreal)widen_f32(floats);
    }
    if (REAL == F64)
        return load_real(F64, source, count);
    char floats[2 * VECTOR_BYTES];
    for (ptrdiff_t done = 0; done < count; done += LANES / 2) {
        vbits doubles = load_lanes(F64, F64, source + done * 8, smaller(count - done, LANES / 2));
        store_vector(floats + done * 4, narrow_to_f32((vf64)doubles));
    }
    return (vreal)load_vector(floats);
}

INLINE vreal logits_at(const Row *row, ptrdiff_t first) {
    ptrdiff_t count = smaller(row->classes - first, LANES);
    return padded(row, first, load_floats(row->dtype, row->logits, first, count), -INFINITY);
}

INLINE vreal targets_at(const Row *row, ptrdiff_t first) {
    vreal probabilities;
    if (row->probabilities) {
        probabilities = load_floats(row->label_dtype, row->probabilities, first,
                                    smaller(row->classes - first, LANES));
    } else {
        int32_t place = (int32_t)bounded(row->label - first, -1, LANES);
        probabilities = SELECT((word_indices() >> (REAL == F64)) == place, splat(1), splat(0));
    }
    return padded(row, first, fma_real(probabilities, row->confidence, row->uniform), 0);
}

INLINE vreal across_lanes(const ReductionTree *tree, Reduction reduction, vreal v) {
    vbits bits = (vbits)v;
    reduce_lanes(tree, reduction, REAL, &bits, 1);
    return (vreal)bits;
}

/* What a row comes to, in every lane. */
typedef struct {
    vreal peak, others; /* the total of the terms omits the peak's */
    vreal weight, cost; /* sum(target), and sum(target * (peak - x)) */
} Measures;

INLINE Measures measure_row(const Row *row, const ReductionTree *tree) {
    enum { TERMS, WEIGHTS, HALF_COSTS }; /* each has a chain; halves cannot overflow */
    vreal peak = splat(-REAL_MAX);
    for (ptrdiff_t first = 0; first < row->classes; first += LANES)
        peak = max_real(logits_at(row, first), peak);
    peak = across_lanes(tree, MAXIMUM, peak);

    GroupSum sum = {0};
    Chains greatest = {0}, totals;
    vreal rough_cost = splat(0); /* stays infinite, where a compensated sum becomes NaN */
    for (ptrdiff_t first = 0; first < row->classes; first += LANES) {
        vreal x = logits_at(row, first), target = targets_at(row, first);
        vreal half_gap = peak * splat(0.5) - x * splat(0.5);
        const Chains terms = {[TERMS] = hold_back(&greatest[TERMS], boosted_exp(x - peak)),
                              [WEIGHTS] = target,
                              [HALF_COSTS] = (vreal)((vmask)(target * half_gap) & (target != 0))};
        rough_cost += terms[HALF_COSTS];
        group_add(&sum, first / LANES, terms);
    }
    group_total(&sum, totals);
    totals[HALF_COSTS] = SELECT(rough_cost == splat(INFINITY), rough_cost, totals[HALF_COSTS]);
    vreal weight = across_lanes(tree, SUM, totals[WEIGHTS]);
    vreal cost = 2 * across_lanes(tree, SUM, totals[HALF_COSTS]);
    sum_without_peak(tree, false, count_peaks(greatest, totals), totals);
    return (Measures){peak, totals[TERMS], row->probabilities ? weight : splat(1), cost};
}

/* Writes the gradient, and returns the loss. */
INLINE vreal take_row(const Row *row, const ReductionTree *tree, char *gradient) {
    Measures m = measure_row(row, tree);
    vmask has_weight = m.weight != 0;
    vreal others = (vreal)((vmask)m.others & has_weight);
    const Total total = total_of(others + splat(BOOST));
    for (ptrdiff_t first = 0; first < row->classes; first += LANES) {
        vreal term = (vreal)((vmask)boosted_exp(logits_at(row, first) - m.peak) & has_weight);
        vreal target = targets_at(row, first);
        /* In this order, the peak's term cancels with a target of 1 before any digit is lost. */
        vreal excess = fma_real(-target, others, fma_real(term, m.weight, target * splat(-BOOST)));
        store_real(row->dtype, gradient + first * size_of(row->dtype), divide(excess, &total),
                   smaller(row->classes - first, LANES));
    }
    return fma_real(m.weight, log_of_sum(others), m.cost);
}

void KERNEL(soft_labels)(const Tile *tile) {
    const LabelSettings *labels = &tile->settings->labels;
    ReductionTree tree;
    build_tree(&tree, REAL, LANES, 1);
    Row row = {storage_of(tile->settings->dtype), labels->dtype, tile->positions,
               .confidence = splat(1 - labels->smoothing),
               .uniform = splat(labels->smoothing / (double)larger(tile->positions, 1))};
    for (ptrdiff_t index = 0; index < tile->batch; index++) {
        if (is_ignored(tile, index))
            continue;
        row.logits = tile->input.data + index * tile->input.strip_stride;
        if (tile->companion.data)
            row.probabilities = tile->companion.data + index * tile->companion.strip_stride;
        else
            row.label = (ptrdiff_t)label_of(tile, index);
        vreal loss = take_row(&row, &tree, tile->output.data + index * tile->output.strip_stride);
        store_real(row.dtype, tile->row_results.data + index * tile->row_results.row_stride, loss,
                   1);
    }
}
