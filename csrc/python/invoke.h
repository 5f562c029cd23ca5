/* From a form to a checked call, and on to its results. */
#pragma once

#include "python/form.h"

#include "engine/execute.h"

/* A call, with the arrays whose memory it uses. */
typedef struct {
    Call *call;
    FieldSet held;
    PyArrayObject *arrays[MAX_FIELDS];
} Invocation;

/* A new call with everything in the form but the arrays and the Values that are read. */
Call *bind_attributes(const Form *form);

/* Begins a call with all of the form; a Value gives its type. End it even if this fails. */
int invocation_begin(Invocation *invocation, const Form *form);
void invocation_end(Invocation *invocation);

/* Raises the call's error. Returns -1. */
int raise_call_error(const Call *call);

/* Runs the operation's checks, and compares its results with the types that the form states. */
int check_call(Call *call, const Form *form);

/* Lays out a result that has no destination. */
int lay_out_result(Call *call, int field);

int open_team(Team *team, const Needs *needs);

/* Runs a plan, holding `claim`. The GIL is released if it is long or has to wait. Fails only for
 * lack of memory, before any write. */
int run_plan_claimed(const OpSpec *spec, const Plan *plan, char *const *data, Claim *claim);

/* The same for a prepared call, on a team that is open. */
void run_call_claimed(Call *call, double work, Team *team);

/* For a checked call whose tensors all have memory. */
int execute_call(Call *call);

/* Completes a function's shorthands. */
int invocation_expand(Invocation *invocation);

/* All of the above, for a form that reads no Value; `expands` if it is a function's. Returns the
 * result, a tuple of them, or None. */
PyObject *run_form(const Form *form, bool expands);
