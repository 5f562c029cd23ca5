/* The formulas of integers, and those that only move bits. */
#include "families/formulas/kernels/loop.h"

#define with_sign(a) ((vi32)(a))
#define maximum(a, b, settings) max_i32((vi32)(a), (vi32)(b))
#define minimum(a, b, settings) min_i32((vi32)(a), (vi32)(b))

INLINE vu32 without_sign(vu32 a, Settings settings) {
    return a & (2 * (uint32_t)settings.highest + 1);
}

INLINE vi32 magnitude(vu32 a) {
    return max_i32((vi32)a, (vi32)-a);
}

INLINE vi32 negative(vu32 a, Settings settings) {
    vi32 highest = SPLAT(vi32, settings.highest);
    return max_i32(min_i32((vi32)((uint32_t)settings.zero_points - a), highest), ~highest);
}

/* Of the low words. It rounds after most of the shift, where the addition cannot overflow. */
INLINE vu64 shifted_product(vu64 a, vu64 b, int shift) {
    return (vu64)((multiply_low_words((vi64)a, (vi64)b) >> (shift - 1)) + 1) >> 1;
}

INLINE vu32 product(vu32 a, vu32 b, Settings settings) {
    if (!settings.shift)
        return a * b;
    vu64 even = shifted_product((vu64)a, (vu64)b, settings.shift);
    vu64 odd = shifted_product((vu64)a >> 32, (vu64)b >> 32, settings.shift);
    return (vu32)((even & UINT32_MAX) | odd << 32);
}

/* A double's quotient of two words never rounds across an integer. Only a divisor of -1 could take
 * it out of range, or a 0 in a lane past the end. */
INLINE vu32 quotient(vu32 a, vu32 b) {
    typedef double Doubles __attribute__((vector_size(2 * VECTOR_BYTES)));
    vi32 is_trivial = b + 1 < 2;
    vi32 divisor = SELECT(is_trivial, SPLAT(vi32, 1), (vi32)b);
    Doubles ratio =
        __builtin_convertvector((vi32)a, Doubles) / __builtin_convertvector(divisor, Doubles);
    return SELECT(is_trivial, -a, (vu32) __builtin_convertvector(ratio, vi32));
}

INLINE vi32 shift_with_sign(vu32 a, vu32 count, Settings settings) {
    const vu32 most = SPLAT(vu32, 31U);
    vi32 shifted = (vi32)a >> (vi32)min_u32(count, most);
    if (!settings.rounds)
        return shifted;
    return shifted + ((vi32)a >> (vi32)min_u32(count - 1, most) & (count != 0) & 1);
}

/* From a float's exponent. With the bit below the highest cleared, it cannot round up. */
INLINE vi32 leading_zeros(vu32 a) {
    vi32 exponent = (vi32) __builtin_convertvector((vi32)(a & ~(a >> 1)), vf32) >> 23;
    return min_i32(127 + 31 - exponent, SPLAT(vi32, 32)) & ((vi32)a >= 0);
}

/* NumPy takes any byte but 0 for true. */
INLINE vu8 truth(vu8 a) {
    return min_u8(a, SPLAT(vu8, 1));
}

#define DEFINE_WORD_KERNEL(name, Name, form, dtypes, cost, audit, expression, ...)                 \
    DEFINE_LOOP(name, form, vu32, expression)                                                      \
    void KERNEL(name##_of_integers)(const void *settings, const Streams *streams) {                \
        name##_loop(I32, *(const Settings *)settings, *streams);                                   \
    }
NUMBER_FORMULAS(DEFINE_WORD_KERNEL)
INTEGER_FORMULAS(DEFINE_WORD_KERNEL)

#define DEFINE_BIT_KERNEL(name, Name, form, dtypes, cost, audit, expression, ...)                  \
    DEFINE_LOOP(name, form, vu8, expression)                                                       \
    void KERNEL(name##_of_integers)(const void *parameters, const Streams *streams) {              \
        const Settings *settings = parameters;                                                     \
        ptrdiff_t size = size_of(settings->dtype);                                                 \
        if ((dtypes) & DTYPE(F64) && size == 8)                                                    \
            name##_loop(U64, *settings, *streams);                                                 \
        else if ((dtypes) & DTYPE(I32) && size == 4)                                               \
            name##_loop(U32, *settings, *streams);                                                 \
        else if ((dtypes) & DTYPE(I16) && size == 2)                                               \
            name##_loop(U16, *settings, *streams);                                                 \
        else                                                                                       \
            name##_loop(U8, *settings, *streams);                                                  \
    }
BIT_FORMULAS(DEFINE_BIT_KERNEL)
