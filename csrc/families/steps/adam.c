/* TensorFlow's ResourceApplyAdam (Kingma and Ba 2015). */
#include <math.h>

#include "families/steps/step.h"

enum { VAR, M, V, BETA1_POWER, BETA2_POWER, LR, BETA1, BETA2, EPSILON, GRAD, USE_NESTEROV };

static void run(const Plan *plan, char *const *data, const Team *team) {
    double correction = sqrt(1 - scalar_of(data, BETA2_POWER)) / (1 - scalar_of(data, BETA1_POWER));
    Update update = {ADAM,
                     .rate = scalar_of(data, LR) * correction,
                     .decay = scalar_of(data, BETA1),
                     .square_decay = scalar_of(data, BETA2),
                     .epsilon = scalar_of(data, EPSILON),
                     .nesterov = step_flag(plan)};
    step_run(&update, plan, data, team);
}

const OpSpec adam_spec = {
    .op_type = "ResourceApplyAdam",
    .function = "apply_adam",
    .builder = "ResourceApplyAdam",
    .operation = "ResourceApplyAdamInst",
    .doc = "Take one Adam step, in place.\n"
           "\n"
           "    m += (grad - m) * (1 - beta1)\n"
           "    v += (grad * grad - v) * (1 - beta2)\n"
           "    var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)\n"
           "\n"
           "With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.",
    .example = ">>> var, m, v = np.ones(1), np.zeros(1), np.zeros(1)\n"
               ">>> to.apply_adam(var, m, v, 0.5, 0.75, 0.25, 0.5, 0.75, 0, np.array([8.0]))\n"
               ">>> var\n"
               "array([0.75])",
    .fields =
        {
            VAR_FIELD,
            STATE_FIELD("m", "The moving average of the gradient."),
            STATE_FIELD("v", "The moving average of its square."),
            SCALAR_FIELD("beta1_power", "beta1 ** step, counting from 1."),
            SCALAR_FIELD("beta2_power", "beta2 ** step, counting from 1."),
            LR_FIELD("lr"),
            SCALAR_FIELD("beta1", "The decay of m."),
            SCALAR_FIELD("beta2", "The decay of v."),
            EPSILON_FIELD,
            GRAD_FIELD("grad"),
            NESTEROV_FIELD,
            STEP_FIELDS,
        },
    .parameters = {{"var", VAR},
                   {"m", M},
                   {"v", V},
                   {"beta1_power", BETA1_POWER},
                   {"beta2_power", BETA2_POWER},
                   {"lr", LR},
                   {"beta1", BETA1},
                   {"beta2", BETA2},
                   {"epsilon", EPSILON},
                   {"grad", GRAD},
                   {"use_nesterov", USE_NESTEROV, "False", KEYWORD_ONLY}},
    .run = run,
    STEP_HOOKS,
};
