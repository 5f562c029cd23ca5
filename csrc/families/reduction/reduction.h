/* What the reductions share: their fields and their hooks. */
#pragma once

#include "engine/rules.h"
#include "families/reduction/kernels/fold.h"

/* Only those that compare have NAN_MODE. */
enum { OUTPUT, INPUT, AXIS, OUT, NAN_MODE };

extern const char *const REDUCTION_NAN_MODES[];

/* clang-format off */
#define KEPT_AXIS_FIELD                                                                            \
    [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .like = BIT(INPUT),         \
                .doc = "The result's type: the input's, with an extent of 1 along the axis."}
#define REDUCTION_FIELDS(allowed, text)                                                            \
    [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = (allowed), .doc = (text)},    \
    [AXIS] = {"axis", ROLE_ATTRIBUTE, KIND_INT, REQUIRED,                                          \
              .doc = "The axis to reduce. The function also counts from the end."},                \
    [OUT] = OUT_FIELD
#define COMPARING_FIELDS                                                                           \
    REDUCTION_FIELDS(FLOATS | INTEGERS, "Floats or integers, at least one along the axis."),       \
    [NAN_MODE] = {"nan_mode", ROLE_ATTRIBUTE, KIND_CHOICE, REPEATABLE | DEFAULTED,                 \
                  .choices = REDUCTION_NAN_MODES,                                                  \
                  .doc = "'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are."}

#define REDUCTION_PARAMETERS {{"input", INPUT}, {"axis", AXIS}, OUT_PARAMETER(OUT)}
#define COMPARING_PARAMETERS                                                                       \
    {{"input", INPUT}, {"axis", AXIS}, {"nan_mode", NAN_MODE, "'PROPAGATE'"}, OUT_PARAMETER(OUT)}

#define REDUCTION_ARGUMENTS TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT}, {"axis", AS_INT32, AXIS})
#define COMPARING_ARGUMENTS                                                                        \
    TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT}, {"axis", AS_INT32, AXIS},                         \
                   {"nan_mode", AS_ENUM, NAN_MODE})
/* clang-format on */

/* `check` hooks, which keep the axis. The second refuses an empty one. */
bool check_reduction(Call *call);
bool check_comparison(Call *call);

/* For a `plan` hook. Gives true. */
bool plan_reduction(Call *call, Plan *plan, Folding folding);

void run_reduction(const Plan *plan, char *const *data, const Team *team);
