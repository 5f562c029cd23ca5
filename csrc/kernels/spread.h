/* The gradients of pooling: kernels that spread each output's gradient over its window. Each
 * element of the result gathers from the windows that cover it, so it is written once. */
#pragma once

#include "kernels/window.h"

typedef struct {
    Window window;   /* its input is the result, and its output the gradient */
    bool to_maximum; /* the window's first maximum takes all; else its cells share equally */

    /* Scratch holds the following, in this order. Sizes are in bytes, and whole vectors. */
    ptrdiff_t table_bytes;       /* SPREAD_GROUP_VECTORS for each vector's worth of pixels */
    ptrdiff_t depth, line_bytes; /* two rings of `depth` lines of outputs, and one more line */
    ptrdiff_t span_bytes;        /* to_maximum: two lines of the padded input under those outputs */
} Spread;

enum { SPREAD_GROUP_VECTORS = 4, SPREAD_MARGIN_VECTORS = 6 };

/* The elements of the result to compute. `rows` counts on from one plane into the next. */
typedef struct {
    const char *input; /* to_maximum; laid out as the result */
    const char *grad;
    char *result;
    Range rows, columns;
} SpreadPatch;

typedef void SpreadKernel(const Spread *spread, const SpreadPatch *patch, char *scratch);
