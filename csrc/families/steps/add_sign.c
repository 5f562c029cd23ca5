/* TensorFlow's ResourceApplyAddSign (Bello et al. 2017). */
#include "families/steps/step.h"

enum { VAR, M, LR, ALPHA, SIGN_DECAY, BETA, GRAD };

static void run(const Plan *plan, char *const *data, const Team *team) {
    double lr = scalar_of(data, LR), alpha = scalar_of(data, ALPHA),
           sign_decay = scalar_of(data, SIGN_DECAY);
    Update update = {BY_SIGNS, .decay = scalar_of(data, BETA),
                     .rate = lr * (alpha + sign_decay * 0), .along = lr * (alpha + sign_decay),
                     .against = lr * (alpha - sign_decay)};
    step_run(&update, plan, data, team);
}

const OpSpec add_sign_spec = {
    .op_type = "ResourceApplyAddSign",
    .function = "apply_add_sign",
    .builder = "ResourceApplyAddSign",
    .operation = "ResourceApplyAddSignInst",
    .doc = "Take one AddSign step, in place.\n"
           "\n"
           "    m = m * beta + grad * (1 - beta)\n"
           "    var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad",
    .example = ">>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])\n"
               ">>> to.apply_add_sign(var, m, 0.5, 1, 1, 0.5, np.ones(3))\n"
               ">>> var\n"
               "array([0. , 1. , 0.5])",
    .fields =
        {
            VAR_FIELD,
            STATE_FIELD("m", "The moving average of the gradient."),
            LR_FIELD("lr"),
            SCALAR_FIELD("alpha", "The factor of the step where a sign is 0."),
            SCALAR_FIELD("sign_decay", "How much the signs count, usually from 1 down to 0."),
            SCALAR_FIELD("beta", "The decay of m."),
            GRAD_FIELD("grad"),
            STEP_FIELDS,
        },
    .parameters = {{"var", VAR},
                   {"m", M},
                   {"lr", LR},
                   {"alpha", ALPHA},
                   {"sign_decay", SIGN_DECAY},
                   {"beta", BETA},
                   {"grad", GRAD}},
    .run = run,
    STEP_HOOKS,
};
