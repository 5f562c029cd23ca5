#pragma once

/* clang-format off */
#define OPERATIONS_OF_reduction(X) X(argmax,) X(reduce_all,) X(reduce_any,) X(reduce_max,) \
    X(reduce_min,) X(reduce_product,) X(reduce_sum,)
/* clang-format on */
