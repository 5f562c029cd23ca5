/* The tiled product: result[row, column] = bias[column] + the sum over the depth of
 * input[row, depth] * weight[column, depth].
 *
 * A row is a window of the input. A thread gathers a few of them into a *panel*. The weights are
 * packed into *strips*, each with a column in every lane. A *tile* is the sums of some rows and
 * some strips, which stay in registers for the whole depth, so no cut of the work changes a bit. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
    int32_t input, weight;
} ZeroPoints;

/* The input's channels are side by side. */
typedef struct {
    ImageAxis batch, axes[IMAGE_AXES];
    ptrdiff_t channels, columns;
    ptrdiff_t column_bytes; /* from one of the result's to the next */
    ZeroPoints zero_points;
    ptrdiff_t depth;       /* the channels of all of a window's cells */
    ptrdiff_t row_bytes;   /* in a panel; whole vectors */
    ptrdiff_t strip_bytes; /* a vector that its sums start from, then the weights */
} Product;

typedef struct {
    const char *input, *strips;
    const char *bias; /* NULL, or whole strips of it */
    char *result;
} ProductData;

typedef struct {
    ptrdiff_t rows;
    char *inputs;
    char *block;       /* a tile's width of results for each row, if they must be scattered */
    char **results;    /* where each row's go */
    uint32_t *offsets; /* what the weights' zero point adds to each row's sums */
} Panel;

/* Part of a strip's weights, before they are packed. The depth is side by side. */
typedef struct {
    const char *data;
    ptrdiff_t columns, column_bytes;
    ptrdiff_t start, depth; /* `start` is a multiple of the cache line */
} Weights;

/* One kind of arithmetic on one target. */
typedef struct {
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

extern const ProductKernel DOT_VARIANTS(int8_product);
