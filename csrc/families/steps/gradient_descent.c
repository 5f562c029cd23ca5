/* TensorFlow's ResourceApplyGradientDescent. */
#include "families/steps/step.h"

enum { VAR, ALPHA, DELTA };

static void run(const Plan *plan, char *const *data, const Team *team) {
    Update update = {GRADIENT_DESCENT, .rate = scalar_of(data, ALPHA)};
    step_run(&update, plan, data, team);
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
            STEP_FIELDS,
        },
    .parameters = {{"var", VAR}, {"alpha", ALPHA}, {"delta", DELTA}},
    .run = run,
    STEP_HOOKS,
};
