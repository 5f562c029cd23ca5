#pragma once

/* clang-format off */
#define OPERATIONS_OF_elementwise(X)                                                               \
    X(clamp,) X(clamp_grad,) X(strict_clamp,) X(rescale,) X(cast,) X(table,)
/* clang-format on */
