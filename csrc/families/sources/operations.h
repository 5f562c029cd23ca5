#pragma once

/* clang-format off */
#define OPERATIONS_OF_sources(X) X(empty,) X(placeholder,) X(constant,)
/* clang-format on */
