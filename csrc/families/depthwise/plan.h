/* Cuts a depthwise convolution into patches, and shares them among threads. */
#pragma once

#include "engine/op.h"
#include "families/depthwise/kernels/depthwise.h"

typedef struct {
    ptrdiff_t size, outputs, kernel, stride, dilation, pad;
    ptrdiff_t input_bytes, result_bytes; /* from one index to the next */
} WindowAxis;

typedef struct {
    Plan plan;
    Filters filters;
    WindowAxis down, across;
    ptrdiff_t images, input_image_bytes, result_image_bytes;
    ptrdiff_t cell_bytes; /* of the packed weights */
    bool has_bias;

    ptrdiff_t segment_outputs; /* across; an item is a row of a segment */
} DepthwisePlan;

typedef struct {
    const char *input, *weight, *bias;
    char *result;
} DepthwiseData;

/* Completes a plan that has all that comes before `segment_outputs`. */
void depthwise_plan(DepthwisePlan *plan);
void depthwise_run(const DepthwisePlan *plan, DepthwiseData data, const Team *team);
