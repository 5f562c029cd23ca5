/* What the operations that rearrange one input share: fields, checks, and a plan that is a copy. */
#pragma once

#include "engine/rules.h"

enum { OUTPUT, INPUT1, FIRST_OWN_FIELD };

/* clang-format off */
#define REARRANGING_FIELDS                                                                         \
    [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .like = BIT(INPUT1),        \
                .doc = "The result's type."},                                                      \
    [INPUT1] = {"input1", ROLE_INPUT, KIND_TENSOR, REQUIRED, .doc = "Of any dtype."}
/* clang-format on */

#define VIEW_DOC                                                                                   \
    "\n\nAs in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, " \
    "and\na graph's output, is a copy."

/* "[2, -1]", for messages. */
ShapeText list_text(const Attribute *list);

/* Starts the result as the input, whose rank the list `field` tells if it is unknown. The list must
 * have `per_axis` entries for each axis, and none below `lowest`. */
bool start_from_list(Call *call, int field, int per_axis, int64_t lowest);

/* For a list that makes an extent overflow. Gives false. */
bool fail_too_long(Call *call, int field, int axis);

/* For a `view` hook: gives the result the input's strides. False if it is empty. */
bool take_strides(Tensor *result, const Tensor *input);

/* `target` starts where the result does, and `source` `offset` bytes after the input. Gives true.
 */
bool plan_copy(Plan *plan, const Tensor *target, const Tensor *source, ptrdiff_t offset);

/* A `plan` hook that copies what the `view` hook sees. */
bool plan_copy_of_view(Call *call, Plan *plan);

void run_copy(const Plan *plan, char *const *data, const Team *team);
