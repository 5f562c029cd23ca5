/* Depthwise convolution, with the channels side by side in every operand. */
#pragma once

#include "base/dtype.h"
#include "engine/variants.h"

/* An output's input and result, or a cell's input and weights, as offsets in bytes. */
typedef struct {
    ptrdiff_t input, other;
} Offsets;

/* Outputs whose windows have the same cells inside the image. */
typedef struct {
    const char *input, *weight, *bias;
    char *result;
    const Offsets *cells, *outputs;
    ptrdiff_t cell_count, output_count;
} Patch;

typedef struct {
    DType dtype;
    ptrdiff_t channels; /* of the result */
    ptrdiff_t multiplier;
    int32_t input_zp;
    bool has_one_bias;
} Filters;

static inline __attribute__((always_inline)) DType computed_type(DType dtype) {
    return dtype == I8 ? I32 : dtype == I16 ? I64 : real_type(dtype);
}

/* The outputs whose sums are in registers together. */
enum { TILE_OUTPUTS = 6 };

typedef void PatchKernel(const Filters *filters, const Patch *patch);
PatchKernel DOT_VARIANTS(depthwise_patch);

/* Packs the weights at the start of a row of whole vectors, for an input of `dtype`. */
typedef void WeightKernel(DType dtype, int32_t zero_point, char *row, ptrdiff_t bytes);
WeightKernel VARIANTS(depthwise_widen);
