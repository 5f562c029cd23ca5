#include "families/pool/kernels/window_loops.h"

INLINE vbits finish(Reducer r, const Window *window, vbits reduced, vbits cells) {
    (void)r, (void)window, (void)cells;
    return reduced;
}

#define DEFINE_FLOAT_POOLS(dtype, computed)                                                        \
    DEFINE_POOL(propagating_##dtype, MAXIMUM_PROPAGATING, dtype, computed)                         \
    DEFINE_POOL(ignoring_##dtype, MAXIMUM_IGNORING_NAN, dtype, computed)
#define DEFINE_PACKED_POOL(dtype) DEFINE_POOL(packed_##dtype, MAXIMUM, dtype, dtype)
#define DEFINE_INTEGER_POOLS(dtype)                                                                \
    DEFINE_PACKED_POOL(dtype)                                                                      \
    DEFINE_POOL(widened_##dtype, MAXIMUM, dtype, I32)
DEFINE_FLOAT_POOLS(F16, F32)
DEFINE_FLOAT_POOLS(BF16, F32)
DEFINE_FLOAT_POOLS(F32, F32)
DEFINE_FLOAT_POOLS(F64, F64)
DEFINE_INTEGER_POOLS(I8)
DEFINE_INTEGER_POOLS(U8)
DEFINE_INTEGER_POOLS(I16)
DEFINE_PACKED_POOL(U16)
DEFINE_PACKED_POOL(I32)
DEFINE_PACKED_POOL(U32)
DEFINE_PACKED_POOL(I64)
DEFINE_PACKED_POOL(U64)

void KERNEL(max_pool)(const Window *window, const Patch *patch, char *scratch) {
    static WindowKernel *const usual[] = {
        [F16] = propagating_F16, [BF16] = propagating_BF16, [F32] = propagating_F32,
        [F64] = propagating_F64, [I8] = packed_I8,          [U8] = packed_U8,
        [I16] = packed_I16,      [U16] = packed_U16,        [I32] = packed_I32,
        [U32] = packed_U32,      [I64] = packed_I64,        [U64] = packed_U64,
        [BOOL] = packed_U8,
    };
    static WindowKernel *const ignoring[] = {
        [F16] = ignoring_F16, [BF16] = ignoring_BF16, [F32] = ignoring_F32, [F64] = ignoring_F64};
    static WindowKernel *const widened[] = {
        [I8] = widened_I8, [U8] = widened_U8, [I16] = widened_I16, [BOOL] = widened_U8};
    DType dtype = window->dtype;
    if (is_float(dtype))
        (window->ignore_nan ? ignoring : usual)[dtype](window, patch, scratch);
    else
        (size_of(window->computed) > size_of(dtype) ? widened : usual)[dtype](window, patch,
                                                                              scratch);
}
