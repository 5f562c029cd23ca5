/* TOSA's rescale. Even and odd words are scaled apart, each in 64 bits. */
#include "kernels/each_vector.h"
#include "kernels/kernels.h"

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

INLINE void rescale_streams(DType from, const Rescale rescale, Streams streams, bool per_tensor) {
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
        vi64 even = apply_scale(&rescale, scale_of((vi64)multiplier, (vi64)shift), (vi64)x);
        vi64 odd =
            apply_scale(&rescale, scale_of(odd_words(multiplier), odd_words(shift)), odd_words(x));
        vi32 y = (vi32)(((vu64)even & UINT32_MAX) | (vu64)odd << 32) + rescale.output_zp;
        if (size_of(rescale.to) == 1)
            store_lanes(I32, I8, streams.data[RESCALE_RESULT] + index, y, count);
        else if (size_of(rescale.to) == 2)
            store_lanes(I32, I16, streams.data[RESCALE_RESULT] + index * 2, y, count);
        else
            store_or_stream(I32, I32, streams.data[RESCALE_RESULT] + index * 4, y, count,
                            streams.bypass_cache);
    });
}

INLINE void rescale_from(DType from, const Rescale *rescale, const Streams *streams) {
    if (streams->repeated == (1 << RESCALE_MULTIPLIER | 1 << RESCALE_SHIFT))
        rescale_streams(from, *rescale, *streams, true);
    else
        rescale_streams(from, *rescale, *streams, false);
}

void KERNEL(rescale)(const void *parameters, const Streams *streams) {
    const Rescale *rescale = parameters;
    switch (rescale->from) {
    case I8: rescale_from(I8, rescale, streams); break;
    case U8: rescale_from(U8, rescale, streams); break;
    case I16: rescale_from(I16, rescale, streams); break;
    case U16: rescale_from(U16, rescale, streams); break;
    default: rescale_from(I32, rescale, streams);
    }
}
