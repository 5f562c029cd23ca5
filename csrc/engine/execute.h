/* Runs a checked call whose tensors all have memory. Nothing here needs Python. */
#pragma once

#include "engine/call.h"

typedef union {
    Plan plan;
    char room[MAX_PLAN_BYTES];
} PlanBuffer;

/* The fields that have memory to read, and to write. */
static inline FieldSet fields_read(const Call *call) {
    return call->given & call->signature->inputs;
}

static inline FieldSet fields_written(const Call *call) {
    return (call->given & call->signature->state) | call->signature->results;
}

/* The bytes of all its tensors: a rough measure of how long it takes. */
double call_bytes(const Call *call);

/* The memory of its state. */
void call_claim(const Call *call, Claim *claim);

/* Plans the call as it is laid out, ignoring overlap. False if it is empty or needs copies. */
bool call_plan(Call *call, Plan *plan);

/* False if there is no memory for scratch, in which case nothing was written. */
bool plan_run(const OpSpec *spec, const Plan *plan, char *const *data);

/* Plans and runs, through copies where layout, byte order or overlap demands them. It can fail only
 * for lack of memory, and before the first write. */
bool call_execute(Call *call);
