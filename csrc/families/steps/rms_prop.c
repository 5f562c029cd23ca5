/* TensorFlow's ResourceApplyRMSProp. */
#include "families/steps/step.h"

enum { VAR, MS, MOM, LR, RHO, DECAY, EPSILON, GRAD };

static void run(const Plan *plan, char *const *data, const Team *team) {
    Update update = {RMS_PROP, .rate = scalar_of(data, LR), .decay = scalar_of(data, DECAY),
                     .square_decay = scalar_of(data, RHO), .epsilon = scalar_of(data, EPSILON)};
    step_run(&update, plan, data, team);
}

const OpSpec rms_prop_spec = {
    .op_type = "ResourceApplyRMSProp",
    .function = "apply_rms_prop",
    .builder = "ResourceApplyRMSProp",
    .operation = "ResourceApplyRMSPropInst",
    .doc = "Take one RMSProp step, in place.\n"
           "\n"
           "    ms += (grad * grad - ms) * (1 - rho)\n"
           "    mom = mom * momentum + grad * lr / sqrt(ms + epsilon)\n"
           "    var -= mom",
    .example = ">>> var, ms, mom = np.ones(1), np.zeros(1), np.zeros(1)\n"
               ">>> to.apply_rms_prop(var, ms, mom, 0.25, 0.75, 0, 0, np.array([8.0]))\n"
               ">>> var\n"
               "array([0.5])",
    .fields =
        {
            VAR_FIELD,
            STATE_FIELD("ms", "The moving average of the gradient's square."),
            STATE_FIELD("mom", "The last step."),
            LR_FIELD("lr"),
            SCALAR_FIELD("rho", "The decay of ms."),
            SCALAR_FIELD("momentum", "The decay of mom."),
            EPSILON_FIELD,
            GRAD_FIELD("grad"),
            STEP_FIELDS,
        },
    .parameters = {{"var", VAR},
                   {"ms", MS},
                   {"mom", MOM},
                   {"lr", LR},
                   {"rho", RHO},
                   {"momentum", DECAY},
                   {"epsilon", EPSILON},
                   {"grad", GRAD}},
    .run = run,
    STEP_HOOKS,
};
