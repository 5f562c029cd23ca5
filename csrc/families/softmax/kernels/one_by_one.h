/* Kernels for rare options. They take a tile's rows one by one, and have one loop for all dtypes.
 */
#pragma once

#include "simd/real.h"
#include "families/softmax/kernels/softmax.h"

void KERNEL(extreme_scale)(const Tile *tile);
void KERNEL(soft_labels)(const Tile *tile);

/* The dtype, such that the compiler knows it to be computed in `real`. */
INLINE DType storage_of(DType dtype) {
    return REAL == F64 ? F64 : dtype == F16 ? F16 : dtype == BF16 ? BF16 : F32;
}
