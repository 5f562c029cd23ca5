#pragma once

/* clang-format off */
#define OPERATIONS_OF_product(X) X(conv2d,)
/* clang-format on */
