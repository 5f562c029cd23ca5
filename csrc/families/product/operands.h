/* Chooses a product's kernel, and packs its operands for that. Their shapes must be known. */
#pragma once

#include "engine/convolution.h"
#include "families/product/kernels/product.h"

/* The most depth that a product may have, which keeps its sizes from overflowing. */
enum { MAX_DEPTH = INT32_MAX };

const ProductKernel *kernel_for(const Call *call);

static inline ZeroPoints zero_points_of(const Call *call) {
    return (ZeroPoints){(int16_t)integer_of(call, INPUT_ZP), (int16_t)integer_of(call, WEIGHT_ZP)};
}

ptrdiff_t strip_bytes(const ProductKernel *kernel, ptrdiff_t depth);

/* The product of some extents, or more than any memory holds. */
ptrdiff_t saturated_size(const Tensor *tensor, int first_axis, int end_axis);

/* Where one product's weights lie in the operand. */
typedef struct {
    ptrdiff_t offset;
    ptrdiff_t columns, column_bytes;
    int rank; /* of the depth, whose axes are joined where they can be */
    ptrdiff_t depth, shape[IMAGE_AXES + 1], strides[IMAGE_AXES + 1];
} Matrix;

/* A matrix starts with its columns, and gains the depth's axes from the fastest on. */
Matrix matrix_of_columns(const Tensor *weight, int axis);
void add_depth_axis(Matrix *matrix, ptrdiff_t extent, ptrdiff_t stride);

typedef struct {
    int32_t channel_axis, strides[2];
} MatrixOptions;

typedef Matrix FindMatrix(const Tensor *weight, MatrixOptions options, ptrdiff_t index);

/* Packs the matrices one after another. Each takes the room of the first, which is the deepest. */
void pack_weights(Call *call, FindMatrix *find, MatrixOptions options, ptrdiff_t matrices);

/* Copies an input whose channels are not side by side. */
void pack_input(Call *call, int channel_axis);

/* For `plan`: gives the input the strides of that copy. False if the channels are apart still, as
 * they may be in the engine's own copy of an input. */
bool settle_input(Call *call, int channel_axis);

/* Gives a bias, if there is one, the sums' dtype and an entry for each lane of each strip. */
void pack_bias(Call *call, ptrdiff_t columns);
