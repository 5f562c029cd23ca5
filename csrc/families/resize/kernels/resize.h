/* Resizing NHWC images whose rows are dense. An item is a row of the result. */
#pragma once

#include "base/counts.h"
#include "base/dtype.h"
#include "engine/variants.h"
#include "runtime/pool.h"

/* Output i lies at the input's position (i * denominator + offset) / numerator. */
typedef struct {
    ptrdiff_t size, outputs, numerator, denominator, offset;
    ptrdiff_t input_bytes, result_bytes; /* from one index to the next */
} ResizeAxis;

typedef struct {
    DType dtype;
    ptrdiff_t channels, input_image_bytes, result_image_bytes;
    ResizeAxis down, across;
    size_t blended_bytes; /* of an input row that is blended across; a thread's scratch has two */
} Resize;

/* An output's two neighbours along an axis. */
typedef struct {
    ptrdiff_t offsets[2]; /* in bytes */
    union {
        int32_t integer;
        float real32;
        double real64;
    } weights[2];
} Neighbours;

static inline ptrdiff_t position_of(const ResizeAxis *axis, ptrdiff_t output) {
    return output * axis->denominator + axis->offset;
}

/* Of the input before a position. */
static inline ptrdiff_t index_before(const ResizeAxis *axis, ptrdiff_t position) {
    return position / axis->numerator - (position % axis->numerator < 0);
}

static inline ptrdiff_t offset_of(const ResizeAxis *axis, ptrdiff_t index) {
    return bounded(index, 0, axis->size - 1) * axis->input_bytes;
}

/* A tie goes to the later input. */
static inline ptrdiff_t nearest_offset(const ResizeAxis *axis, ptrdiff_t output) {
    return offset_of(axis, index_before(axis, position_of(axis, output) + axis->numerator / 2));
}

/* Float weights add up to exactly 1, so that no blend overflows. */
static inline Neighbours neighbours_of(const ResizeAxis *axis, ptrdiff_t output, DType dtype) {
    ptrdiff_t position = position_of(axis, output), index = index_before(axis, position);
    ptrdiff_t past = position - index * axis->numerator;
    Neighbours neighbours = {{offset_of(axis, index), offset_of(axis, index + 1)}};
    double first = 1 - (double)past / (double)axis->numerator;
    if (!is_float(dtype)) {
        neighbours.weights[0].integer = (int32_t)(axis->numerator - past);
        neighbours.weights[1].integer = (int32_t)past;
    } else if (dtype == F64) {
        neighbours.weights[0].real64 = first;
        neighbours.weights[1].real64 = 1 - first;
    } else {
        neighbours.weights[1].real32 = 1 - (float)first;
        neighbours.weights[0].real32 = 1 - neighbours.weights[1].real32;
    }
    return neighbours;
}

static inline DType blended_type(DType dtype) {
    return is_float(dtype) ? real_type(dtype) : I32;
}

static inline DType bilinear_result_type(DType dtype) {
    return dtype == I8 ? I32 : dtype == I16 ? I64 : dtype;
}

typedef struct {
    const Resize *resize;
    const char *input;
    char *result;
    const void *columns; /* for each output across: its nearest_offset, or its Neighbours */
} ResizeJob;

PoolTask VARIANTS(resize_nearest), VARIANTS(resize_bilinear);
