/* int8 by int8, into int32 sums that wrap.
 *
 * The tile multiplies the numbers as they are stored. With a and b for the zero points, the sum of
 * (x - a)(w - b) is that of x w, less a times the sum of w - b, which is packed with each strip,
 * and less b times the sum of x, which is found for each row. */
#include "simd/dot.h"
#include "simd/transpose.h"

enum {
    SOURCE_SIZE = 1,
    INPUT_SIZE = 4 / DOT_DEPTH,
    RESULT_SIZE = 4,
    LANE_DEPTH = DOT_DEPTH,
    WEIGHT_BYTES = DOT_DEPTH * WORDS,
};

#include "families/product/kernels/gather.h"
#include "families/product/kernels/tile.h"

INLINE vbits repeat_byte(int value) {
    return (vbits)SPLAT(vi8, (int8_t)value);
}

INLINE vbits to_panel(vbits elements) {
    return dot_inputs(elements);
}

INLINE vbits padding_of(const Product *product) {
    return repeat_byte(product->zero_points.input);
}

INLINE vbits repeat_inputs(const char *row, ptrdiff_t index) {
    int32_t word;
    memcpy(&word, row + 4 * index, 4);
    return SPLAT(vi32, word);
}

INLINE vbits load_weights(const char *weights) {
    return dot_weights(load_bytes(weights, WEIGHT_BYTES));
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
    return dot_weights(repeat_byte(1));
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

static void gather(const Product *product, const ProductData *data, ptrdiff_t first_row,
                   const Panel *panel) {
    gather_windows(product, data, first_row, panel);
    uint32_t factor = (uint32_t)-product->zero_points.weight;
    memset(panel->offsets, 0, panel->rows * sizeof *panel->offsets);
    for (ptrdiff_t row = 0; factor && row < panel->rows; row++)
        panel->offsets[row] =
            factor * sum_of_row(panel->inputs + row * product->row_bytes, product->row_bytes);
}

/* Packs up to a vector of each column's depth, and adds those weights to `sums`. */
INLINE vbits pack_square(const Weights *weights, ptrdiff_t done, ptrdiff_t depth, char *target,
                         vbits sums) {
    vbits words[WORDS], inside = first_bytes_set(depth);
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
            vbits bytes = DOT_DEPTH == 4 ? words[word] : narrow_to_16(words[word] >> 16 * half);
            store_bytes(target + first * WORDS, bytes, WEIGHT_BYTES);
            sums = dot(sums, ones(), dot_weights(bytes));
        }
    return sums;
}

static void pack(const Weights *weights, ZeroPoints zero_points, char *strip) {
    char *target = strip + VECTOR_BYTES + weights->start * WORDS;
    vbits sums = {0};
    ptrdiff_t done = 0;
    for (; done + VECTOR_BYTES <= weights->depth; done += VECTOR_BYTES)
        sums = pack_square(weights, done, VECTOR_BYTES, target + done * WORDS, sums);
    if (done < weights->depth)
        sums = pack_square(weights, done, weights->depth - done, target + done * WORDS, sums);
    vu32 centered = (vu32)sums - (uint32_t)(weights->depth * zero_points.weight);
    vu32 earlier = weights->start ? (vu32)load_vector(strip) : (vu32){0};
    store_vector(strip, (vbits)(earlier - centered * (uint32_t)(zero_points.input + DOT_OFFSET)));
}

const ProductKernel KERNEL(int8_product) = {
    .tile_rows = TILE_ROWS,
    .tile_strips = TILE_STRIPS,
    .lanes = WORDS,
    .lane_depth = LANE_DEPTH,
    .input_size = INPUT_SIZE,
    .weight_size = 1,
    .multiply_adds_in_work = WEIGHT_BYTES / 16.0,
    .pack = pack,
    .gather = gather,
    .multiply = multiply_panel,
};
