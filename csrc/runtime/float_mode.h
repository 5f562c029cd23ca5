/* The calling thread's floating-point control register. */
#pragma once

#include <stdint.h>

typedef uint64_t FloatMode;

#if defined(__x86_64__)
#include <xmmintrin.h>

enum { DEFAULT_FLOAT_MODE = 0x1f80 };
enum { FLUSH_SUBNORMALS = 0x8040 }; /* FTZ for results, DAZ for operands */

static inline FloatMode float_mode_get(void) {
    return _mm_getcsr();
}

static inline void float_mode_set(FloatMode mode) {
    _mm_setcsr((unsigned)mode);
}

#elif defined(__aarch64__)

enum { DEFAULT_FLOAT_MODE = 0 };
enum { FLUSH_SUBNORMALS = 1 << 24 }; /* FZ */

static inline FloatMode float_mode_get(void) {
    FloatMode mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static inline void float_mode_set(FloatMode mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}

#else
#error "tensorops supports x86-64 and AArch64"
#endif

/* Returns the mode to go back to. */
static inline FloatMode flush_subnormals(void) {
    FloatMode mode = float_mode_get();
    float_mode_set(mode | FLUSH_SUBNORMALS);
    return mode;
}
