#pragma once

/* clang-format off */
#define OPERATIONS_OF_depthwise(X) X(depthwise_conv2d,)
/* clang-format on */
