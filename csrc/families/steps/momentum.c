/* TensorFlow's ResourceApplyMomentum. */
#include "families/steps/step.h"

enum { VAR, ACCUM, LR, GRAD, DECAY, USE_NESTEROV };

static void run(const Plan *plan, char *const *data, const Team *team) {
    Update update = {MOMENTUM, .rate = scalar_of(data, LR), .decay = scalar_of(data, DECAY),
                     .nesterov = step_flag(plan)};
    step_run(&update, plan, data, team);
}

const OpSpec momentum_spec = {
    .op_type = "ResourceApplyMomentum",
    .function = "apply_momentum",
    .builder = "ResourceApplyMomentum",
    .operation = "ResourceApplyMomentumInst",
    .doc = "Take one step with momentum, in place.\n"
           "\n"
           "    accum = accum * momentum + grad\n"
           "    var -= accum * lr\n"
           "\n"
           "With use_nesterov, var -= grad * lr + accum * momentum * lr.",
    .example = ">>> var, accum = np.ones(1), np.ones(1)\n"
               ">>> to.apply_momentum(var, accum, 0.5, np.ones(1), 0.5)\n"
               ">>> var, accum\n"
               "(array([0.25]), array([1.5]))",
    .fields =
        {
            VAR_FIELD,
            STATE_FIELD("accum", "The decaying sum of the gradients."),
            LR_FIELD("lr"),
            GRAD_FIELD("grad"),
            SCALAR_FIELD("momentum", "The decay of accum."),
            NESTEROV_FIELD,
            STEP_FIELDS,
        },
    .parameters = {{"var", VAR},
                   {"accum", ACCUM},
                   {"lr", LR},
                   {"grad", GRAD},
                   {"momentum", DECAY},
                   {"use_nesterov", USE_NESTEROV, "False", KEYWORD_ONLY}},
    .run = run,
    STEP_HOOKS,
};
