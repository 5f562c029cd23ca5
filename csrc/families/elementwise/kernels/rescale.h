#pragma once

#include "engine/stream_kernel.h"

/* Multipliers are int32 and shifts int8. */
enum { RESCALE_RESULT, RESCALE_INPUT, RESCALE_MULTIPLIER, RESCALE_SHIFT, RESCALE_STREAMS };

#define INT48_MAX ((INT64_C(1) << 47) - 1)

typedef struct {
    DType from, to; /* int64 holds int48, and then the multipliers have 16 bits */
    int32_t input_zp, output_zp;
    int64_t lowest, highest; /* of the result, less its zero point */
    bool double_round;
} Rescale;

StreamKernel VARIANTS(rescale);
