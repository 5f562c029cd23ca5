/* TensorFlow's ResourceApplyAdagradV2. */
#include "families/steps/step.h"

enum { VAR, ACCUM, LR, EPSILON, GRAD, UPDATE_SLOTS };

static void run(const Plan *plan, char *const *data, const Team *team) {
    Update update = {ADAGRAD, .rate = scalar_of(data, LR), .epsilon = scalar_of(data, EPSILON),
                     .keeps_state = !step_flag(plan)};
    step_run(&update, plan, data, team);
}

const OpSpec adagrad_spec = {
    .op_type = "ResourceApplyAdagradV2",
    .function = "apply_adagrad",
    .builder = "ResourceApplyAdagradV2",
    .operation = "ResourceApplyAdagradV2Inst",
    .doc = "Take one Adagrad step, in place.\n"
           "\n"
           "    accum += grad * grad\n"
           "    var -= grad * lr / (sqrt(accum) + epsilon)",
    .example = ">>> var, accum = np.ones(1), np.array([9.0])\n"
               ">>> to.apply_adagrad(var, accum, 0.5, 0, np.array([4.0]))\n"
               ">>> var, accum\n"
               "(array([0.6]), array([25.]))",
    .fields =
        {
            VAR_FIELD,
            STATE_FIELD("accum", "The sum of the gradient's squares."),
            LR_FIELD("lr"),
            EPSILON_FIELD,
            GRAD_FIELD("grad"),
            {"update_slots", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED, .preset = true,
             .doc = "False leaves accum as it is."},
            STEP_FIELDS,
        },
    .parameters = {{"var", VAR},
                   {"accum", ACCUM},
                   {"lr", LR},
                   {"epsilon", EPSILON},
                   {"grad", GRAD},
                   {"update_slots", UPDATE_SLOTS, "True", KEYWORD_ONLY}},
    .run = run,
    STEP_HOOKS,
};
