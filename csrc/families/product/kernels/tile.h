/* Multiplies a panel by strips, a tile at a time. The including file defines LANE_DEPTH, the
 * WEIGHT_BYTES of a strip that go with it, SUM_SIZE, and the functions that are declared here.
 */
#pragma once

#include "families/product/kernels/product.h"
#include "simd/lanes.h"

/* The sums, a vector of each strip and one of inputs fill the registers. */
#if VECTOR_BYTES == 64 || defined(__aarch64__)
enum { TILE_ROWS = 6, TILE_STRIPS = 4 };
#else
enum { TILE_ROWS = 6, TILE_STRIPS = 2 };
#endif

enum { STRIP_COLUMNS = VECTOR_BYTES / SUM_SIZE, BLOCK_ROW_BYTES = TILE_STRIPS * VECTOR_BYTES };

/* A row's inputs at the `index`th LANE_DEPTH of its depth, in every lane. */
INLINE vbits repeat_inputs(const char *row, ptrdiff_t index);
INLINE vbits load_weights(const char *weights);
INLINE vbits multiply_add(vbits sums, vbits inputs, vbits weights);
INLINE vbits add_sums(vbits a, vbits b);

/* Turns a row's sums into results. */
INLINE vbits finish(const Panel *panel, ptrdiff_t row, vbits sums);

/* `rows` and `strips` are constants. Rows past the panel's end repeat its last, and are dropped. */
INLINE void multiply_tile(const Product *product, const ProductData *data, const Panel *panel,
                          ptrdiff_t first_row, ptrdiff_t first_strip, int rows, int strips) {
    const char *inputs[TILE_ROWS], *weights[TILE_STRIPS];
    vbits sums[TILE_ROWS][TILE_STRIPS];
    ptrdiff_t last_row = panel->rows - 1;
    FOR_EACH_OF (row, rows)
        inputs[row] = panel->inputs + smaller(first_row + row, last_row) * product->row_bytes;
    FOR_EACH_OF (strip, strips) {
        const char *packed = data->strips + (first_strip + strip) * product->strip_bytes;
        vbits start = load_vector(packed);
        if (data->bias)
            start = add_sums(start, load_vector(data->bias + (first_strip + strip) * VECTOR_BYTES));
        FOR_EACH_OF (row, rows)
            sums[row][strip] = start;
        weights[strip] = packed + VECTOR_BYTES;
    }

    ptrdiff_t count = divide_up(product->depth, LANE_DEPTH);
    ROLLED
    for (ptrdiff_t index = 0; index < count; index++) {
        vbits loaded[TILE_STRIPS];
        FOR_EACH_OF (strip, strips)
            loaded[strip] = load_weights(weights[strip] + index * WEIGHT_BYTES);
        FOR_EACH_OF (row, rows) {
            vbits repeated = repeat_inputs(inputs[row], index);
            FOR_EACH_OF (strip, strips)
                sums[row][strip] = multiply_add(sums[row][strip], repeated, loaded[strip]);
        }
    }

    ptrdiff_t last_columns = product->columns - (first_strip + strips - 1) * STRIP_COLUMNS;
    FOR_EACH_OF (row, rows) {
        if (first_row + row > last_row)
            break;
        char *target = panel->block ? panel->block + (first_row + row) * BLOCK_ROW_BYTES
                                    : panel->results[first_row + row] + first_strip * VECTOR_BYTES;
        vbits results[TILE_STRIPS];
        FOR_EACH_OF (strip, strips)
            results[strip] = finish(panel, first_row + row, sums[row][strip]);
        FOR_EACH_OF (strip, strips) {
            char *place = target + (ptrdiff_t)strip * VECTOR_BYTES;
            if (strip < strips - 1 || last_columns >= STRIP_COLUMNS)
                store_bytes(place, results[strip], VECTOR_BYTES);
            else
                store_bytes(place, results[strip], last_columns * SUM_SIZE);
        }
    }
}

/* The strips stay in the cache while the rows pass. One or two last rows do not repay a tile. */
INLINE void multiply_rows(const Product *product, const ProductData *data, const Panel *panel,
                          ptrdiff_t first_strip, int strips) {
    ptrdiff_t row = 0;
    for (; row + 2 < panel->rows; row += TILE_ROWS)
        multiply_tile(product, data, panel, row, first_strip, TILE_ROWS, strips);
    for (; row < panel->rows; row++)
        multiply_tile(product, data, panel, row, first_strip, 1, strips);
}

static void multiply_panel(const Product *product, const ProductData *data, const Panel *panel,
                           ptrdiff_t first_strip, ptrdiff_t end_strip) {
    for (ptrdiff_t strip = first_strip; strip < end_strip; strip += TILE_STRIPS) {
        ptrdiff_t strips = smaller(end_strip - strip, TILE_STRIPS), column = strip * STRIP_COLUMNS;
        FOR_EACH_OF (fewer, TILE_STRIPS)
            if (strips == TILE_STRIPS - fewer)
                multiply_rows(product, data, panel, strip, TILE_STRIPS - fewer);
        if (panel->block)
            PLAIN_KERNEL(scatter_block)(product, panel, BLOCK_ROW_BYTES, column,
                                        smaller(strips * STRIP_COLUMNS, product->columns - column));
    }
}

/* The fields of a ProductKernel that follow from the tile. */
#define TILE_FIELDS                                                                                \
    .tile_rows = TILE_ROWS, .tile_strips = TILE_STRIPS, .lanes = STRIP_COLUMNS,                    \
    .lane_depth = LANE_DEPTH, .multiply_adds_in_work = STRIP_COLUMNS * LANE_DEPTH / 16.0,          \
    .multiply = multiply_panel
