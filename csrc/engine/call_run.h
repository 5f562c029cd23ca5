/* Runs a planned call. Here `data` has the memory of each tensor that the caller has: operands,
 * numbers and new results. */
#pragma once

#include "engine/call_plan.h"
#include "runtime/locks.h"
#include "runtime/workspace.h"

/* A plan that was made without addresses takes no overlap into account. Returns it, or, if an array
 * that is written overlaps another, a plan for just this memory, in `arena`. NULL on an error. */
const CallPlan *plan_for_memory(const CallPlan *plan, const Request *request, char *const *data,
                                Arena *arena, Error *error);

/* The lock to hold while it runs. */
static inline void lock_for_state(Lock *lock, const CallPlan *plan, char *const *data) {
    lock->count = 0;
    FOR_EACH_FIELD (field, plan->exposed & plan->signature->state)
        lock->spans[lock->count++] = layout_span(plan->layouts[field], data[field]);
}

/* The workspace is open for the plan's needs, or for greater ones. `data` is overwritten. It fails
 * only for a value that a packing refuses, and before the first write. */
bool call_run(const CallPlan *plan, char **data, const Workspace *workspace, Error *error);

/* False, with an error, if TOSA leaves the result unpredictable for this data. */
bool call_audit(const CallPlan *plan, const Request *request, char *const *data, Error *error);
