/* The instructions and the caches of this CPU. */
#pragma once

#include <stddef.h>

/* Each is supported by both the CPU and the operating system. */
enum {
    CPU_AVX2 = 1 << 0,   /* with FMA and F16C */
    CPU_AVX512 = 1 << 1, /* F, BW, DQ and VL, with BMI2 */
    CPU_AVX_VNNI = 1 << 2,
    CPU_AVX512_VNNI = 1 << 3,
    CPU_AVX512_BF16 = 1 << 4,
    CPU_NEON_DOT = 1 << 5,
    CPU_NEON_BF16 = 1 << 6,
};

unsigned cpu_features(void);

/* The bytes of data that each level holds. */
typedef struct {
    ptrdiff_t first, second, last;
} Caches;

/* Common sizes stand in for those that the system does not tell. */
Caches cpu_caches(void);
