/* Whether elements share memory. Exact: interleaved views do not. */
#pragma once

#include "base/tensor.h"

typedef enum { DISJOINT, OVERLAPPING, NO_MEMORY_TO_TELL } Overlap;

/* Among the elements of one tensor. */
Overlap overlap_within(const Tensor *tensor);

/* Between two tensors, neither of which overlaps itself. */
Overlap overlap_between(const Tensor *tensor, const Tensor *other);
