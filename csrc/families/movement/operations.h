#pragma once

/* clang-format off */
#define OPERATIONS_OF_movement(X) X(concat,) X(gather,) X(identity,) X(pad,) X(reshape,) \
    X(reverse,) X(scatter,) X(slice,) X(tile,) X(transpose,)
/* clang-format on */
