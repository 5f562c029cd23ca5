#include "families/pool/kernels/window_loops.h"

/* Up to this many cells, sums are exact in float32 and their quotient is nearer to the true mean
 * than any mean is to a tie, so rounding it half away from zero gives TOSA's result. */
INLINE ptrdiff_t float_safe_cells(DType dtype) {
    return size_of(dtype) == 2 ? 1 << 7 : 1 << 14;
}

/* TOSA's reciprocal_scale and apply_scale_32. The sums of uint16 need all 32 bits. */
NOINLINE vi32 scale_exactly(vi32 sums, vi32 divisors, bool sums_are_unsigned) {
    int64_t divisor = 0, multiplier = 0;
    int shift = 0;
    for (int lane = 0; lane < WORDS; lane++) {
        if (larger(divisors[lane], 1) != divisor) {
            divisor = larger(divisors[lane], 1);
            int bits = 63 - __builtin_clzll(2 * divisor - 1); /* ceil(log2(divisor)) */
            multiplier = (((INT64_C(1) << 30) + 1) << bits) / divisor;
            shift = 30 + bits;
        }
        int64_t half = INT64_C(1) << (shift - 1);
        sums[lane] = sums_are_unsigned
                         ? (int32_t)(((uint32_t)sums[lane] * (uint64_t)multiplier + half) >> shift)
                         : (int32_t)((sums[lane] * multiplier + half) >> shift);
    }
    return sums;
}

INLINE vi32 finish_integers(DType dtype, const Window *window, vi32 sums, vf32 cells) {
    vi32 means;
    if (larger(window->y.kernel * window->x.kernel, window->divisor) <= float_safe_cells(dtype)) {
        vf32 centred = fma_f32(cells, SPLAT(vf32, (float)-window->input_zp),
                               __builtin_convertvector(sums, vf32));
        vf32 mean = centred / (window->divisor ? SPLAT(vf32, (float)window->divisor) : cells);
        vf32 half = (vf32)(((vi32)mean & INT32_MIN) | (vi32)SPLAT(vf32, 0.5F));
        means = __builtin_convertvector(mean + half, vi32);
    } else {
        vi32 counts = __builtin_convertvector(cells, vi32);
        means = scale_exactly((vi32)((vu32)sums - (vu32)counts * (uint32_t)window->input_zp),
                              window->divisor ? SPLAT(vi32, (int32_t)window->divisor) : counts,
                              dtype == U16);
    }
    means = max_i32((vi32)((vu32)means + (uint32_t)window->output_zp),
                    SPLAT(vi32, (int32_t)lowest_of(dtype)));
    return min_i32(means, SPLAT(vi32, (int32_t)highest_of(dtype)));
}

INLINE vbits finish(Reducer r, const Window *window, vbits reduced, vbits cells) {
    if (r.computed == I32)
        return finish_integers(r.dtype, window, reduced, (vf32)cells);
    vbits divisor = window->divisor ? splat_count(r.computed, window->divisor) : cells;
    return r.computed == F64 ? (vbits)((vf64)reduced / (vf64)divisor)
                             : (vbits)((vf32)reduced / (vf32)divisor);
}

DEFINE_POOL(mean_f16, SUM, F16, F32)
DEFINE_POOL(mean_bf16, SUM, BF16, F32)
DEFINE_POOL(mean_f32, SUM, F32, F32)
DEFINE_POOL(mean_f64, SUM, F64, F64)
DEFINE_POOL(mean_i8, SUM, I8, I32)
DEFINE_POOL(mean_u8, SUM, U8, I32)
DEFINE_POOL(mean_i16, SUM, I16, I32)
DEFINE_POOL(mean_u16, SUM, U16, I32)

void KERNEL(avg_pool)(const Window *window, const Patch *patch, char *scratch) {
    static WindowKernel *const pools[] = {
        [F16] = mean_f16, [BF16] = mean_bf16, [F32] = mean_f32, [F64] = mean_f64,
        [I8] = mean_i8,   [U8] = mean_u8,     [I16] = mean_i16, [U16] = mean_u16,
    };
    pools[window->dtype](window, patch, scratch);
}
