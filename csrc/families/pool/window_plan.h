/* Plans and runs a pooling kernel over tensors of any axis order. */
#pragma once

#include "families/pool/planes.h"

typedef struct {
    Plan plan;
    WindowKernel *kernel;
    Window window;
    int input, output; /* fields */
    ptrdiff_t rows;    /* of outputs, in all planes */
    ptrdiff_t tile_columns, tile_channels;
    Loop loop;
} WindowPlan;

_Static_assert(sizeof(WindowPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

/* The caller has set the kernel, and in the window its options. `computed` is the type to compute
 * in; `packed`, which may be narrower, is used when lanes need not move within a vector. */
bool window_plan(const Call *call, WindowFields fields, int output, DType computed, DType packed,
                 WindowPlan *plan);
void window_run(const Plan *plan, char *const *data, const Team *team);
