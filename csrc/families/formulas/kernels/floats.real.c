/* The formulas of float32 and float64. */
#include "families/formulas/kernels/loop.h"
#include "simd/functions.h"

#define with_sign(a) (a)
#define magnitude(a) abs_real(a)
#define negative(a, settings) (-(a))
#define product(a, b, settings) ((a) * (b))

/* `extreme` is b if either is NaN. */
INLINE vreal with_nan_mode(vreal extreme, vreal a, vreal b, Settings settings) {
    return SELECT((vmask)nan_lanes(REAL, (vbits)(settings.ignores_nan ? b : a)), a, extreme);
}

#define maximum(a, b, settings) with_nan_mode(max_real(a, b), a, b, settings)
#define minimum(a, b, settings) with_nan_mode(min_real(a, b), a, b, settings)

#define DEFINE_KERNEL(name, Name, form, dtypes, cost, audit, expression, ...)                      \
    DEFINE_LOOP(name, form, vreal, expression)                                                     \
    void KERNEL(name##_of_reals)(const void *settings, const Streams *streams) {                   \
        name##_loop(REAL, *(const Settings *)settings, *streams);                                  \
    }
NUMBER_FORMULAS(DEFINE_KERNEL)
FLOAT_FORMULAS(DEFINE_KERNEL)
