/* Sums in float32 or float64, of factors that are widened to that as they are gathered or packed.
 * Each sum starts from its bias, and takes its products in the order of the depth. */
#include "simd/real.h"
#include "simd/transpose.h"

enum { SUM_SIZE = sizeof(real), LANE_DEPTH = 1, WEIGHT_BYTES = VECTOR_BYTES };

#include "families/product/kernels/tile.h"

INLINE vbits repeat_inputs(const char *row, ptrdiff_t index) {
    real input;
    memcpy(&input, row + index * SUM_SIZE, SUM_SIZE);
    return (vbits)SPLAT(vreal, input);
}

INLINE vbits load_weights(const char *weights) {
    return load_vector(weights);
}

INLINE vbits multiply_add(vbits sums, vbits inputs, vbits weights) {
    return (vbits)fma_real((vreal)inputs, (vreal)weights, (vreal)sums);
}

INLINE vbits add_sums(vbits a, vbits b) {
    return (vbits)((vreal)a + (vreal)b);
}

INLINE vbits finish(const Panel *panel, ptrdiff_t row, vbits sums) {
    (void)panel, (void)row;
    return sums;
}

INLINE vbits load_factors(DType dtype, const char *source, ptrdiff_t count) {
    vbits stored = load_bytes(source, count * size_of(dtype));
    if (dtype == REAL)
        return stored;
    if (REAL == F32)
        return dtype == F16 ? widen_to_words(F16, stored) : widen_to_words(BF16, stored);
    vi32 words = dtype == I8 ? widen_i8(stored) : widen_i16(stored);
    return (vbits)widen_f32((vbits) __builtin_convertvector(words, vf32));
}

/* From the end, so that it can be done in place. */
INLINE void widen_row(DType dtype, char *row, ptrdiff_t depth) {
    for (ptrdiff_t done = (ptrdiff_t)round_up(depth, LANES) - LANES; done >= 0; done -= LANES)
        store_vector(row + done * SUM_SIZE,
                     load_factors(dtype, row + done * size_of(dtype), LANES));
}

static void gather(const Product *product, const ProductData *data, ptrdiff_t first_row,
                   const Panel *panel) {
    PLAIN_KERNEL(gather_windows)(product, data, first_row, panel, 0);
    for (ptrdiff_t index = 0; product->input_dtype != REAL && index < panel->rows; index++) {
        char *row = panel->inputs + index * product->row_bytes;
        if (REAL == F64)
            widen_row(I16, row, product->depth);
        else if (product->input_dtype == F16)
            widen_row(F16, row, product->depth);
        else
            widen_row(BF16, row, product->depth);
    }
}

/* Loads `count` vectors of `lanes` weights each, less their zero point, with zeros in the other
 * lanes. */
NOINLINE void load_vectors(DType dtype, int zero_point, const char *source, ptrdiff_t stride,
                           ptrdiff_t count, ptrdiff_t lanes, char *target) {
    vbits inside = first_lanes(REAL, lanes);
    if (dtype == REAL && lanes == LANES)
        for (ptrdiff_t index = 0; index < count; index++)
            store_vector(target + index * VECTOR_BYTES, load_vector(source + index * stride));
    else
        for (ptrdiff_t index = 0; index < count; index++)
            store_vector(target + index * VECTOR_BYTES,
                         (vbits)((vreal)load_factors(dtype, source + index * stride, lanes) -
                                 (real)zero_point) &
                             inside);
}

/* Stores the first `count` vectors of a square's transposition. */
INLINE void store_transposed(char *target, const vbits square[LANES], ptrdiff_t count) {
#if REAL_BITS == 32
    vbits words[WORDS];
    FOR_EACH_OF (index, WORDS)
        words[index] = square[index];
    transpose_words(words);
    FOR_EACH_OF (index, WORDS)
        if (index < count)
            store_vector(target + (ptrdiff_t)index * VECTOR_BYTES, words[index]);
#else
    for (ptrdiff_t index = 0; index < count; index++)
        FOR_EACH_OF (lane, LANES)
            memcpy(target + (index * LANES + lane) * SUM_SIZE,
                   (const char *)&square[lane] + index * SUM_SIZE, SUM_SIZE);
#endif
}

static void pack(const Weights *weights, ZeroPoints zero_points, char *strip) {
    store_vector(strip, (vbits){0});
    char *target = strip + (1 + weights->start) * VECTOR_BYTES;
    if (weights->depth_bytes != size_of(weights->dtype)) {
        load_vectors(weights->dtype, zero_points.weight, weights->data, weights->depth_bytes,
                     weights->depth, weights->columns, target);
        return;
    }
    vbits square[LANES] = {0};
    for (ptrdiff_t done = 0; done < weights->depth; done += LANES) {
        ptrdiff_t depth = smaller(weights->depth - done, LANES);
        load_vectors(weights->dtype, zero_points.weight,
                     weights->data + done * weights->depth_bytes, weights->column_bytes,
                     weights->columns, depth, (char *)square);
        store_transposed(target + done * VECTOR_BYTES, square, depth);
    }
}

const ProductKernel KERNEL(real_product) = {
    TILE_FIELDS,  .sum_dtype = REAL, .input_size = SUM_SIZE, .weight_size = SUM_SIZE,
    .pack = pack, .gather = gather,
};
