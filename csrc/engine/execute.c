#include "engine/execute.h"

#include "engine/copy.h"
#include "engine/targets.h"
#include "runtime/float_mode.h"

static double call_bytes(const Call *call) {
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

static bool try_plan(Call *call) {
    call->buffer.plan = (Plan){.kernels = current_kernels()};
    return call->signature->spec->plan(call, &call->buffer.plan);
}

const Plan *call_plan(Call *call) {
    /* A graph plans before it allocates, and a size that no memory could hold would overflow. */
    bool ok =
        call_bytes(call) < 0x1p56 && !is_empty(call) && !swapped_fields(call) && try_plan(call);
    return ok ? &call->buffer.plan : NULL;
}

void plan_run(const OpSpec *spec, const Plan *plan, char *const *data, Team *team) {
    team->work = plan->needs.work;
    if (spec->flushes_subnormals) {
        FloatMode mode = float_mode_get();
        float_mode_set(mode | FLUSH_SUBNORMALS);
        spec->run(plan, data, team);
        float_mode_set(mode);
    } else {
        spec->run(plan, data, team);
    }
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
    copy->given = call->given;
    for (int field = 0; field < call->signature->field_count; field++)
        copy->attributes[field] = call->attributes[field];
    FOR_EACH_FIELD (field, call->given | call->signature->results)
        if (BIT(field) & (fields_read(call) | fields_written(call)) ||
            call->signature->spec->fields[field].kind == KIND_SHAPE)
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
__attribute__((noinline)) static bool plan_on_copies(Call *call, FieldSet forced) {
    const Tensor *first =
        &call->tensors[__builtin_ctz(arrays_of(call) & call->signature->operands)];
    uint64_t (*inner_axes)(const Call *) = call->signature->spec->inner_axes;
    Tensor last_resort;
    order_axes(&last_resort, first, inner_axes ? inner_axes(call) : 0);
    for (int attempt = forced ? 0 : 1; attempt <= 2; attempt++) {
        call_free(call->copy);
        if (!(call->copy = call_new(call->signature, call->names)))
            return fail(call, MEMORY_ERROR, "no memory to plan for copies");
        if (!stage(call->copy, call, forced, attempt > 0, attempt < 2 ? first : &last_resort,
                   attempt == 2 && inner_axes)) {
            call->error = call->copy->error;
            return false;
        }
        if (try_plan(call->copy))
            return true;
    }
    return fail(call, VALUE_ERROR, "has no plan for this layout, which is a bug in tensorops");
}

bool call_prepare(Call *call, Needs *needs) {
    *needs = (Needs){0};
    if (is_empty(call))
        return true;
    FieldSet forced = swapped_fields(call) | endangered_inputs(call);
    if ((forced || !try_plan(call)) && !plan_on_copies(call, forced))
        return false;
    *needs = (call->copy ? call->copy : call)->buffer.plan.needs;
    needs->work += call->copy ? 4 * call_bytes(call) : 0;
    return true;
}

void call_run(Call *call, Team *team) {
    if (is_empty(call))
        return;
    Call *runner = call->copy ? call->copy : call;
    FieldSet copied = call->copy ? runner->owned : 0;
    FOR_EACH_FIELD (field, copied & ~call->signature->results)
        tensor_copy(&runner->tensors[field], &call->tensors[field]);
    char *data[MAX_FIELDS] = {0};
    FOR_EACH_FIELD (field, arrays_of(call))
        data[field] = runner->tensors[field].data;
    plan_run(call->signature->spec, &runner->buffer.plan, data, team);
    FOR_EACH_FIELD (field, copied & fields_written(call))
        tensor_copy(&call->tensors[field], &runner->tensors[field]);
}
