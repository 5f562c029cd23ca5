#pragma once

/* clang-format off */
#define OPERATIONS_OF_elementwise(X) X(clamp,) X(clamp_grad,) X(rescale,)
/* clang-format on */
