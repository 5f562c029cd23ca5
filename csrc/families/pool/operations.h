#pragma once

/* clang-format off */
#define OPERATIONS_OF_pool(X) X(avg_pool2d,) X(max_pool2d,) X(avg_pool2d_grad,) X(max_pool2d_grad,)
/* clang-format on */
