#pragma once

/* clang-format off */
#define OPERATIONS_OF_reduction(X)
/* clang-format on */
