#include "ops/update.h"

#include <float.h>

#include "engine/number.h"

enum { VAR };

/* UPDATE_FIELDS, counted back from the end. */
enum { ROUNDED_VAR = -3, STATED_DTYPE = -1 };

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

bool update_check(Call *call) {
    Tensor *var = &call->tensors[VAR];
    int grad = grad_field(call), end = call->signature->field_count,
        stated_dtype = end + STATED_DTYPE;
    if (!require_float(call, VAR))
        return false;
    if (has(call, stated_dtype) && integer_of(call, stated_dtype) != var->dtype)
        return fail(call, TYPE_ERROR, "T is %s, but var has dtype %s",
                    DTYPE_NAMES[integer_of(call, stated_dtype)], DTYPE_NAMES[var->dtype]);
    set_integer(call, stated_dtype, var->dtype);
    FOR_EACH_FIELD (field, call->given & call->signature->state & ~BIT(VAR))
        if (!(field == end + ROUNDED_VAR ? check_rounded_var(call, field)
                                         : require_dtype_of(call, field, VAR)) ||
            !require_shape(call, field, var, "var"))
            return false;
    return require_float(call, grad) && require_shape(call, grad, var, "var");
}

double scalar_of(const Call *call, int field) {
    return number_read(&call->tensors[field], call->tensors[field].data).real;
}

bool update_plan(Call *call, Update update, Plan *plan) {
    int grad = grad_field(call), rounded_var = call->signature->field_count + ROUNDED_VAR;
    update.dtype = call->tensors[VAR].dtype;
    update.grad_dtype = call->tensors[grad].dtype;
    /* A subnormal epsilon would count as 0. */
    double least_normal = update.dtype == F64 ? DBL_MIN : FLT_MIN;
    if (update.epsilon > 0 && update.epsilon < least_normal)
        update.epsilon = least_normal;
    StreamList streams = {
        .kernel = real_kernels(plan->kernels, update.dtype)->update,
        .count = UPDATE_STATE,
        .fields = {[UPDATE_VAR] = VAR, [UPDATE_GRAD] = (uint8_t)grad},
    };
    FOR_EACH_FIELD (field, call->given & call->signature->state & ~BIT(VAR))
        streams.fields[streams.count++] = (uint8_t)field;
    streams.written = (BIT(streams.count) - 1) & ~BIT(UPDATE_GRAD);
    update.has_rounded_var = has(call, rounded_var);
    if (update.has_rounded_var)
        update.rounded_dtype = call->tensors[rounded_var].dtype;
    return elementwise_plan(call, &streams, &(ElementParameters){.update = update},
                            size_of(update.dtype) == 2 ? 3 : 1.25, plan);
}
