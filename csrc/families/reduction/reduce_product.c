/* TOSA's reduce_product. */
#include "families/reduction/reduction.h"

static bool plan(Call *call, Plan *plan) {
    return plan_reduction(call, plan, FOLD_PRODUCT);
}

const OpSpec reduce_product_spec = {
    TOSA_NAMES("reduce_product", "ReduceProduct"),
    .doc = "The product along an axis, which is kept.",
    .example = ">>> to.tosa.reduce_product([[1.0, 5.0], [4.0, 2.0]], 0)\n"
               "array([[ 4., 10.]])",
    .fields = {KEPT_AXIS_FIELD, REDUCTION_FIELDS(FLOATS, "Floats.")},
    .parameters = REDUCTION_PARAMETERS,
    .tosa = {"reduce_product", TOSA_FLOATS, REDUCTION_ARGUMENTS},
    .check = check_reduction,
    .plan = plan,
    .run = run_reduction,
};
