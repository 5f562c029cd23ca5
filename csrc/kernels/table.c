#include "kernels/kernels.h"
#include "simd/simd.h"

#define QUOTE_TOKEN(token) #token
#define QUOTE(macro) QUOTE_TOKEN(macro)

#define REAL_KERNELS(bits)                                                                         \
    {                                                                                              \
        .softmax = REAL_KERNEL(softmax, bits),                                                     \
        .merge_segments = REAL_KERNEL(merge_segments, bits),                                       \
        .spread = REAL_KERNEL(spread, bits),                                                       \
        .spread_direct = REAL_KERNEL(spread_direct, bits),                                         \
        .update = REAL_KERNEL(update, bits),                                                       \
    }

static void fence(void) {
    stream_fence();
}

const Kernels KERNEL(kernels) = {
    .name = QUOTE(TARGET),
    .vector_bytes = VECTOR_BYTES,
    .copy = KERNEL(copy),
    .fence = fence,
    .clamp = KERNEL(clamp),
    .clamp_grad = KERNEL(clamp_grad),
    .rescale = KERNEL(rescale),
    .avg_pool = KERNEL(avg_pool),
    .max_pool = KERNEL(max_pool),
    .real = {REAL_KERNELS(32), REAL_KERNELS(64)},
};
