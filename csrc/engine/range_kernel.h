/* The least and the greatest of some integers. */
#pragma once

#include "base/dtype.h"
#include "engine/variants.h"

typedef struct {
    int64_t lowest, highest;
} Range;

/* Widens `range` by whole vectors of consecutive elements, and returns how many it took: none
 * of bool or uint64. */
typedef ptrdiff_t RangeKernel(DType dtype, const char *elements, ptrdiff_t count, Range *range);
RangeKernel VARIANTS(widen_range);
