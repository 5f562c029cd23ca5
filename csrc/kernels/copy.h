/* Moving elements between layouts. */
#pragma once

#include "kernels/dtype.h"

/* Rows of elements; strides are in bytes. */
typedef struct {
    char *data;
    ptrdiff_t row_stride, stride;
} Grid;

typedef void CopyKernel(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                        bool swap_bytes);
