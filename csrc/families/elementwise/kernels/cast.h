#pragma once

#include "engine/stream_kernel.h"

enum { CAST_RESULT, CAST_INPUT, CAST_STREAMS };

typedef struct {
    DType from, to;
} Cast;

enum { CAST_INTEGERS = 1 << I8 | 1 << I16 | 1 << I32, CAST_HALVES = 1 << F16 | 1 << BF16 };

/* What TOSA casts a dtype to, with float64 as one more float. A macro, so that kernels see a
 * constant before they inline anything. */
#define CASTS_OF(from)                                                                             \
    (((from) == BOOL  ? CAST_INTEGERS                                                              \
      : (from) >= I8  ? CAST_INTEGERS | FLOATS | DTYPE(BOOL)                                       \
      : (from) >= F32 ? CAST_INTEGERS | FLOATS                                                     \
                      : CAST_INTEGERS | (FLOATS & ~CAST_HALVES)) &                                 \
     ~DTYPE(from))

StreamKernel VARIANTS(cast);
