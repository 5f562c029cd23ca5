#include "engine/range_kernel.h"
#include "simd/lanes.h"

INLINE ptrdiff_t widen_as(DType dtype, const char *elements, ptrdiff_t count, Range *range) {
    vbits lowest = SPLAT(vi32, INT32_MAX), highest = SPLAT(vi32, INT32_MIN);
    ptrdiff_t done = 0;
    for (; done + WORDS <= count; done += WORDS) {
        vbits v = load_lanes(I32, dtype, elements + done * size_of(dtype), WORDS);
        lowest = min_lanes(I32, lowest, v);
        highest = max_lanes(I32, highest, v);
    }
    for (int lane = 0; done && lane < WORDS; lane++)
        *range =
            (Range){smaller(range->lowest, lowest[lane]), larger(range->highest, highest[lane])};
    return done;
}

ptrdiff_t KERNEL(widen_range)(DType dtype, const char *elements, ptrdiff_t count, Range *range) {
    switch (dtype) {
    case I8: return widen_as(I8, elements, count, range);
    case U8: return widen_as(U8, elements, count, range);
    case I16: return widen_as(I16, elements, count, range);
    case U16: return widen_as(U16, elements, count, range);
    case I32: return widen_as(I32, elements, count, range);
    default: return 0;
    }
}
