#pragma once

/* clang-format off */
#define OPERATIONS_OF_product(X) X(conv2d,) X(conv3d,) X(matmul,) X(transpose_conv2d,)
/* clang-format on */
