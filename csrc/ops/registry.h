/* Every operation. A new one is a file in this folder and a name in this list. */
#pragma once

#include "engine/op.h"

/* clang-format off */
#define FOR_EACH_OPERATION(X)                                                                      \
    X(softmax) X(log_softmax) X(logsumexp) X(softmax_cross_entropy) X(softmax_grad)                \
    X(avg_pool2d) X(max_pool2d) X(avg_pool2d_grad) X(max_pool2d_grad)                              \
    X(clamp) X(clamp_grad) X(rescale)                                                              \
    X(power_sign) X(add_sign) X(gradient_descent) X(momentum) X(adam) X(rms_prop) X(adagrad)       \
    X(empty) X(placeholder) X(constant)
/* clang-format on */

#define DECLARE_SPEC(name) extern const OpSpec name##_spec;
FOR_EACH_OPERATION(DECLARE_SPEC)

#define NUMBER_SPEC(name) OPERATION_##name,
enum { FOR_EACH_OPERATION(NUMBER_SPEC) OPERATION_COUNT };

/* The field of a source that holds its shape or its array. */
enum { SOURCE_CONTENT = 2 };
