/* Packs a product's operands for its kernel. */
#pragma once

#include "engine/call.h"
#include "families/product/kernels/product.h"

/* The most depth that a product may have, which keeps its sizes from overflowing. */
enum { MAX_DEPTH = INT32_MAX };

ptrdiff_t strip_bytes(const ProductKernel *kernel, ptrdiff_t depth);

/* The weight's first axis is the columns, and the others are the depth: in their order, but with
 * `channel_axis` last. Its shape must be known. */
Packing weight_packing(const ProductKernel *kernel, const Tensor *weight, int channel_axis,
                       ZeroPoints zero_points);

/* Copies an input whose channels are not side by side, to the strides of put_channels_last. */
Packing input_packing(const Tensor *input, int channel_axis);

/* Gives an input dense strides: in C order, but with `channel_axis` last. */
void put_channels_last(Tensor *input, int channel_axis);

/* Repeats a bias of one entry, and fills its last strip. */
Packing bias_packing(const ProductKernel *kernel, DType dtype, ptrdiff_t columns);
