/* Rules that operations' checks share. Each gives false, with an error, if it is broken. */
#pragma once

#include "engine/call.h"

bool require_dtypes(Call *call, int tensor, DTypes dtypes);
bool require_dtype_of(Call *call, int field, int model);

/* The field's shape must be `shape`'s, which gains what the field knows. `source` names it. */
bool require_shape(Call *call, int field, Tensor *shape, const char *source);

/* The field, if given, must broadcast to the input's `shape` without making it larger. */
bool require_broadcast_to(Call *call, int field, const Tensor *shape);

/* Broadcasts `result` with a field, if that is given. */
bool broadcast_with(Call *call, int field, Tensor *result);

/* The field is a zero point of `operand`. Only int8 has one that is not 0. */
bool require_zero_point(Call *call, int field, int operand);

/* Infers an attribute. If it is stated, it must be `value`; `reason` says why. */
bool infer_flag(Call *call, int field, bool value, const char *reason);

/* Checks an axis attribute against a rank, and makes it non-negative if the rank is known. */
bool resolve_axis(Call *call, int field, int rank);

/* The same, but TOSA has no negative axes, so a strict call may not give one. */
bool resolve_tosa_axis(Call *call, int field, int rank);

/* As resolve_axis, for KIND_AXES. One int becomes non-negative; several stay as they were given. */
bool resolve_axes(Call *call, int field, int rank);

/* After resolve_axes, for a known rank: the axes as a bit set. */
uint64_t axes_of(const Call *call, int field, int rank);
