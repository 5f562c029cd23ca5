/* What TensorFlow's optimizer steps share. Each has `var` as field 0, then its state, and declares
 * UPDATE_FIELDS last. */
#pragma once

#include "engine/elementwise.h"

#define VAR_FIELD                                                                                  \
    {"var", ROLE_STATE, KIND_TENSOR, REQUIRED, .doc = "The parameter: floats, updated in place."}
#define STATE_FIELD(name, text)                                                                    \
    {name, ROLE_STATE, KIND_TENSOR, REQUIRED,                                                      \
     .doc = text " Has var's shape and dtype, and is updated in place."}
#define SCALAR_FIELD(name, text) {name, ROLE_INPUT, KIND_SCALAR, REQUIRED, .doc = (text)}
#define GRAD_FIELD(name)                                                                           \
    {name, ROLE_INPUT, KIND_TENSOR, REQUIRED | FLOAT_DATA,                                         \
     .doc = "The gradient: var's shape, in any float dtype."}
#define LR_FIELD(name) SCALAR_FIELD(name, "The learning rate.")

#define NESTEROV_FIELD                                                                             \
    {"use_nesterov", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,                            \
     .doc = "Use Nesterov's momentum."}
#define EPSILON_FIELD SCALAR_FIELD("epsilon", "Keeps the divisor from 0.")

#define UPDATE_FIELDS                                                                              \
    {"rounded_var", ROLE_STATE, KIND_TENSOR, REPEATABLE,                                           \
     .doc = "A float16 or bfloat16 array of which var is the float32 master copy. It receives "    \
            "the new var, rounded; elements that were changed since replace var's first."},        \
        {"use_locking", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,                         \
         .doc = "Changes nothing: steps on the same memory always take turns."},                   \
        {"T", ROLE_ATTRIBUTE, KIND_DTYPE, REPEATABLE,                                              \
         .doc = "The dtype of var; inferred if not set."}

#define UPDATE_HOOKS                                                                               \
    .in_place = true, .flushes_subnormals = true, .check = update_check, .run = elementwise_run

bool update_check(Call *call);

/* Not rounded to the type that the step computes in, where 1 - beta would lose its digits. */
double scalar_of(const Call *call, int field);

/* Fills in the update's dtypes. */
bool update_plan(Call *call, Update update, Plan *plan);
