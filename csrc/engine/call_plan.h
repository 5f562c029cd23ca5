/* All that is decided about a call before it runs: its results' layouts, the operands to pack or to
 * copy, and the kernel's plan. It never changes, and serves any arrays of the same layouts. */
#pragma once

#include "engine/packing.h"

/* A tensor that the kernel has in other memory than the caller. */
typedef struct {
    int tensor;
    Transfer transfer;
    char *constant; /* where it is, if it was packed when the plan was made */
    size_t offset;  /* otherwise, in the scratch */
} Copy;

typedef struct {
    const Signature *signature;
    int item_count;
    FieldSet inputs, exposed; /* the caller's arrays that are read, and that are written */
    const Layout **layouts;   /* by tensor, of those and the results, as the caller has them */

    bool is_view; /* of the first input, from `view_offset` bytes on; there is nothing to run */
    ptrdiff_t view_offset;

    Needs needs; /* with those of the copies, which come first in the shared scratch */
    size_t copy_bytes;
    int copy_count;
    Copy *copies;
    const Plan *plan; /* NULL if the results are empty */
} CallPlan;

typedef struct {
    Arena *arena; /* takes the plan */
    Packs *packs; /* takes the packed constants; NULL if they are only numbers */
    bool may_view;
} Planning;

/* Checks and plans a call whose operands all have layouts. Those that have addresses too are copied
 * if a write could change them before they are read. NULL on an error. */
const CallPlan *call_plan(Call *call, Planning planning);

/* In this process, for tests. */
uint64_t calls_planned(void);
