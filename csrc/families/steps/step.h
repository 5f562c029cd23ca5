/* What TensorFlow's optimizer steps share. Each has `var` as field 0, then its state, and declares
 * STEP_FIELDS last. */
#pragma once

#include <string.h>

#include "engine/call.h"
#include "families/steps/kernels/update.h"

#define VAR_FIELD                                                                                  \
    {"var",    ROLE_STATE,       KIND_TENSOR,                                                      \
     REQUIRED, .dtypes = FLOATS, .doc = "The parameter: floats, updated in place."}
#define STATE_FIELD(name, text)                                                                    \
    {name,     ROLE_STATE,     KIND_TENSOR,                                                        \
     REQUIRED, .like = BIT(0), .doc = text " Has var's shape and dtype, and is updated in place."}
#define SCALAR_FIELD(name, text) {name, ROLE_INPUT, KIND_SCALAR, REQUIRED, .doc = (text)}
#define GRAD_FIELD(name)                                                                           \
    {name,     ROLE_INPUT,       KIND_TENSOR,                                                      \
     REQUIRED, .dtypes = FLOATS, .doc = "The gradient: var's shape, in any float dtype."}
#define LR_FIELD(name) SCALAR_FIELD(name, "The learning rate.")

#define NESTEROV_FIELD                                                                             \
    {"use_nesterov", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,                            \
     .doc = "Use Nesterov's momentum."}
#define EPSILON_FIELD SCALAR_FIELD("epsilon", "Keeps the divisor from 0.")

#define STEP_FIELDS                                                                                \
    {"rounded_var", ROLE_STATE, KIND_TENSOR, REPEATABLE,                                           \
     .doc = "A float16 or bfloat16 array of which var is the float32 master copy. It receives "    \
            "the new var, rounded; elements that were changed since replace var's first."},        \
        {"use_locking", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,                         \
         .doc = "Changes nothing: steps on the same memory always take turns."},                   \
        {"T", ROLE_ATTRIBUTE, KIND_DTYPE, REPEATABLE,                                              \
         .doc = "The dtype of var; inferred if not set."}

#define STEP_HOOKS .in_place = true, .check = step_check, .plan = step_plan

bool step_check(Call *call);
bool step_plan(Call *call, Plan *plan);

/* A scalar can change from run to run. It is not rounded to the type that the step computes in,
 * where 1 - beta would lose its digits. */
static inline double scalar_of(char *const *data, int field) {
    double value;
    memcpy(&value, data[field], sizeof value);
    return value;
}

/* The value of the step's own bool attribute, which comes just before STEP_FIELDS. */
bool step_flag(const Plan *plan);

/* `update` has the rule and its coefficients. */
void step_run(Update *update, const Plan *plan, char *const *data, const Team *team);
