/* Runs a checked call whose tensors all have memory. Nothing here needs Python. */
#pragma once

#include "engine/call.h"

/* The fields that have memory to read, and to write. */
static inline FieldSet fields_read(const Call *call) {
    return call->given & call->signature->inputs;
}

static inline FieldSet fields_written(const Call *call) {
    return (call->given & call->signature->state) | call->signature->results;
}

/* The memory of its state. */
void call_claim(const Call *call, Claim *claim);

/* Plans the call as it is laid out, ignoring overlap. NULL if it is empty or needs copies. */
const Plan *call_plan(Call *call);

/* `team` is open for the plan's needs, or for greater ones. */
void plan_run(const OpSpec *spec, const Plan *plan, char *const *data, Team *team);

/* Plans, and allocates copies where layout, byte order or overlap demands them. It can fail only
 * for lack of memory. `needs` becomes the plan's, with the work of copying. */
bool call_prepare(Call *call, Needs *needs);

/* Runs a prepared call. It cannot fail. */
void call_run(Call *call, Team *team);
