/* Softmax and log_softmax with a scale so far from 1 that it needs the range of a double, or makes
 * subnormal numbers matter. */
#include "families/softmax/kernels/one_by_one.h"
#include "runtime/float_mode.h"

static char *element_of(TileView view, ptrdiff_t row, ptrdiff_t position) {
    return view.data + row * view.strip_stride + position * view.vector_stride;
}

static bool is_kept(const Tile *tile, ptrdiff_t row, ptrdiff_t position) {
    return (!tile->settings->causal || position < tile->kept + row * tile->kept_stride) &&
           (!tile->companion.data || *element_of(tile->companion, row, position));
}

NOINLINE double read_logit(const Tile *tile, ptrdiff_t row, ptrdiff_t position) {
    if (!is_kept(tile, row, position))
        return -INFINITY;
    vreal x =
        load_real(storage_of(tile->settings->dtype), element_of(tile->input, row, position), 1);
    return x[0] * tile->settings->scale.before;
}

NOINLINE void normalize(const Tile *tile, ptrdiff_t row) {
    const RowSettings *settings = tile->settings;
    double peak = -DBL_MAX, greatest = 0, others = 0, excess = 0;
    for (ptrdiff_t position = 0; position < tile->positions; position++)
        peak = fmax(peak, read_logit(tile, row, position));
    for (ptrdiff_t position = 0; position < tile->positions; position++) {
        double term = exp((read_logit(tile, row, position) - peak) * settings->scale.after);
        double corrected = (term > greatest ? greatest : term) - excess, sum = others + corrected;
        greatest = fmax(greatest, term);
        excess = (sum - others) - corrected;
        others = sum;
    }
    others += greatest - 1;
    double log_total = log1p(others);
    for (ptrdiff_t position = 0; position < tile->positions; position++) {
        double x = (read_logit(tile, row, position) - peak) * settings->scale.after;
        double result = settings->rule == SOFTMAX ? exp(x) / (1 + others) : x - log_total;
        if (!is_kept(tile, row, position))
            result = settings->rule == SOFTMAX ? 0 : -INFINITY;
        store_real(storage_of(settings->dtype), element_of(tile->output, row, position),
                   splat(result), 1);
    }
}

void KERNEL(extreme_scale)(const Tile *tile) {
    FloatMode mode = float_mode_get();
    float_mode_set(mode & ~(FloatMode)FLUSH_SUBNORMALS);
    for (ptrdiff_t row = 0; row < tile->batch; row++)
        normalize(tile, row);
    float_mode_set(mode);
}
