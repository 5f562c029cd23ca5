#include "engine/range_kernel.h"
#include "simd/lanes.h"

INLINE int64_t lane_of(DType computed, vbits v, int lane) {
    return computed == I64 ? ((vi64)v)[lane] : computed == U32 ? (int64_t)((vu32)v)[lane] : v[lane];
}

INLINE ptrdiff_t widen_as(DType dtype, const char *elements, ptrdiff_t count, Range *range) {
    DType computed = dtype == I64 || dtype == U32 ? dtype : I32;
    ptrdiff_t lanes = dtype == I64 ? WORDS / 2 : WORDS, done = lanes;
    if (count < lanes)
        return 0;
    vbits lowest = load_lanes(computed, dtype, elements, lanes), highest = lowest;
    for (; done + lanes <= count; done += lanes) {
        vbits v = load_lanes(computed, dtype, elements + done * size_of(dtype), lanes);
        lowest = min_lanes(computed, lowest, v);
        highest = max_lanes(computed, highest, v);
    }
    for (int lane = 0; lane < lanes; lane++)
        *range = (Range){smaller(range->lowest, lane_of(computed, lowest, lane)),
                         larger(range->highest, lane_of(computed, highest, lane))};
    return done;
}

ptrdiff_t KERNEL(widen_range)(DType dtype, const char *elements, ptrdiff_t count, Range *range) {
    switch (dtype) {
    case I8: return widen_as(I8, elements, count, range);
    case U8: return widen_as(U8, elements, count, range);
    case I16: return widen_as(I16, elements, count, range);
    case U16: return widen_as(U16, elements, count, range);
    case I32: return widen_as(I32, elements, count, range);
    case U32: return widen_as(U32, elements, count, range);
    case I64: return widen_as(I64, elements, count, range);
    default: return 0;
    }
}
