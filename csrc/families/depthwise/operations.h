#pragma once

/* clang-format off */
#define OPERATIONS_OF_depthwise(X)
/* clang-format on */
