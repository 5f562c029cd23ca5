/* int8 by int8, into int32 sums that wrap.
 *
 * The tile multiplies the numbers as they are stored. With a and b for the zero points, the sum of
 * (x - a)(w - b) is that of x w, less a times the sum of w - b, which is packed with each strip,
 * and less b times the sum of x, which is found for each row. */
#include "simd/dot.h"
#include "simd/transpose.h"

enum {
    INPUT_SIZE = 4 / DOT_DEPTH,
    SUM_SIZE = 4,
    LANE_DEPTH = DOT_DEPTH,
    WEIGHT_BYTES = DOT_DEPTH * WORDS,
};

#include "families/product/kernels/tile.h"

INLINE vbits repeat_inputs(const char *row, ptrdiff_t index) {
    int32_t word;
    memcpy(&word, row + 4 * index, 4);
    return SPLAT(vi32, word);
}

INLINE vbits load_weights(const char *weights) {
    return dot_factors(load_bytes(weights, WEIGHT_BYTES));
}

INLINE vbits multiply_add(vbits sums, vbits inputs, vbits weights) {
    return dot(sums, inputs, weights);
}

INLINE vbits add_sums(vbits a, vbits b) {
    return (vbits)((vu32)a + (vu32)b);
}

INLINE vbits finish(const Panel *panel, ptrdiff_t row, vbits sums) {
    return (vbits)((vu32)sums + panel->offsets[row]);
}

/* Ones, as either side of `dot`. */
INLINE vbits ones(void) {
    return dot_factors((vbits)SPLAT(vi8, 1));
}

INLINE uint32_t sum_of_row(const char *row, ptrdiff_t bytes) {
    vbits sums = {0};
    for (ptrdiff_t done = 0; done < bytes; done += VECTOR_BYTES)
        sums = dot(sums, load_vector(row + done), ones());
    uint32_t sum = 0;
    for (int lane = 0; lane < WORDS; lane++)
        sum += (uint32_t)sums[lane];
    return sum;
}

/* From the end, so that it can be done in place. */
INLINE void widen_row(char *row, ptrdiff_t bytes) {
    for (ptrdiff_t done = bytes - VECTOR_BYTES; done >= 0; done -= VECTOR_BYTES)
        store_vector(row + done, dot_factors(load_bytes(row + done / 2, VECTOR_BYTES / 2)));
}

static void gather(const Product *product, const ProductData *data, ptrdiff_t first_row,
                   const Panel *panel) {
    PLAIN_KERNEL(gather_windows)(product, data, first_row, panel, DOT_OFFSET);
    ptrdiff_t bytes = (ptrdiff_t)round_up(product->depth * INPUT_SIZE, VECTOR_BYTES);
    for (ptrdiff_t row = 0; INPUT_SIZE > 1 && row < panel->rows; row++)
        widen_row(panel->inputs + row * product->row_bytes, bytes);
    uint32_t factor = (uint32_t)-product->zero_points.weight;
    memset(panel->offsets, 0, panel->rows * sizeof *panel->offsets);
    for (ptrdiff_t row = 0; factor && row < panel->rows; row++)
        panel->offsets[row] = factor * sum_of_row(panel->inputs + row * product->row_bytes, bytes);
}

/* Stores the first DOT_DEPTH bytes of each word, and adds them to `sums`. */
INLINE vbits put_weights(char *target, vbits words, vbits sums) {
    vbits bytes = DOT_DEPTH == 4 ? words : narrow_to_16(words);
    store_bytes(target, bytes, WEIGHT_BYTES);
    return dot(sums, ones(), dot_factors(bytes));
}

/* Packs up to a vector of each column's depth, and adds those weights to `sums`. */
INLINE vbits pack_square(const Weights *weights, ptrdiff_t done, ptrdiff_t depth, char *target,
                         vbits sums) {
    vbits words[WORDS], inside = first_lanes(U8, depth);
    FOR_EACH_OF (column, WORDS)
        words[column] =
            column < weights->columns
                ? load_bytes(weights->data + column * weights->column_bytes + done, depth) & inside
                : (vbits){0};
    transpose_words(words);
    FOR_EACH_OF (word, WORDS)
        FOR_EACH_OF (half, 4 / DOT_DEPTH) {
            ptrdiff_t first = 4 * word + DOT_DEPTH * half;
            if (first >= depth)
                return sums;
            sums = put_weights(target + first * WORDS, words[word] >> 16 * half, sums);
        }
    return sums;
}

INLINE vbits pack_along_depth(const Weights *weights, char *target) {
    vbits sums = {0};
    ptrdiff_t done = 0;
    for (; done + VECTOR_BYTES <= weights->depth; done += VECTOR_BYTES)
        sums = pack_square(weights, done, VECTOR_BYTES, target + done * WORDS, sums);
    if (done < weights->depth)
        sums = pack_square(weights, done, weights->depth - done, target + done * WORDS, sums);
    return sums;
}

INLINE vbits pack_along_columns(Weights weights, ptrdiff_t columns, char *target) {
    vbits sums = {0};
    for (ptrdiff_t done = 0; done < weights.depth; done += DOT_DEPTH) {
        vu32 words = {0};
        FOR_EACH_OF (byte, DOT_DEPTH)
            if (done + byte < weights.depth) {
                const char *source = weights.data + (done + byte) * weights.depth_bytes;
                words |= (vu32)load_lanes(I32, U8, source, columns) << 8 * byte;
            }
        sums = put_weights(target + done * WORDS, (vbits)words, sums);
    }
    return sums;
}

static void pack(const Weights *weights, ZeroPoints zero_points, char *strip) {
    char *target = strip + VECTOR_BYTES + weights->start * WORDS;
    vbits sums = weights->depth_bytes == 1 ? pack_along_depth(weights, target)
                 : weights->columns == WORDS
                     ? pack_along_columns(*weights, WORDS, target)
                     : pack_along_columns(*weights, weights->columns, target);
    vu32 centered = (vu32)sums - (uint32_t)(weights->depth * zero_points.weight);
    vu32 earlier = weights->start ? (vu32)load_vector(strip) : (vu32){0};
    store_vector(strip, (vbits)(earlier - centered * (uint32_t)(zero_points.input + DOT_OFFSET)));
}

const ProductKernel KERNEL(int8_product) = {
    TILE_FIELDS,      .sum_dtype = I32, .input_size = INPUT_SIZE,
    .weight_size = 1, .pack = pack,     .gather = gather,
};
