#include "engine/execute.h"

#include "engine/copy.h"
#include "engine/targets.h"
#include "runtime/float_mode.h"

double call_bytes(const Call *call) {
    double bytes = 0;
    FOR_EACH_FIELD (field, (fields_read(call) | fields_written(call)) & ~call->signature->scalars)
        bytes += (double)tensor_bytes(&call->tensors[field]);
    return bytes;
}

void call_claim(const Call *call, Claim *claim) {
    claim->count = 0;
    FOR_EACH_FIELD (field, call->given & call->signature->state)
        claim->spans[claim->count++] = tensor_span(&call->tensors[field]);
}

static bool is_empty(const Call *call) {
    FOR_EACH_FIELD (field, fields_written(call))
        if (tensor_size(&call->tensors[field]))
            return false;
    return true;
}

/* Scalars are read by the plan, whatever their form. */
static FieldSet arrays_of(const Call *call) {
    return (fields_read(call) | fields_written(call)) & ~call->signature->scalars;
}

static FieldSet swapped_fields(const Call *call) {
    FieldSet swapped = 0;
    FOR_EACH_FIELD (field, arrays_of(call))
        swapped |= call->tensors[field].swapped ? BIT(field) : 0;
    return swapped;
}

static bool try_plan(Call *call, Plan *plan) {
    *plan = (Plan){.kernels = current_kernels()};
    return call->signature->spec->plan(call, plan);
}

bool call_plan(Call *call, Plan *plan) {
    /* A graph plans before it allocates, and a size that no memory could hold would overflow. */
    return call_bytes(call) < 0x1p56 && !is_empty(call) && !swapped_fields(call) &&
           try_plan(call, plan);
}

bool plan_run(const OpSpec *spec, const Plan *plan, char *const *data) {
    Team team;
    if (!team_open(&team, &plan->needs))
        return false;
    if (spec->flushes_subnormals) {
        FloatMode mode = float_mode_get();
        float_mode_set(mode | FLUSH_SUBNORMALS);
        spec->run(plan, data, &team);
        float_mode_set(mode);
    } else {
        spec->run(plan, data, &team);
    }
    team_close(&team);
    return true;
}

static bool run_on_tensors(Call *call, const Plan *plan) {
    char *data[MAX_FIELDS] = {0};
    FOR_EACH_FIELD (field, arrays_of(call))
        data[field] = call->tensors[field].data;
    return plan_run(call->signature->spec, plan, data) ||
           fail(call, MEMORY_ERROR, "no memory for scratch space");
}

/* The inputs that a write could change before they are read. */
static FieldSet endangered_inputs(const Call *call) {
    FieldSet endangered = 0;
    FieldSet exposed =
        writes_destination(call) ? fields_written(call) : call->given & call->signature->state;
    FOR_EACH_FIELD (target, exposed) {
        const Tensor *written = &call->tensors[target];
        Span span = tensor_span(written);
        FOR_EACH_FIELD (field, fields_read(call) & ~call->signature->scalars) {
            const Tensor *read = &call->tensors[field];
            bool in_step = call->signature->spec->in_place && read->data == written->data &&
                           tensor_same_layout(read, written);
            if (!in_step && spans_overlap(span, tensor_span(read)))
                endangered |= BIT(field);
        }
    }
    return endangered;
}

/* Replaces with dense copies the tensors in `forced` and, if `all`, those that are not dense in the
 * order of `model`. */
static bool stage(Call *copy, const Call *call, FieldSet forced, bool all, const Tensor *model,
                  bool broadcasts) {
    call_begin(copy, call->signature);
    copy->given = call->given;
    for (int field = 0; field < call->signature->field_count; field++)
        copy->attributes[field] = call->attributes[field];
    FOR_EACH_FIELD (field, call->given | call->signature->results)
        if (BIT(field) & (fields_read(call) | fields_written(call)))
            tensor_assign(&copy->tensors[field], &call->tensors[field]);
    FOR_EACH_FIELD (field, arrays_of(call)) {
        if (broadcasts && BIT(field) & fields_read(call))
            tensor_broadcast(&copy->tensors[field], model);
        Tensor dense;
        tensor_assign(&dense, &copy->tensors[field]);
        bool fits =
            tensor_make_dense(&dense, model) && tensor_same_layout(&dense, &call->tensors[field]);
        if ((forced & BIT(field) || (all && !fits)) && !call_make_temporary(copy, field, model))
            return false;
    }
    return true;
}

/* Gives `model` the shape of `first`, and strides that put the `inner` axes innermost. */
static void order_axes(Tensor *model, const Tensor *first, uint64_t inner) {
    tensor_assign(model, first);
    for (int axis = 0; axis < model->rank; axis++)
        model->strides[axis] = (inner >> axis & 1 ? MAX_RANK : 2 * MAX_RANK) - axis;
}

/* Tries ever more copying: only what must be, then all in the first tensor's order, then all in C
 * order. No data moves until a plan is found. */
__attribute__((noinline)) static bool execute_through_copies(Call *call, Plan *plan,
                                                             FieldSet forced) {
    const Tensor *first =
        &call->tensors[__builtin_ctz(arrays_of(call) & call->signature->operands)];
    Call copy;
    bool ok = true;
    uint64_t (*inner_axes)(const Call *) = call->signature->spec->inner_axes;
    Tensor last_resort;
    order_axes(&last_resort, first, inner_axes ? inner_axes(call) : 0);
    for (int attempt = forced ? 0 : 1;; attempt++) {
        ok = stage(&copy, call, forced, attempt > 0, attempt < 2 ? first : &last_resort,
                   attempt == 2 && inner_axes);
        if (!ok || try_plan(&copy, plan))
            break;
        if (attempt == 2) {
            ok = fail(&copy, VALUE_ERROR,
                      "has no plan for this layout, which is a bug in tensorops");
            break;
        }
        call_end(&copy);
    }
    if (ok) {
        FOR_EACH_FIELD (field, copy.owned & ~call->signature->results)
            tensor_copy(&copy.tensors[field], &call->tensors[field]);
        ok = run_on_tensors(&copy, plan);
    }
    if (ok) {
        FOR_EACH_FIELD (field, copy.owned & fields_written(call))
            tensor_copy(&call->tensors[field], &copy.tensors[field]);
    } else {
        call->error = copy.error;
    }
    call_end(&copy);
    return ok;
}

bool call_execute(Call *call) {
    if (is_empty(call))
        return true;
    PlanBuffer buffer;
    FieldSet forced = swapped_fields(call) | endangered_inputs(call);
    if (!forced && try_plan(call, &buffer.plan))
        return run_on_tensors(call, &buffer.plan);
    return execute_through_copies(call, &buffer.plan, forced);
}
