/* TensorFlow's ResourceApplyPowerSign (Bello et al. 2017). */
#include <math.h>

#include "families/steps/step.h"

enum { VAR, M, LR, LOGBASE, SIGN_DECAY, BETA, GRAD };

static void run(const Plan *plan, char *const *data, const Team *team) {
    double lr = scalar_of(data, LR);
    double exponent = scalar_of(data, LOGBASE) * scalar_of(data, SIGN_DECAY);
    /* An exponent that is not finite makes even the plain step NaN, as exp(exponent * 0) is. */
    Update update = {BY_SIGNS, .decay = scalar_of(data, BETA), .rate = lr + exponent * 0,
                     .along = lr * exp(exponent), .against = lr * exp(-exponent)};
    step_run(&update, plan, data, team);
}

const OpSpec power_sign_spec = {
    .op_type = "ResourceApplyPowerSign",
    .function = "apply_power_sign",
    .builder = "ResourceApplyPowerSign",
    .operation = "ResourceApplyPowerSignInst",
    .doc = "Take one PowerSign step, in place.\n\n"
           "    m = m * beta + grad * (1 - beta)\n"
           "    var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad",
    .example = ">>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])\n"
               ">>> to.apply_power_sign(var, m, 0.5, np.log(2), 1, 0.5, np.ones(3))\n"
               ">>> var\n"
               "array([0.  , 0.75, 0.5 ])",
    .fields =
        {
            VAR_FIELD,
            STATE_FIELD("m", "The moving average of the gradient."),
            LR_FIELD("lr"),
            SCALAR_FIELD("logbase", "The natural logarithm of the base."),
            SCALAR_FIELD("sign_decay", "How much the signs count, usually from 1 down to 0."),
            SCALAR_FIELD("beta", "The decay of m."),
            GRAD_FIELD("grad"),
            STEP_FIELDS,
        },
    .parameters = {{"var", VAR},
                   {"m", M},
                   {"lr", LR},
                   {"logbase", LOGBASE},
                   {"sign_decay", SIGN_DECAY},
                   {"beta", BETA},
                   {"grad", GRAD}},
    .run = run,
    STEP_HOOKS,
};
