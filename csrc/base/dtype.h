/* The element types that kernels know. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { F16, BF16, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64, BOOL, DTYPE_COUNT } DType;

/* A set of dtypes. */
typedef uint32_t DTypes;
#define DTYPE(dtype) ((DTypes)1 << (dtype))
enum { FLOATS = DTYPE(I8) - 1, INTEGERS = DTYPE(BOOL) - DTYPE(I8) };

static inline bool is_float(DType dtype) {
    return dtype <= F64;
}

static inline bool is_signed(DType dtype) {
    return dtype >= I8 && dtype <= I64;
}

static inline bool is_unsigned(DType dtype) {
    return dtype >= U8 && dtype <= U64;
}

static inline ptrdiff_t size_of(DType dtype) {
    static const uint8_t sizes[] = {2, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 1};
    return sizes[dtype];
}

/* The type in which data of a float dtype is computed. */
static inline DType real_type(DType dtype) {
    return dtype == F64 ? F64 : F32;
}

/* The range of an integer dtype. */
static inline uint64_t highest_of(DType dtype) {
    return UINT64_MAX >> (64 - 8 * size_of(dtype) + is_signed(dtype));
}

static inline int64_t lowest_of(DType dtype) {
    return is_signed(dtype) ? -(int64_t)highest_of(dtype) - 1 : 0;
}
