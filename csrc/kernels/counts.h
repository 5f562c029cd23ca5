/* Arithmetic on sizes and indices. */
#pragma once

#include <stddef.h>

enum { CACHE_LINE_BYTES = 64 };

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
