/* TOSA's rescale. Products have 64 bits, so even and odd words are multiplied apart. */
#include "engine/stream_loops.h"
#include "families/elementwise/kernels/rescale.h"
#include "simd/widths.h"

/* The arithmetic is too long for loads to run ahead by themselves. */
enum { LOOKAHEAD_BYTES = 2048 };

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
INLINE vi64 round_products(const Rescale *rescale, Scale scale, vi64 product) {
    vi64 rounding = scale.half;
    /* A product has its value's sign, unless it is 0, which stays 0 either way. */
    if (rescale->double_round)
        rounding += SELECT(product < 0, -scale.second_round, scale.second_round);
    vi64 scaled = max_i64((product + rounding) >> scale.shift, SPLAT(vi64, rescale->lowest));
    return min_i64(scaled, SPLAT(vi64, rescale->highest));
}

INLINE vi64 apply_scale(const Rescale *rescale, Scale scale, vi64 values) {
    return round_products(rescale, scale, multiply_low_words(values, scale.multiplier));
}

INLINE vi32 scale_products(const Rescale *rescale, vi32 x, vi32 multiplier, vi32 shift) {
    vi64 even = apply_scale(rescale, scale_of((vi64)multiplier, (vi64)shift), (vi64)x);
    vi64 odd =
        apply_scale(rescale, scale_of(odd_words(multiplier), odd_words(shift)), odd_words(x));
    return (vi32)(((vu64)even & UINT32_MAX) | (vu64)odd << 32);
}

/* Half as many lanes. Data beyond 48 bits saturates first, so that no product overflows. */
INLINE vi32 scale_int48(const Rescale *rescale, vi64 x, vi32 multiplier, vi32 shift) {
    x = min_i64(max_i64(x, SPLAT(vi64, -INT48_MAX - 1)), SPLAT(vi64, INT48_MAX));
    Scale scale = scale_of(widen_i32(multiplier & INT16_MAX), widen_i32(shift));
    return narrow_to_32(round_products(rescale, scale, x * scale.multiplier));
}

/* From this shift on, only bits 31 and up of a product matter, and those fit in a word. */
enum { LONG_SHIFT = 32 };

/* How a row is computed. The first two need long shifts, and do not saturate. */
typedef enum { LONG_SINGLE, LONG_DOUBLE, ANY_SHIFTS } Method;

/* Bits by which data and its shifts can both go up, to make short shifts long. Less its zero point,
 * data has one more bit than its dtype. */
INLINE int room_above(DType from) {
    return size_of(from) >= 4 ? 0 : 31 - 8 * (int)size_of(from);
}

/* Twice the result, rounded down: its last bit is still to be rounded off. */
INLINE vi32 scale_long(DType from, Method method, vi32 x, vi32 multiplier, vi32 shift) {
    int room = method == LONG_SINGLE ? room_above(from) : 0;
    x = (vi32)((vu32)x << room);
    vu64 even = (vu64)multiply_low_words((vi64)x, (vi64)multiplier);
    vu64 odd = (vu64)multiply_low_words(odd_words(x), odd_words(multiplier));
    /* The second rounding adds 2^30, and takes 2^31 off again if the value is negative. */
    if (method == LONG_DOUBLE) {
        even += 1 << 30;
        odd += 1 << 30;
    }
    vi32 high = (vi32)SELECT(SPLAT(vu64, UINT32_MAX), even >> 31, odd << 1);
    if (method == LONG_DOUBLE)
        high += x >> 31;
    vu32 rest = (vu32)shift + (room - LONG_SHIFT);
    return high >> (vi32)(room ? min_u32(rest, SPLAT(vu32, 31)) : rest & 31);
}

/* A row's operands, and the first multiplier and shift, for where they repeat. */
typedef struct {
    const char *input, *multipliers, *shifts;
    vi32 multiplier, shift;
    bool one_multiplier, one_shift;
} Row;

/* As the method's function gives it, without the result's zero point. */
INLINE vi32 scale_at(DType from, Method method, const Rescale *rescale, const Row *row,
                     ptrdiff_t index, ptrdiff_t count) {
    const char *input = row->input + index * size_of(from);
    prefetch((uintptr_t)input + LOOKAHEAD_BYTES);
    vi32 x = load_lanes(from == I64 ? I64 : I32, from, input, count);
    x -= size_of(from) >= 4 ? 0 : rescale->input_zp;
    vi32 multiplier = row->one_multiplier
                          ? row->multiplier
                          : load_lanes(I32, I32, row->multipliers + index * 4, count);
    vi32 shift = row->one_shift ? row->shift : load_lanes(I32, I8, row->shifts + index, count);
    if (from == I64)
        return scale_int48(rescale, (vi64)x, multiplier, shift);
    return method == ANY_SHIFTS ? scale_products(rescale, x, multiplier, shift)
                                : scale_long(from, method, x, multiplier, shift);
}

/* What follows a convolution, int32 to int8, takes four vectors at a time, since packing them
 * also saturates. Returns how many elements that covers. */
INLINE ptrdiff_t rescale_to_whole_vectors(Method method, const Rescale *rescale, const Row *row,
                                          char *result, ptrdiff_t count) {
    ptrdiff_t index = 0;
    for (; index + VECTOR_BYTES <= count; index += VECTOR_BYTES) {
        vi32 words[4];
        FOR_EACH_OF (part, 4)
            words[part] =
                scale_at(I32, method, rescale, row, index + (ptrdiff_t)part * WORDS, WORDS);
        store_vector(result + index, halve_to_i8(words, (int16_t)(2 * rescale->output_zp + 1)));
    }
    return index;
}

INLINE void rescale_row(DType from, Method method, bool per_tensor, const Rescale rescale,
                        Streams streams) {
    Row row = {streams.data[RESCALE_INPUT],
               streams.data[RESCALE_MULTIPLIER],
               streams.data[RESCALE_SHIFT],
               load_repeated(I32, streams.data[RESCALE_MULTIPLIER]),
               SPLAT(vi32, (int32_t)*streams.data[RESCALE_SHIFT]),
               per_tensor || streams.repeated >> RESCALE_MULTIPLIER & 1,
               per_tensor || streams.repeated >> RESCALE_SHIFT & 1};
    ptrdiff_t done = 0;
    if (IS_TUNED && from == I32 && method != ANY_SHIFTS && rescale.to == I8 &&
        (per_tensor || !streams.repeated)) {
        Row alike = row;
        alike.one_multiplier = alike.one_shift = per_tensor;
        done = rescale_to_whole_vectors(method, &rescale, &alike, streams.data[RESCALE_RESULT],
                                        streams.count);
        streams.data[RESCALE_RESULT] += done;
        streams.count -= done;
    }
    FOR_EACH_VECTOR(streams, rescale.to, from == I64 ? WORDS / 2 : WORDS, {
        vi32 y = scale_at(from, method, &rescale, &row, done + index, count);
        if (method != ANY_SHIFTS)
            y = min_i32(max_i32((y + 1) >> 1, SPLAT(vi32, (int32_t)rescale.lowest)),
                        SPLAT(vi32, (int32_t)rescale.highest));
        y = (vi32)((vu32)y + (uint32_t)rescale.output_zp);
        if (size_of(rescale.to) == 1)
            store_lanes(I32, I8, streams.data[RESCALE_RESULT] + index, y, count);
        else if (size_of(rescale.to) == 2)
            store_lanes(I32, I16, streams.data[RESCALE_RESULT] + index * 2, y, count);
        else
            store_or_stream(I32, I32, streams.data[RESCALE_RESULT] + index * 4, y, count,
                            streams.bypass_cache);
    });
}

static Method method_for(const Rescale *rescale, const Streams *streams) {
    const int8_t *shifts = (const int8_t *)streams->data[RESCALE_SHIFT];
    int8_t least = shifts[0], most = shifts[0];
    ptrdiff_t count = streams->repeated >> RESCALE_SHIFT & 1 ? 1 : streams->count;
    for (ptrdiff_t index = 0; index < count; index++) {
        least = shifts[index] < least ? shifts[index] : least;
        most = shifts[index] > most ? shifts[index] : most;
    }
    /* Short shifts round once in either mode. */
    if (rescale->double_round && most >= LONG_SHIFT)
        return least >= LONG_SHIFT ? LONG_DOUBLE : ANY_SHIFTS;
    return least + room_above(rescale->from) >= LONG_SHIFT ? LONG_SINGLE : ANY_SHIFTS;
}

INLINE void rescale_by(DType from, Method method, const Rescale *rescale, const Streams *streams) {
    if (IS_TUNED && streams->repeated == (1 << RESCALE_MULTIPLIER | 1 << RESCALE_SHIFT))
        rescale_row(from, method, true, *rescale, *streams);
    else
        rescale_row(from, method, false, *rescale, *streams);
}

INLINE void rescale_from(DType from, Method method, const Rescale *rescale,
                         const Streams *streams) {
    if (method == LONG_SINGLE)
        rescale_by(from, LONG_SINGLE, rescale, streams);
    else if (method == LONG_DOUBLE && IS_TUNED)
        rescale_by(from, LONG_DOUBLE, rescale, streams);
    else if (from == I32)
        rescale_by(from, ANY_SHIFTS, rescale, streams);
    else
        rescale_row(from, ANY_SHIFTS, false, *rescale, *streams);
}

void KERNEL(rescale)(const void *parameters, const Streams *first) {
    const Rescale *rescale = parameters;
    Streams streams = *first;
    const char *examined = streams.data[RESCALE_SHIFT];
    Method method = method_for(rescale, &streams);
    FOR_EACH_ROW (streams) {
        if (streams.data[RESCALE_SHIFT] != examined)
            method = method_for(rescale, &streams);
        examined = streams.data[RESCALE_SHIFT];
        switch (rescale->from) {
        case I8: rescale_from(I8, method, rescale, &streams); break;
        case U8: rescale_from(U8, method, rescale, &streams); break;
        case I16: rescale_from(I16, method, rescale, &streams); break;
        case U16: rescale_from(U16, method, rescale, &streams); break;
        case I32: rescale_from(I32, method, rescale, &streams); break;
        default: rescale_row(I64, ANY_SHIFTS, false, *rescale, streams);
        }
    }
}
