#include "families/steps/step.h"

#include <float.h>

#include "engine/rules.h"
#include "engine/streams.h"
#include "runtime/float_mode.h"

enum { VAR };

/* STEP_FIELDS, counted back from the end. */
enum { FLAG = -4, ROUNDED_VAR = -3, STATED_DTYPE = -1 };

/* What the plan keeps. */
typedef struct {
    DType dtype, grad_dtype, rounded_dtype;
    bool has_rounded_var, flag;
} Step;

static int grad_field(const Call *call) {
    return __builtin_ctz(call->signature->inputs & ~call->signature->scalars);
}

static bool check_rounded_var(Call *call, int field) {
    DType dtype = call->tensors[field].dtype;
    if (call->tensors[VAR].dtype != F32 || (dtype != F16 && dtype != BF16))
        return fail(
            call, TYPE_ERROR,
            "rounded_var has dtype %s and var %s, but they must be a 16-bit float and float32",
            DTYPE_NAMES[dtype], DTYPE_NAMES[call->tensors[VAR].dtype]);
    return true;
}

bool step_check(Call *call) {
    Tensor *var = &call->tensors[VAR];
    int grad = grad_field(call), end = call->signature->field_count,
        stated_dtype = end + STATED_DTYPE;
    if (has(call, stated_dtype) && integer_of(call, stated_dtype) != var->dtype)
        return fail(call, TYPE_ERROR, "T is %s, but var has dtype %s",
                    DTYPE_NAMES[integer_of(call, stated_dtype)], DTYPE_NAMES[var->dtype]);
    set_integer(call, stated_dtype, var->dtype);
    FOR_EACH_FIELD (field, call->given & call->signature->state & ~BIT(VAR))
        if ((field == end + ROUNDED_VAR && !check_rounded_var(call, field)) ||
            !require_shape(call, field, var, "var"))
            return false;
    return require_shape(call, grad, var, "var");
}

bool step_plan(Call *call, Plan *plan) {
    int grad = grad_field(call), end = call->signature->field_count;
    Step step = {call->tensors[VAR].dtype, call->tensors[grad].dtype,
                 .has_rounded_var = has(call, end + ROUNDED_VAR),
                 .flag =
                     BIT(end + FLAG) & call->signature->attributes && integer_of(call, end + FLAG)};
    if (step.has_rounded_var)
        step.rounded_dtype = call->tensors[end + ROUNDED_VAR].dtype;
    StreamList streams = {
        .kernel = REAL_VARIANT_FOR(plan->target, update, step.dtype),
        .count = UPDATE_STATE,
        .fields = {[UPDATE_VAR] = VAR, [UPDATE_GRAD] = (uint8_t)grad},
    };
    FOR_EACH_FIELD (field, call->given & call->signature->state & ~BIT(VAR))
        streams.fields[streams.count++] = (uint8_t)field;
    streams.written = (BIT(streams.count) - 1) & ~BIT(UPDATE_GRAD);
    return PLAN_STREAMS(call, &streams, &step, size_of(step.dtype) == 2 ? 3 : 1.25, plan);
}

bool step_flag(const Plan *plan) {
    return ((const Step *)stream_parameters(plan))->flag;
}

void step_run(Update *update, const Plan *plan, char *const *data, const Team *team) {
    const Step *step = stream_parameters(plan);
    update->dtype = step->dtype;
    update->grad_dtype = step->grad_dtype;
    update->rounded_dtype = step->rounded_dtype;
    update->has_rounded_var = step->has_rounded_var;
    /* A subnormal epsilon would count as 0. */
    double least_normal = step->dtype == F64 ? DBL_MIN : FLT_MIN;
    if (update->epsilon > 0 && update->epsilon < least_normal)
        update->epsilon = least_normal;
    FloatMode mode = flush_subnormals();
    streams_run_with(update, plan, data, team);
    float_mode_set(mode);
}
