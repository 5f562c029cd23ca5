#pragma once

#include "engine/stream_kernel.h"

/* The parameter is the DType. */
enum { CLAMP_RESULT, CLAMP_INPUT, CLAMP_LOWER, CLAMP_UPPER, CLAMP_GRAD };
StreamKernel VARIANTS(clamp), VARIANTS(clamp_grad);

/* For floats and repeated bounds. NaN in the input gives the lower one. */
StreamKernel VARIANTS(clamp_ignoring_nan);
