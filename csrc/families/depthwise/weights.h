/* Packed weights have a row for each cell: its filters in the computed type, less the zero point.
 */
#pragma once

#include "engine/call.h"

/* For a weight that is not empty, and an input of `dtype`. */
Packing packed_filters(const Target *target, const Tensor *weight, DType dtype, int32_t zero_point);

/* Of a cell's row. It saturates, as a broadcast weight can be larger than any memory. */
ptrdiff_t cell_bytes(const Tensor *weight, DType dtype);
