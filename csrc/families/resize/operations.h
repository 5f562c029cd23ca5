#pragma once

/* clang-format off */
#define OPERATIONS_OF_resize(X)
/* clang-format on */
