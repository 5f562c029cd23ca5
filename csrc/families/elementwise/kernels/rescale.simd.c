/* TOSA's rescale. Products have 64 bits, so even and odd words are multiplied apart. */
#include "engine/stream_loops.h"
#include "families/elementwise/kernels/rescale.h"

enum {
    LOOKAHEAD_BYTES = 2048
}; /* the arithmetic is too long for loads to run ahead by themselves */

/* For the low word of each 64-bit lane. */
typedef struct {
    vi64 multiplier, shift, half, second_round;
} Scale;

INLINE Scale scale_of(vi64 multipliers, vi64 shifts) {
    vi64 shift = shifts & 63;
    return (Scale){multipliers, shift, (vi64)(SPLAT(vu64, 1) << (vu64)shift >> 1),
                   (shift > 31) & 1 << 30};
}

INLINE vi64 odd_words(vi32 v) {
    return (vi64)((vu64)v >> 32);
}

/* Saturates to the range that is the result's once its zero point is added. */
INLINE vi64 apply_scale(const Rescale *rescale, Scale scale, vi64 values) {
    vi64 product = multiply_low_words(values, scale.multiplier), rounding = scale.half;
    /* A product has its value's sign, unless it is 0, which stays 0 either way. */
    if (rescale->double_round)
        rounding += SELECT(product < 0, -scale.second_round, scale.second_round);
    vi64 scaled = max_i64((product + rounding) >> scale.shift, SPLAT(vi64, rescale->lowest));
    return min_i64(scaled, SPLAT(vi64, rescale->highest));
}

INLINE vi32 scale_products(const Rescale *rescale, vi32 x, vi32 multiplier, vi32 shift) {
    vi64 even = apply_scale(rescale, scale_of((vi64)multiplier, (vi64)shift), (vi64)x);
    vi64 odd =
        apply_scale(rescale, scale_of(odd_words(multiplier), odd_words(shift)), odd_words(x));
    return (vi32)(((vu64)even & UINT32_MAX) | (vu64)odd << 32);
}

/* Bits by which data can be shifted up. Less its zero point, it has one more than its dtype. */
INLINE int room_above(DType from) {
    return from == I32 ? 0 : 31 - 8 * (int)size_of(from);
}

/* From this shift on, the bit that rounds a product is in its high word. */
INLINE int lowest_long_shift(DType from) {
    return 33 - room_above(from);
}

/* The same for a single rounding and long shifts, which need only the products' high words. */
INLINE vi32 scale_high_words(DType from, const Rescale *rescale, vi32 x, vi32 multiplier,
                             vi32 shift) {
    x = (vi32)((vu32)x << room_above(from));
    vu64 even = (vu64)multiply_low_words((vi64)x, (vi64)multiplier);
    vu64 odd = (vu64)multiply_low_words(odd_words(x), odd_words(multiplier));
    vu32 rest = min_u32((vu32)shift - lowest_long_shift(from), SPLAT(vu32, 31));
    vi32 high = (vi32)(even >> 32 | (odd & ~(uint64_t)UINT32_MAX));
    vi32 scaled = ((high >> (vi32)rest) + 1) >> 1;
    return min_i32(max_i32(scaled, SPLAT(vi32, (int32_t)rescale->lowest)),
                   SPLAT(vi32, (int32_t)rescale->highest));
}

INLINE void rescale_streams(DType from, const Rescale rescale, Streams streams, bool per_tensor,
                            bool long_shifts) {
    const char *multipliers = streams.data[RESCALE_MULTIPLIER],
               *shifts = streams.data[RESCALE_SHIFT];
    vi32 first_multiplier = load_repeated(I32, multipliers),
         first_shift = SPLAT(vi32, (int32_t)*shifts);
    bool one_multiplier = per_tensor || streams.repeated >> RESCALE_MULTIPLIER & 1;
    bool one_shift = per_tensor || streams.repeated >> RESCALE_SHIFT & 1;
    FOR_EACH_VECTOR(streams, rescale.to, WORDS, {
        prefetch((uintptr_t)streams.data[RESCALE_INPUT] + index * size_of(from) + LOOKAHEAD_BYTES);
        vi32 x = load_lanes(I32, from, streams.data[RESCALE_INPUT] + index * size_of(from), count);
        x -= from == I32 ? 0 : rescale.input_zp;
        vi32 multiplier = one_multiplier ? first_multiplier
                                         : load_lanes(I32, I32, multipliers + index * 4, count);
        vi32 shift = one_shift ? first_shift : load_lanes(I32, I8, shifts + index, count);
        vi32 y = rescale.output_zp + (long_shifts
                                          ? scale_high_words(from, &rescale, x, multiplier, shift)
                                          : scale_products(&rescale, x, multiplier, shift));
        if (size_of(rescale.to) == 1)
            store_lanes(I32, I8, streams.data[RESCALE_RESULT] + index, y, count);
        else if (size_of(rescale.to) == 2)
            store_lanes(I32, I16, streams.data[RESCALE_RESULT] + index * 2, y, count);
        else
            store_or_stream(I32, I32, streams.data[RESCALE_RESULT] + index * 4, y, count,
                            streams.bypass_cache);
    });
}

static int8_t least_shift(const Streams *streams) {
    const int8_t *shifts = (const int8_t *)streams->data[RESCALE_SHIFT];
    int8_t least = shifts[0];
    ptrdiff_t count = streams->repeated >> RESCALE_SHIFT & 1 ? 1 : streams->count;
    for (ptrdiff_t index = 0; index < count; index++)
        least = shifts[index] < least ? shifts[index] : least;
    return least;
}

INLINE void rescale_from(DType from, const Rescale *rescale, const Streams *streams) {
    bool per_tensor = streams->repeated == (1 << RESCALE_MULTIPLIER | 1 << RESCALE_SHIFT);
    bool long_shifts = !rescale->double_round && least_shift(streams) >= lowest_long_shift(from);
    if (per_tensor && long_shifts)
        rescale_streams(from, *rescale, *streams, true, true);
    else if (per_tensor)
        rescale_streams(from, *rescale, *streams, true, false);
    else if (long_shifts)
        rescale_streams(from, *rescale, *streams, false, true);
    else
        rescale_streams(from, *rescale, *streams, false, false);
}

void KERNEL(rescale)(const void *parameters, const Streams *first) {
    const Rescale *rescale = parameters;
    Streams streams = *first;
    FOR_EACH_ROW (streams)
        switch (rescale->from) {
        case I8: rescale_from(I8, rescale, &streams); break;
        case U8: rescale_from(U8, rescale, &streams); break;
        case I16: rescale_from(I16, rescale, &streams); break;
        case U16: rescale_from(U16, rescale, &streams); break;
        default: rescale_from(I32, rescale, &streams);
        }
}
