/* Copies between tensors of one dtype, in any layouts and byte orders. The source broadcasts. */
#pragma once

#include "base/loop.h"
#include "engine/op.h"

typedef struct {
    Plan plan;
    ptrdiff_t size, block_rows, block_columns;
    bool swaps_bytes;
    LoopAxis columns, rows;
    Loop loop;
} CopyPlan;

_Static_assert(sizeof(CopyPlan) <= MAX_PLAN_BYTES - 64, "a larger plan may end in one");

/* For a target that is not empty. */
void copy_plan(CopyPlan *plan, const Tensor *target, const Tensor *source);
void copy_run(const CopyPlan *plan, char *target, char *source, const Team *team);

/* Plans the copy that is the last member of `whole`, which gets its needs and its size. */
void end_plan_in_copy(Plan *whole, CopyPlan *copy, const Tensor *target, const Tensor *source);

/* Plans and runs a copy. It needs no memory, so it cannot fail. */
void tensor_copy(const Tensor *target, const Tensor *source);
