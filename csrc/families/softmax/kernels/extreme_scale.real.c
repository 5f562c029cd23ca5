/* Softmax and log_softmax with a scale so far from 1 that it needs the range of a double, or makes
 * subnormal numbers matter. */
#include "families/softmax/kernels/one_by_one.h"
#include "runtime/float_mode.h"

static char *element_of(TileView view, ptrdiff_t lane, ptrdiff_t position) {
    return view.data + lane * view.strip_stride + position * view.vector_stride;
}

static bool is_kept(const Tile *tile, ptrdiff_t lane, ptrdiff_t position) {
    return (!tile->form->causal || position < tile->kept + lane * tile->kept_step) &&
           (!tile->companion.data || *element_of(tile->companion, lane, position));
}

NOINLINE double read_logit(const Tile *tile, ptrdiff_t lane, ptrdiff_t position) {
    if (!is_kept(tile, lane, position))
        return -INFINITY;
    vreal x = load_real(storage_of(tile->form->dtype), element_of(tile->input, lane, position), 1);
    return x[0] * tile->form->scale.before;
}

NOINLINE void normalize(const Tile *tile, ptrdiff_t lane) {
    const LaneForm *form = tile->form;
    double peak = -DBL_MAX, greatest = 0, others = 0, excess = 0;
    for (ptrdiff_t position = 0; position < tile->positions; position++)
        peak = fmax(peak, read_logit(tile, lane, position));
    for (ptrdiff_t position = 0; position < tile->positions; position++) {
        double term = exp((read_logit(tile, lane, position) - peak) * form->scale.after);
        double corrected = (term > greatest ? greatest : term) - excess, sum = others + corrected;
        greatest = fmax(greatest, term);
        excess = (sum - others) - corrected;
        others = sum;
    }
    others += greatest - 1;
    double log_total = log1p(others);
    for (ptrdiff_t position = 0; position < tile->positions; position++) {
        double x = (read_logit(tile, lane, position) - peak) * form->scale.after;
        double result = form->rule == SOFTMAX ? exp(x) / (1 + others) : x - log_total;
        if (!is_kept(tile, lane, position))
            result = form->rule == SOFTMAX ? 0 : -INFINITY;
        store_real(storage_of(form->dtype), element_of(tile->output, lane, position), splat(result),
                   1);
    }
}

void KERNEL(extreme_scale)(const Tile *tile) {
    FloatMode mode = float_mode_get();
    float_mode_set(mode & ~(FloatMode)FLUSH_SUBNORMALS);
    for (ptrdiff_t lane = 0; lane < tile->rows; lane++)
        normalize(tile, lane);
    float_mode_set(mode);
}
