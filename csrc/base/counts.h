/* Arithmetic on sizes and indices. */
#pragma once

#include <stddef.h>

enum { CACHE_LINE_BYTES = 64 };

/* The operands of one loop. */
enum { MAX_STREAMS = 6 };

static inline ptrdiff_t smaller(ptrdiff_t a, ptrdiff_t b) {
    return a < b ? a : b;
}

static inline ptrdiff_t larger(ptrdiff_t a, ptrdiff_t b) {
    return a > b ? a : b;
}

static inline ptrdiff_t bounded(ptrdiff_t value, ptrdiff_t lowest, ptrdiff_t highest) {
    return smaller(larger(value, lowest), highest);
}

/* For a count of at least 0 and a positive divisor. */
static inline ptrdiff_t divide_up(ptrdiff_t count, ptrdiff_t divisor) {
    return (count + divisor - 1) / divisor;
}

/* For a multiple that is a power of 2. */
static inline size_t round_up(size_t count, size_t multiple) {
    return (count + multiple - 1) & -multiple;
}
