/* The computed type of the .real.c files, which are compiled with REAL_BITS 32 and 64. */
#pragma once

#include <float.h>
#include <math.h>

#include "simd/lanes.h"

#if REAL_BITS == 32
typedef float real;
typedef vf32 vreal;
typedef vi32 vmask;
typedef vu32 vunsigned;
#define REAL F32
#define OF_REAL(primitive) primitive##_f32
#define REAL_MAX FLT_MAX
enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };

/* Calls `function` with `dtype`, one of the floats computed in `real`, as a constant. */
#define WITH_STORAGE(dtype, function, ...)                                                         \
    ((dtype) == F32   ? function(F32, __VA_ARGS__)                                                 \
     : (dtype) == F16 ? function(F16, __VA_ARGS__)                                                 \
                      : function(BF16, __VA_ARGS__))
#else
typedef double real;
typedef vf64 vreal;
typedef vi64 vmask;
typedef vu64 vunsigned;
#define REAL F64
#define OF_REAL(primitive) primitive##_f64
#define REAL_MAX DBL_MAX
enum { FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };
#define WITH_STORAGE(dtype, function, ...) function(F64, __VA_ARGS__)
#endif

#define LANES ((ptrdiff_t)(VECTOR_BYTES / sizeof(real)))

INLINE vreal splat(double value) {
    return SPLAT(vreal, (real)value);
}

#define fma_real(a, b, c) ((vreal)OF_REAL(fma)(a, b, c))
#define sqrt_real(v) ((vreal)OF_REAL(sqrt)(v))
#define min_real(a, b) ((vreal)OF_REAL(min)(a, b))
#define max_real(a, b) ((vreal)OF_REAL(max)(a, b))

/* NaN counts as the greatest value. */
INLINE vbits exceeds(vreal a, vreal b) {
    return (vbits)(~(a <= b) & (b == b));
}

INLINE vreal load_real(DType dtype, const char *source, ptrdiff_t count) {
    return (vreal)load_lanes(REAL, dtype, source, count);
}

INLINE void store_real(DType dtype, char *target, vreal v, ptrdiff_t count) {
    store_lanes(REAL, dtype, target, (vbits)v, count);
}
