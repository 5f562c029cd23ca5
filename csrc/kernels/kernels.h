/* What each target exports. Kernels only compute: they cannot fail, and assume no alignment. */
#pragma once

#include "kernels/copy.h"
#include "kernels/elementwise.h"
#include "kernels/softmax.h"
#include "kernels/spread.h"
#include "kernels/window.h"

/* The kernels that are compiled once for float and once for double. */
typedef struct {
    SoftmaxKernel *softmax;
    MergeKernel *merge_segments;
    SpreadKernel *spread, *spread_direct;
    ElementKernel *update;
} RealKernels;

typedef struct {
    const char *name;
    int vector_bytes;
    CopyKernel *copy;
    void (*fence)(void); /* ends a task whose stores bypassed the cache */
    ElementKernel *clamp, *clamp_grad, *rescale;
    WindowKernel *avg_pool, *max_pool;
    RealKernels real[2];
} Kernels;

static inline const RealKernels *real_kernels(const Kernels *kernels, DType dtype) {
    return &kernels->real[dtype == F64];
}

/* The symbols of one target: clamp_avx2, softmax_32_avx2. */
#define JOIN_NAMES(first, second) first##_##second
#define JOIN(first, second) JOIN_NAMES(first, second)
#define KERNEL(name) JOIN(name, TARGET)
#define REAL_KERNEL(name, bits) KERNEL(JOIN(name, bits))

#ifdef TARGET
CopyKernel KERNEL(copy);

ElementKernel KERNEL(clamp), KERNEL(clamp_grad), KERNEL(rescale);
ElementKernel REAL_KERNEL(update, 32), REAL_KERNEL(update, 64);
WindowKernel KERNEL(avg_pool), KERNEL(max_pool);
SpreadKernel REAL_KERNEL(spread, 32), REAL_KERNEL(spread, 64);
SpreadKernel REAL_KERNEL(spread_direct, 32), REAL_KERNEL(spread_direct, 64);
SoftmaxKernel REAL_KERNEL(softmax, 32), REAL_KERNEL(softmax, 64);
MergeKernel REAL_KERNEL(merge_segments, 32), REAL_KERNEL(merge_segments, 64);
#endif
