#pragma once

#include "engine/tensor.h"

/* Between tensors of one type, in any layouts and byte orders. Cannot fail. */
void tensor_copy(const Tensor *target, const Tensor *source);
