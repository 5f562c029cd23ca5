#pragma once

/* clang-format off */
#define OPERATIONS_OF_resize(X) X(resize,)
/* clang-format on */
