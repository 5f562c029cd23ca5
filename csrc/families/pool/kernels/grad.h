/* The gradients of pooling: kernels that share out each output's gradient over its window. Where
 * windows overlap, each element of the result gathers from those that cover it. */
#pragma once

#include "families/pool/kernels/window.h"

typedef struct {
    Window window;   /* its input is the result, and its output the gradient */
    bool to_maximum; /* the window's first maximum takes all; else its cells share equally */

    ptrdiff_t band;  /* rows of the gradient that are prepared together: GRAD_BAND, or 1 */
    ptrdiff_t depth; /* of the rings of prepared rows; a power of 2, and at least `band` */
    /* Scratch holds the table, then grad_lines() lines. Both sizes are whole vectors. */
    ptrdiff_t table_bytes; /* GRAD_GROUP_VECTORS for each vector's worth of pixels */
    ptrdiff_t line_bytes;  /* a tile's windows or the pixels under them, and GRAD_MARGIN_VECTORS */
} PoolGrad;

enum { GRAD_BAND = 4, GRAD_GROUP_VECTORS = 3, GRAD_MARGIN_VECTORS = 5 };

static inline ptrdiff_t grad_lines(const PoolGrad *g) {
    return g->to_maximum ? 2 * g->depth + 3 * g->band : g->depth + g->band + 1;
}

/* The elements of the result to compute; for pool_grad_direct, of the gradient to share out. `rows`
 * counts on from one plane into the next. */
typedef struct {
    const char *input; /* to_maximum; laid out as the result */
    const char *grad;
    char *result;
    Range rows, columns;
} GradPatch;

typedef void GradKernel(const PoolGrad *pool, const GradPatch *patch, char *scratch);
GradKernel REAL_VARIANTS(pool_grad_separable), REAL_VARIANTS(pool_grad_direct);
