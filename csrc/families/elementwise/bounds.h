/* Clamp's bounds, converted to the data's dtype by value. */
#pragma once

#include "engine/rules.h"
#include "engine/streams.h"
#include "families/elementwise/kernels/clamp.h"

#define BOUND_FIELDS                                                                               \
    {"min", ROLE_INPUT, KIND_TENSOR, MAYBE,                                                        \
     .doc = "The lower bound: a number, or an array that broadcasts."},                            \
        {"max", ROLE_INPUT, KIND_TENSOR, MAYBE,                                                    \
         .doc = "The upper bound. It wins where the two are crossed."}

/* Makes the fields `lower` and `lower + 1` tensors of `dtype`. A bound that is absent, or that
 * cannot bind, becomes the dtype's extreme. */
void pack_bounds(Call *call, int lower, DType dtype);

static inline StreamList clamp_streams(StreamKernel *kernel, uint8_t result, uint8_t input,
                                       uint8_t lower) {
    return (StreamList){
        .kernel = kernel,
        .count = CLAMP_GRAD,
        .fields = {[CLAMP_RESULT] = result,
                   [CLAMP_INPUT] = input,
                   [CLAMP_LOWER] = lower,
                   [CLAMP_UPPER] = lower + 1},
        .written = BIT(CLAMP_RESULT),
        .unread = BIT(CLAMP_RESULT),
        .may_repeat = BIT(CLAMP_LOWER) | BIT(CLAMP_UPPER),
    };
}
