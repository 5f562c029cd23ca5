/* A kernel is compiled several times, into variants that differ in their suffix. Its file's name
 * says which:
 *
 *   x.simd.c   once for each target                          clamp_avx2
 *   x.real.c   twice for each, with REAL_BITS 32 and 64      softmax_32_avx2
 *   x.dot.c    also with each target's 8-bit dot product     product_avx2, product_dot_avx2
 *   x.bf16.c   also with its bfloat16 dot product            product_avx512, product_bf16_avx512
 *
 * Kernels only compute: they cannot fail, and assume no alignment. */
#pragma once

#define JOIN_NAMES(first, second) first##_##second
#define JOIN(first, second) JOIN_NAMES(first, second)

/* In a kernel's file: the variant that is being compiled, and that of a .simd.c to go with it. */
#define KERNEL(name) JOIN(name, VARIANT)
#define PLAIN_KERNEL(name) JOIN(name, TARGET)

/* A header declares a kernel's variants, and a planner picks the one for a Target. */
#ifdef __x86_64__
#define VARIANTS(name) name##_baseline, name##_avx2, name##_avx512
#define DOT_VARIANTS(name) VARIANTS(name), name##_dot_avx2, name##_dot_avx512
#define VARIANT_FOR(target, name)                                                                  \
    ((target)->level == 2 ? name##_avx512 : (target)->level ? name##_avx2 : name##_baseline)
#define ONLY_DOT_VARIANT_FOR(target, name)                                                         \
    ((target)->level == 2 ? name##_dot_avx512 : name##_dot_avx2)
#else
#define VARIANTS(name) name##_baseline, name##_neon
#define DOT_VARIANTS(name) VARIANTS(name), name##_dot_neon
#define VARIANT_FOR(target, name) ((target)->level ? name##_neon : name##_baseline)
#define ONLY_DOT_VARIANT_FOR(target, name) name##_dot_neon
#endif

#define REAL_VARIANTS(name) VARIANTS(name##_32), VARIANTS(name##_64)
#define REAL_VARIANT_FOR(target, name, dtype)                                                      \
    ((dtype) == F64 ? VARIANT_FOR(target, name##_64) : VARIANT_FOR(target, name##_32))
#define DOT_VARIANT_FOR(target, name)                                                              \
    ((target)->extensions & DOT_EXTENSION ? ONLY_DOT_VARIANT_FOR(target, name)                     \
                                          : VARIANT_FOR(target, name))
