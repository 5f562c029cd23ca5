/* Finds the channels, rows and planes of a pooling in memory. */
#pragma once

#include "base/loop.h"
#include "families/pool/window_shape.h"

/* The loop's streams. */
enum { UNPOOLED, POOLED };

/* Sets the window's dtype, axes and strides, with its rows along the height if `swapped`, and
 * leaves in `loop` the axes outside the planes. Returns the number of planes, or 0 unless each
 * pooled row is contiguous. */
ptrdiff_t find_planes(Window *window, Loop *loop, const Tensor *unpooled, const Tensor *pooled,
                      WindowShape shape, bool swapped);

static inline bool has_dense_rows(const Window *window) {
    return window->input_pixel_stride == window->channels * size_of(window->dtype);
}

/* A window over a whole contiguous plane is one run, and many such planes are one row of them.
 * Returns the number of planes that are left. */
ptrdiff_t flatten_global_windows(Window *window, ptrdiff_t planes);
