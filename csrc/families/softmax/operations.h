#pragma once

/* clang-format off */
#define OPERATIONS_OF_softmax(X)                                                                   \
    X(softmax,) X(log_softmax,) X(logsumexp,) X(softmax_cross_entropy,) X(softmax_grad,)
/* clang-format on */
