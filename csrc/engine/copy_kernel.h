/* Moving elements between layouts. */
#pragma once

#include "base/dtype.h"
#include "engine/variants.h"

/* Rows of elements; strides are in bytes. */
typedef struct {
    char *data;
    ptrdiff_t row_stride, stride;
} Grid;

typedef void CopyKernel(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                        bool swap_bytes);
CopyKernel VARIANTS(copy);

/* Ends a task whose stores bypassed the cache. */
typedef void FenceKernel(void);
FenceKernel VARIANTS(fence);
