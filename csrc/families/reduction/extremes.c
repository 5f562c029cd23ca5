/* TOSA's reduce_max and reduce_min, and reduce_any and reduce_all, which are those for bools. */
#include "families/reduction/reduction.h"

static bool plan_max(Call *call, Plan *plan) {
    return plan_reduction(call, plan, FOLD_MAX);
}

static bool plan_min(Call *call, Plan *plan) {
    return plan_reduction(call, plan, FOLD_MIN);
}

const OpSpec reduce_max_spec = {
    TOSA_NAMES("reduce_max", "ReduceMax"),
    .doc = "The greatest element along an axis, which is kept.",
    .example = ">>> to.tosa.reduce_max([[1, 5], [4, 2]], 0)\n"
               "array([[4, 5]])",
    .fields = {KEPT_AXIS_FIELD, COMPARING_FIELDS},
    .parameters = COMPARING_PARAMETERS,
    .tosa = {"reduce_max", TOSA_DTYPES & ~DTYPE(BOOL), COMPARING_ARGUMENTS},
    .check = check_comparison,
    .plan = plan_max,
    .run = run_reduction,
};

const OpSpec reduce_min_spec = {
    TOSA_NAMES("reduce_min", "ReduceMin"),
    .doc = "The least element along an axis, which is kept.",
    .example = ">>> to.tosa.reduce_min([[1, 5], [4, 2]], 0)\n"
               "array([[1, 2]])",
    .fields = {KEPT_AXIS_FIELD, COMPARING_FIELDS},
    .parameters = COMPARING_PARAMETERS,
    .tosa = {"reduce_min", TOSA_DTYPES & ~DTYPE(BOOL), COMPARING_ARGUMENTS},
    .check = check_comparison,
    .plan = plan_min,
    .run = run_reduction,
};

const OpSpec reduce_any_spec = {
    TOSA_NAMES("reduce_any", "ReduceAny"),
    .doc = "Whether any element is true along an axis, which is kept.",
    .example = ">>> to.tosa.reduce_any([[True, False], [False, False]], 0)\n"
               "array([[ True, False]])",
    .fields = {KEPT_AXIS_FIELD, REDUCTION_FIELDS(DTYPE(BOOL), "Bools.")},
    .parameters = REDUCTION_PARAMETERS,
    .tosa = {"reduce_any", DTYPE(BOOL), REDUCTION_ARGUMENTS},
    .check = check_reduction,
    .plan = plan_max,
    .run = run_reduction,
};

const OpSpec reduce_all_spec = {
    TOSA_NAMES("reduce_all", "ReduceAll"),
    .doc = "Whether every element is true along an axis, which is kept.",
    .example = ">>> to.tosa.reduce_all([[True, False], [True, True]], 0)\n"
               "array([[ True, False]])",
    .fields = {KEPT_AXIS_FIELD, REDUCTION_FIELDS(DTYPE(BOOL), "Bools.")},
    .parameters = REDUCTION_PARAMETERS,
    .tosa = {"reduce_all", DTYPE(BOOL), REDUCTION_ARGUMENTS},
    .check = check_reduction,
    .plan = plan_min,
    .run = run_reduction,
};
