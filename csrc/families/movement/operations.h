#pragma once

/* clang-format off */
#define OPERATIONS_OF_movement(X) X(concat,) X(reshape,)
/* clang-format on */
