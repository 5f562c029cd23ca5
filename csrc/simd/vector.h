/* The vector types. A target's header defines VECTOR_BYTES, then includes this. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Kernels pass dtypes and options to INLINE functions as constants, so their tests vanish. */
#define INLINE static inline __attribute__((always_inline))
/* For a large choice among single instructions. GCC copies an INLINE function whole into each
 * caller before it knows the constants, but this one only afterwards, when little is left of it.
 * What is left must be no larger than a call, and the constants must not come from a plain inline
 * function, or GCC may keep the call. */
#define INLINE_LATE static inline
#define NOINLINE static __attribute__((noinline, unused))
#define UNROLL _Pragma("GCC unroll 16")
#define FOR_EACH_OF(index, count)                                                                  \
    UNROLL                                                                                         \
    for (int index = 0; index < (count); index++)
#define ROLLED _Pragma("GCC unroll 1")

/* A cast between two of these keeps the bits. A comparison gives -1 or 0 in each lane. */
#define VECTOR __attribute__((vector_size(VECTOR_BYTES)))
typedef int8_t vi8 VECTOR;
typedef uint8_t vu8 VECTOR;
typedef int16_t vi16 VECTOR;
typedef uint16_t vu16 VECTOR;
typedef int32_t vi32 VECTOR;
typedef uint32_t vu32 VECTOR;
typedef int64_t vi64 VECTOR;
typedef uint64_t vu64 VECTOR;
typedef float vf32 VECTOR;
typedef double vf64 VECTOR;

/* A vector whose lanes' type is known from elsewhere. */
typedef vi32 vbits;

enum { WORDS = VECTOR_BYTES / 4 };

/* Subtracting +0 changes no value, not even -0. */
#define SPLAT(type, scalar) ((scalar) - (type){0})

INLINE vbits load_vector(const void *source) {
    vbits vector;
    memcpy(&vector, source, sizeof vector);
    return vector;
}

INLINE void store_vector(void *target, vbits vector) {
    memcpy(target, &vector, sizeof vector);
}

/* Whether `bytes` is a constant, and one of the powers of 2 that make up `sizes`. */
#define IS_FIXED(bytes, sizes)                                                                     \
    (__builtin_constant_p(bytes) && ((bytes) & (sizes) & -(bytes)) == (bytes) && (bytes))

/* 0, 1, 2, ... */
INLINE vi32 word_indices(void) {
    static const int32_t indices[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load_vector(indices);
}
