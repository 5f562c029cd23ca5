/* Operands that are integers within a range, such as labels and shifts. */
#pragma once

#include "engine/call.h"

bool require_integer(Call *call, int field);

/* Checks each element, if the operand has data, and makes it a tensor of `dtype`, which is signed
 * and holds the range. */
bool convert_integers(Call *call, int field, int64_t lowest, int64_t highest, DType dtype);

/* The same, but `exempt`, unless it is NULL, may lie outside the range. */
bool convert_integers_except(Call *call, int field, int64_t lowest, int64_t highest,
                             const int64_t *exempt, DType dtype);

/* Makes a mask of integers, if it is given and has data, one of bytes. Nonzero stays nonzero. */
bool convert_mask(Call *call, int field);
