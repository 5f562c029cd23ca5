#include "kernels/window_loops.h"

INLINE vbits finish(Reducer r, const Window *window, vbits reduced, vbits cells) {
    (void)r, (void)window, (void)cells;
    return reduced;
}

INLINE void pool_floats(DType dtype, const Window *window, const Patch *patch, char *scratch) {
    if (window->ignore_nan)
        pool_patch((Reducer){MAXIMUM_IGNORING_NAN, dtype, real_type(dtype)}, window, patch,
                   scratch);
    else
        pool_patch((Reducer){MAXIMUM_PROPAGATING, dtype, real_type(dtype)}, window, patch, scratch);
}

INLINE void pool_integers(DType dtype, const Window *window, const Patch *patch, char *scratch) {
    if (window->lane == dtype)
        pool_patch((Reducer){MAXIMUM, dtype, dtype}, window, patch, scratch);
    else
        pool_patch((Reducer){MAXIMUM, dtype, I32}, window, patch, scratch);
}

void KERNEL(max_pool)(const Window *window, const Patch *patch, char *scratch) {
    switch (window->dtype) {
    case F16: pool_floats(F16, window, patch, scratch); break;
    case BF16: pool_floats(BF16, window, patch, scratch); break;
    case F32: pool_floats(F32, window, patch, scratch); break;
    case F64: pool_floats(F64, window, patch, scratch); break;
    case I8: pool_integers(I8, window, patch, scratch); break;
    case U8: pool_integers(U8, window, patch, scratch); break;
    default: pool_integers(I16, window, patch, scratch);
    }
}
