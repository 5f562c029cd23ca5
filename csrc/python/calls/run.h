/* From arguments that need no graph to their results. */
#pragma once

#include "python/calls/held.h"

#include "engine/call_run.h"
#include "engine/plan_cache.h"

/* Less work keeps the GIL: getting it back can take far longer than that. */
enum { RELEASE_GIL_FROM_WORK = 512 << 10 };

typedef struct {
    const CallPlan *plan;
    SavedPlan *saved;
    Arena arena; /* has the plan in place of `saved`, if arrays overlap */
    Held held;
} Run;

/* Does all that needs memory, but for the workspace. End it even if this fails. */
int run_prepare(Run *run, const Arguments *arguments);

/* Takes turns with other steps on the same state, and releases the GIL if it is long or has to
 * wait. It fails only for a value that is refused, before the first write. */
int run_execute(Run *run, const Workspace *workspace);

void run_end(Run *run);

/* All of those. Returns the result, a tuple of them, or None. */
PyObject *run_arguments(const Arguments *arguments);
