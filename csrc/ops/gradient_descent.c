/* TensorFlow's ResourceApplyGradientDescent. */
#include "ops/registry.h"
#include "ops/update.h"

enum { VAR, ALPHA, DELTA };

static bool plan(Call *call, Plan *plan) {
    return update_plan(call, (Update){GRADIENT_DESCENT, .rate = scalar_of(call, ALPHA)}, plan);
}

const OpSpec gradient_descent_spec = {
    .op_type = "ResourceApplyGradientDescent",
    .function = "apply_gradient_descent",
    .builder = "ResourceApplyGradientDescent",
    .operation = "ResourceApplyGradientDescentInst",
    .doc = "Take one step of gradient descent, in place.\n"
           "\n"
           "    var -= delta * alpha",
    .example = ">>> var = np.ones(2)\n"
               ">>> to.apply_gradient_descent(var, 0.5, np.array([1.0, -1.0]))\n"
               ">>> var\n"
               "array([0.5, 1.5])",
    .fields =
        {
            VAR_FIELD,
            LR_FIELD("alpha"),
            GRAD_FIELD("delta"),
            UPDATE_FIELDS,
        },
    .parameters = {{"var", VAR}, {"alpha", ALPHA}, {"delta", DELTA}},
    .plan = plan,
    UPDATE_HOOKS,
};
