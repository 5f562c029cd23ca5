/* TensorFlow's ResourceApplyMomentum. */
#include "ops/registry.h"
#include "ops/update.h"

enum { VAR, ACCUM, LR, GRAD, DECAY, USE_NESTEROV };

static bool plan(Call *call, Plan *plan) {
    return update_plan(call,
                       (Update){MOMENTUM, .rate = scalar_of(call, LR),
                                .decay = scalar_of(call, DECAY),
                                .nesterov = integer_of(call, USE_NESTEROV)},
                       plan);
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
            UPDATE_FIELDS,
        },
    .parameters = {{"var", VAR},
                   {"accum", ACCUM},
                   {"lr", LR},
                   {"grad", GRAD},
                   {"momentum", DECAY},
                   {"use_nesterov", USE_NESTEROV, "False", KEYWORD_ONLY}},
    .plan = plan,
    UPDATE_HOOKS,
};
