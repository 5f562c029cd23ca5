/* Pooling: kernels that reduce a window of each plane to one pixel. */
#pragma once

#include "base/counts.h"
#include "base/dtype.h"
#include "engine/variants.h"

typedef struct {
    ptrdiff_t size, outputs, kernel, stride;
    ptrdiff_t pad;      /* before the first element */
    ptrdiff_t overhang; /* of the last of several windows, past the padding at the end */
} WindowAxis;

typedef struct {
    ptrdiff_t first, count;
} Range;

/* The part of an output's window that lies inside the input; never empty. */
static inline Range window_of(const WindowAxis *axis, ptrdiff_t output) {
    ptrdiff_t start = output * axis->stride - axis->pad, first = larger(start, 0);
    return (Range){first, smaller(start + axis->kernel, axis->size) - first};
}

/* How much of an output's window lies inside the input or its padding. */
static inline ptrdiff_t padded_count(const WindowAxis *axis, ptrdiff_t output) {
    return axis->kernel - (output == axis->outputs - 1 ? axis->overhang : 0);
}

typedef enum {
    DIRECT,    /* each window from the input, a vector of channels at a time */
    IN_VECTOR, /* each window from the input, several pixels to a vector, then within the vector */
    SEPARABLE, /* down the columns into a line in scratch, then along the line */
} WindowMethod;

/* Rare dtypes have only DIRECT, which keeps the build short. Kernels must resolve this before
 * GCC weighs their branches, or the common dtypes' loops get fewer registers. */
static inline __attribute__((always_inline)) bool has_every_method(DType dtype) {
    return is_float(dtype) || dtype == I8 || dtype == U8 || dtype == BOOL || dtype == I16;
}

/* A row of a plane is x.size pixels of `channels` elements. It is contiguous, but for the input of
 * DIRECT. Strides are in bytes. */
typedef struct {
    WindowAxis y, x;
    ptrdiff_t channels, input_pixel_stride;
    ptrdiff_t input_row_stride, output_row_stride, input_plane_stride, output_plane_stride;
    DType dtype, computed;
    WindowMethod method;
    bool prefetches, bypass_cache; /* hints, for the input and for the result */
    ptrdiff_t band;                /* SEPARABLE: lines in scratch at a time, at most MAX_BAND */
    ptrdiff_t line_bytes;          /* SEPARABLE: of each, with three vectors to spare */

    ptrdiff_t divisor; /* avg_pool: 0 to divide by the cells inside the input */
    int input_zp, output_zp;
    bool ignore_nan; /* max_pool */
} Window;

enum { MAX_BAND = 32 };

/* Whether the last windows divide by less than `divisor`: by their padded counts. */
static inline bool has_lesser_divisors(const Window *w) {
    return w->divisor && (w->y.overhang || w->x.overhang);
}

/* Outputs to compute. `rows` counts on from one plane into the next. Only DIRECT takes a part of
 * the channels. All of them have the window's `divisor`, if that is set. */
typedef struct {
    const char *input;
    char *output;
    Range rows, columns, channels;
} Patch;

/* SEPARABLE needs scratch for `band` lines, and one more of floats for avg_pool's cell counts. */
typedef void WindowKernel(const Window *window, const Patch *patch, char *scratch);
WindowKernel VARIANTS(avg_pool), VARIANTS(max_pool);
