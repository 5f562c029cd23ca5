/* The compute type of the files in this folder, which are compiled with REAL_BITS 32 and 64. */
#pragma once

#include <float.h>
#include <math.h>

#include "kernels/kernels.h"
#include "kernels/lanes.h"

#if REAL_BITS == 32
typedef float real;
typedef vf32 vreal;
typedef vi32 vmask;
typedef vu32 vunsigned;
#define REAL F32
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
#define REAL_MAX DBL_MAX
enum { FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };
#define WITH_STORAGE(dtype, function, ...) function(F64, __VA_ARGS__)
#endif

#define LANES ((ptrdiff_t)(VECTOR_BYTES / sizeof(real)))

INLINE vreal splat(double value) {
    return SPLAT(vreal, (real)value);
}

INLINE vreal fma_real(vreal a, vreal b, vreal c) {
    return REAL_BITS == 32 ? (vreal)fma_f32((vf32)a, (vf32)b, (vf32)c)
                           : (vreal)fma_f64((vf64)a, (vf64)b, (vf64)c);
}

INLINE vreal sqrt_real(vreal v) {
    return REAL_BITS == 32 ? (vreal)sqrt_f32((vf32)v) : (vreal)sqrt_f64((vf64)v);
}

/* A NaN or a tie gives b. */
INLINE vreal max_real(vreal a, vreal b) {
    return (vreal)max_lanes(REAL, (vbits)a, (vbits)b);
}

INLINE vreal load_real(DType dtype, const char *source, ptrdiff_t count) {
    return (vreal)load_lanes(REAL, dtype, source, count);
}

INLINE void store_real(DType dtype, char *target, vreal v, ptrdiff_t count) {
    store_lanes(REAL, dtype, target, (vbits)v, count);
}
