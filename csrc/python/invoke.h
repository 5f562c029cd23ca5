/* From a form to a checked call, and on to its results. */
#pragma once

#include "python/form.h"

#include "ops/execute.h"

/* Shorter calls keep the GIL: getting it back can take far longer than they do. */
enum { RELEASE_GIL_FROM_BYTES = 256 << 10 };

/* A call, with the arrays whose memory it uses. */
typedef struct {
    Call call;
    FieldSet held;
    PyArrayObject *arrays[MAX_FIELDS];
} Invocation;

/* Begins a call with everything in the form but the arrays and the Values that are read. */
int bind_attributes(Call *call, const Form *form);

/* Begins a call with all of the form; a Value gives its type. End it even if this fails. */
int invocation_begin(Invocation *invocation, const Form *form);
void invocation_end(Invocation *invocation);

/* Raises the call's error. Returns -1. */
int raise_call_error(const Call *call);

/* Runs the operation's checks, and compares its results with the types that the form states. */
int check_call(Call *call, const Form *form);

/* Lays out a result that has no destination. */
int lay_out_result(Call *call, int field);

/* Runs `work`, holding `claim`. The GIL is released if it is long or has to wait. */
bool run_claimed(bool (*work)(void *), void *argument, Claim *claim, double bytes);

/* For a checked call whose tensors all have memory. */
int execute_call(Call *call);

/* Completes a function's shorthands. */
int invocation_expand(Invocation *invocation);

/* All of the above, for a form that reads no Value; `expands` if it is a function's. Returns the
 * result, a tuple of them, or None. */
PyObject *run_form(const Form *form, bool expands);
