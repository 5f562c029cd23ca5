/* The tiled product: result[row, column] = bias[column] + the sum over the depth of
 * input[row, depth] * weight[column, depth].
 *
 * A row is a window of the input. A thread gathers a few of them into a *panel*. The weights are
 * packed into *strips*, each with a column in every lane. A *tile* is the sums of some rows and
 * some strips, which stay in registers for the whole depth, so no cut of the work changes a bit. */
#pragma once

#include "base/dtype.h"
#include "engine/variants.h"

/* An image's axes are planes, height and width. Those that it lacks are UNIT_AXIS. */
enum { IMAGE_AXES = 3 };

typedef struct {
    ptrdiff_t size, outputs;
    ptrdiff_t kernel, stride, dilation, pad; /* the pad is that before the first cell */
    ptrdiff_t input_bytes, result_bytes;     /* from one index to the next */
} ImageAxis;

#define UNIT_AXIS ((ImageAxis){.size = 1, .outputs = 1, .kernel = 1, .stride = 1, .dilation = 1})

typedef struct {
    int16_t input, weight;
} ZeroPoints;

/* The input's channels are side by side. */
typedef struct {
    ImageAxis batch, axes[IMAGE_AXES];
    ptrdiff_t channels, columns;
    ptrdiff_t column_bytes; /* from one of the result's to the next */
    DType input_dtype, result_dtype;
    ZeroPoints zero_points;
    ptrdiff_t rows;
    ptrdiff_t depth;       /* the channels of all of a window's cells */
    ptrdiff_t row_bytes;   /* in a panel; whole vectors */
    ptrdiff_t strip_bytes; /* a vector that its sums start from, then the weights */
} Product;

static inline bool has_columns_apart(const Product *product) {
    return product->columns > 1 && product->column_bytes != size_of(product->result_dtype);
}

typedef struct {
    const char *input, *strips;
    const char *bias; /* NULL, or whole strips of it */
    char *result;
} ProductData;

typedef struct {
    ptrdiff_t rows;
    char *inputs;
    char *block;       /* a tile's width of sums for each row, if they must be scattered */
    char **results;    /* where each row's go */
    uint32_t *offsets; /* what the weights' zero point adds to each row's sums */
} Panel;

/* Part of a strip's weights, before they are packed. Either the depth or the columns are side by
 * side. */
typedef struct {
    const char *data;
    DType dtype;
    ptrdiff_t columns, column_bytes;
    ptrdiff_t start, depth, depth_bytes; /* `start` is a multiple of 32 */
} Weights;

/* One kind of arithmetic on one target. */
typedef struct {
    DType sum_dtype;
    int tile_rows, tile_strips;
    int lanes;
    int lane_depth;               /* how much of the depth a lane takes at once */
    int input_size, weight_size;  /* of an element in a panel, and in a strip */
    double multiply_adds_in_work; /* in one unit of Needs.work */

    /* A strip's parts must come in order. */
    void (*pack)(const Weights *weights, ZeroPoints zero_points, char *strip);
    void (*gather)(const Product *product, const ProductData *data, ptrdiff_t first_row,
                   const Panel *panel);
    void (*multiply)(const Product *product, const ProductData *data, const Panel *panel,
                     ptrdiff_t first_strip, ptrdiff_t end_strip);
} ProductKernel;

extern const ProductKernel DOT_VARIANTS(int8_product), REAL_VARIANTS(real_product);

/* Copies windows to the start of a panel's rows, with `offset` added to each byte, and zeros up to
 * a whole vector. */
typedef void Gather(const Product *product, const ProductData *data, ptrdiff_t first_row,
                    const Panel *panel, uint8_t offset);

/* Moves a panel's block to some columns of the result, in its dtype. */
typedef void Scatter(const Product *product, const Panel *panel, ptrdiff_t row_bytes,
                     ptrdiff_t first_column, ptrdiff_t columns);

Gather VARIANTS(gather_windows);
Scatter VARIANTS(scatter_block);
