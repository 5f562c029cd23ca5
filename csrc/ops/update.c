#include "ops/update.h"

#include "ops/elementwise.h"
#include "ops/number.h"

enum { VAR };

typedef struct {
    Plan plan;
    Update update;
    Elementwise elementwise;
} UpdatePlan;

_Static_assert(sizeof(UpdatePlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

static int grad_field(const Call *call) {
    return __builtin_ctz(call->signature->inputs & ~call->signature->scalars);
}

bool update_check(Call *call) {
    Tensor *var = &call->tensors[VAR];
    int grad = grad_field(call), stated_dtype = call->signature->field_count - 1;
    if (!require_float(call, VAR))
        return false;
    if (has(call, stated_dtype) && integer_of(call, stated_dtype) != var->dtype)
        return fail(call, TYPE_ERROR, "T is %s, but var has dtype %s",
                    DTYPE_NAMES[integer_of(call, stated_dtype)], DTYPE_NAMES[var->dtype]);
    set_integer(call, stated_dtype, var->dtype);
    FOR_EACH_FIELD (field, call->signature->state & ~BIT(VAR))
        if (!require_dtype_of(call, field, VAR) || !require_shape(call, field, var, "var"))
            return false;
    return require_float(call, grad) && require_shape(call, grad, var, "var");
}

double as_real(const Call *call, double value) {
    return call->tensors[VAR].dtype == F64 ? value : (float)value;
}

double scalar_of(const Call *call, int field) {
    return as_real(call, number_read(&call->tensors[field], call->tensors[field].data).real);
}

bool update_plan(Call *call, Update update, Plan *plan) {
    UpdatePlan *p = (UpdatePlan *)plan;
    int grad = grad_field(call);
    update.dtype = call->tensors[VAR].dtype;
    update.grad_dtype = call->tensors[grad].dtype;
    p->update = update;
    StreamList streams = {
        .kernel = real_kernels(plan->kernels, update.dtype)->update,
        .count = UPDATE_STATE,
        .fields = {[UPDATE_VAR] = VAR, [UPDATE_GRAD] = (uint8_t)grad},
    };
    FOR_EACH_FIELD (field, call->signature->state & ~BIT(VAR))
        streams.fields[streams.count++] = (uint8_t)field;
    streams.written = (BIT(streams.count) - 1) & ~BIT(UPDATE_GRAD);
    elementwise_plan(plan, &p->elementwise, call, &streams, size_of(update.dtype) == 2 ? 3 : 1.5);
    return true;
}

void update_run(const Plan *plan, char *const *data, const Team *team) {
    const UpdatePlan *p = (const UpdatePlan *)plan;
    elementwise_run(plan, &p->elementwise, &p->update, data, team);
}
