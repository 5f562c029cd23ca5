/* The gradients of pooling: kernels that spread each output's gradient over its window. Where
 * windows overlap, each element of the result gathers from those that cover it. */
#pragma once

#include "families/pool/kernels/window.h"

typedef struct {
    Window window;   /* its input is the result, and its output the gradient */
    bool to_maximum; /* the window's first maximum takes all; else its cells share equally */

    ptrdiff_t band;  /* rows of the gradient that are prepared together: SPREAD_BAND, or 1 */
    ptrdiff_t depth; /* of the rings of prepared rows; a power of 2, and at least `band` */
    /* Scratch holds the table, then spread_lines() lines. Both sizes are whole vectors. */
    ptrdiff_t table_bytes; /* SPREAD_GROUP_VECTORS for each vector's worth of pixels */
    ptrdiff_t line_bytes; /* a tile's windows or the pixels under them, and SPREAD_MARGIN_VECTORS */
} Spread;

enum { SPREAD_BAND = 4, SPREAD_GROUP_VECTORS = 3, SPREAD_MARGIN_VECTORS = 5 };

static inline ptrdiff_t spread_lines(const Spread *s) {
    return s->to_maximum ? 2 * s->depth + 3 * s->band : s->depth + s->band + 1;
}

/* The elements of the result to compute; for spread_direct, of the gradient to spread. `rows`
 * counts on from one plane into the next. */
typedef struct {
    const char *input; /* to_maximum; laid out as the result */
    const char *grad;
    char *result;
    Range rows, columns;
} SpreadPatch;

typedef void SpreadKernel(const Spread *spread, const SpreadPatch *patch, char *scratch);
SpreadKernel REAL_VARIANTS(spread), REAL_VARIANTS(spread_direct);
