#include "engine/call_plan.h"

#include "engine/check.h"
#include "runtime/float_mode.h"

/* A plan comes before the memory, and a size that none could hold would overflow in it. */
#define MOST_BYTES 0x1p56

enum { WORK_PER_COPIED_BYTE = 4, WORK_PER_PACKED_BYTE = 32 };

/* How the kernel gets a tensor. */
enum { AS_IT_LIES, REORDERED, ALWAYS_COPIED };

typedef struct {
    Call *call;
    CallPlan *plan;
    Planning planning;
    FieldSet written; /* by the kernel: the state and the results */
    FieldSet arrays;  /* all that the kernel takes as tensors */
    uint8_t *uses;    /* by tensor */
} Planner;

static _Atomic uint64_t planned_count;

static bool lay_out_result(Call *call, int field) {
    Tensor *result = &call->tensors[field];
    if (!tensor_is_known(result))
        return fail(call, VALUE_ERROR, "shape is %s, but must be known for it to be read",
                    shape_text(result).text);
    if (!tensor_make_dense(result, result))
        return fail(call, VALUE_ERROR,
                    "the result would have shape %s, which is too large for an array",
                    shape_text(result).text);
    result->writable = true;
    return (double)tensor_bytes(result) < MOST_BYTES ||
           fail(call, MEMORY_ERROR, "no memory for a result of shape %s and dtype %s",
                shape_text(result).text, DTYPE_NAMES[result->dtype]);
}

static bool take_view(Call *call, CallPlan *plan) {
    const OpSpec *spec = call->signature->spec;
    if (!spec->view || !new_results(call->request) ||
        call->tensors[first_field(call->signature->inputs)].swapped)
        return false;
    Tensor view, *result = &call->tensors[first_field(call->signature->results)];
    tensor_assign(&view, result);
    if (!spec->view(call, &view, &plan->view_offset))
        return false;
    tensor_assign(result, &view);
    return true;
}

static bool is_empty(const Planner *p) {
    FOR_EACH_FIELD (field, p->written)
        if (tensor_size(&p->call->tensors[field]))
            return false;
    return true;
}

/* Whether a write could change an input before it is read. */
static bool is_endangered(const Planner *p, const Tensor *read) {
    const Call *call = p->call;
    FOR_EACH_FIELD (field, read->data ? p->plan->exposed : 0) {
        const Tensor *written = &call->tensors[field];
        bool in_step = call->signature->spec->in_place && read->data == written->data &&
                       tensor_same_layout(read, written);
        if (written->data && !in_step && spans_overlap(tensor_span(read), tensor_span(written)))
            return true;
    }
    return false;
}

static bool is_input(const Call *call, int tensor) {
    return declaration_of(call->signature, tensor)->role == ROLE_INPUT;
}

static bool is_packed(const Call *call, int tensor) {
    return is_among(tensor, call->packed);
}

static bool no_memory_for_copy(Call *call, int tensor) {
    return fail(call, MEMORY_ERROR, "no memory for a copy of %s, of shape %s",
                field_name(call, tensor), shape_text(&call->tensors[tensor]).text);
}

/* Copies what no plan can take as it lies, dense in the order of `model`. */
static bool copy_what_must_be(Planner *p, const Tensor *model) {
    Call *call = p->call;
    FOR_EACH_TENSOR (index, call, p->arrays & ~call->packed) {
        const Tensor *tensor = &call->tensors[index];
        if (tensor->swapped || (is_input(call, index) && is_endangered(p, tensor)))
            p->uses[index] = ALWAYS_COPIED;
    }
    FOR_EACH_TENSOR (index, call, p->arrays & ~call->packed)
        if (p->uses[index] && !tensor_make_dense(&call->tensors[index], model))
            return no_memory_for_copy(call, index);
    return true;
}

/* Copies whatever is not dense in the order of `model`, and with `broadcasts`, of its shape. */
static bool copy_to_order(Planner *p, const Tensor *model, bool broadcasts) {
    Call *call = p->call;
    FOR_EACH_TENSOR (index, call, p->arrays) {
        Tensor *tensor = &call->tensors[index], own;
        if (is_packed(call, index) && call->packings[index].bytes)
            continue;
        if (broadcasts && is_input(call, index))
            tensor_broadcast(tensor, model);
        if (!tensor_make_dense(tensor, model))
            return no_memory_for_copy(call, index);
        tensor_from_layout(&own, p->plan->layouts[index], NULL);
        if (p->uses[index] != ALWAYS_COPIED)
            p->uses[index] = tensor_same_layout(&own, tensor) ? AS_IT_LIES : REORDERED;
    }
    return true;
}

static bool try_plan(Call *call) {
    *room_for_plan(call) = (Plan){.target = call->target};
    return call->signature->spec->plan(call, room_for_plan(call));
}

/* Gives `model` strides that put the `inner` axes innermost, and the others in C order. */
static void order_axes(Tensor *model, uint64_t inner) {
    for (int axis = 0; axis < model->rank; axis++)
        model->strides[axis] = (inner >> axis & 1 ? MAX_RANK : 2 * MAX_RANK) - axis;
}

/* Tries ever more copying: only what must be, then all in the first tensor's order, then all in C
 * order. */
static bool plan_kernel(Planner *p) {
    Call *call = p->call;
    const OpSpec *spec = call->signature->spec;
    FieldSet operands = p->arrays & call->signature->operands;
    int first = first_field(operands ? operands : p->arrays);
    Tensor model;
    tensor_assign(&model,
                  BIT(first) == call->signature->list ? list_items(call) : &call->tensors[first]);
    if (!copy_what_must_be(p, &model))
        return false;
    if (try_plan(call))
        return true;
    if (!copy_to_order(p, &model, false))
        return false;
    if (try_plan(call))
        return true;
    order_axes(&model, spec->inner_axes ? spec->inner_axes(call) : 0);
    return copy_to_order(p, &model, spec->inner_axes) &&
           (try_plan(call) ||
            fail(call, VALUE_ERROR, "has no plan for this layout, which is a bug in tensorops"));
}

static bool pack_constant(const Planner *p, Copy *copy) {
    const Transfer *transfer = &copy->transfer;
    char *source = p->call->tensors[copy->tensor].data;
    if (transfer->from->rank || transfer->packing.bytes)
        return (copy->constant =
                    packed_constant(p->planning.packs, transfer, source, p->call->error));
    if (!(copy->constant = arena_take(p->planning.arena, transfer_bytes(transfer))))
        return no_memory_to_plan(p->call->error);
    return transfer_run(transfer, source, copy->constant, p->call->error);
}

static bool add_copy(Planner *p, int index) {
    Call *call = p->call;
    CallPlan *plan = p->plan;
    const Tensor *tensor = &call->tensors[index];
    Copy *copy = &plan->copies[plan->copy_count++];
    *copy = (Copy){index,
                   {is_packed(call, index) ? call->packings[index] : plain_copy(tensor->dtype),
                    plan->layouts[index], layout_new(p->planning.arena, tensor),
                    call->request->names->owner, field_name(call, index)}};
    if (!copy->transfer.to)
        return no_memory_to_plan(call->error);
    double bytes = (double)transfer_bytes(&copy->transfer);
    if (bytes + (double)plan->copy_bytes >= MOST_BYTES)
        return no_memory_for_copy(call, index);
    if (is_among(index, call->constants))
        return pack_constant(p, copy);
    copy->offset = plan->copy_bytes;
    plan->copy_bytes += round_up(transfer_bytes(&copy->transfer), SCRATCH_ALIGNMENT);
    plan->needs.work +=
        bytes * (is_packed(call, index) ? WORK_PER_PACKED_BYTE : WORK_PER_COPIED_BYTE);
    return true;
}

static bool list_copies(Planner *p) {
    int count = 0;
    for (int index = 0; index < TENSOR_COUNT(p->call); index++)
        count += p->uses[index] != AS_IT_LIES;
    if (!(p->plan->copies = ARENA_TAKE(p->planning.arena, Copy, count)))
        return no_memory_to_plan(p->call->error);
    for (int index = 0; index < TENSOR_COUNT(p->call); index++)
        if (p->uses[index] != AS_IT_LIES && !add_copy(p, index))
            return false;
    return true;
}

static bool plan_run(Planner *p) {
    Call *call = p->call;
    CallPlan *plan = p->plan;
    FOR_EACH_FIELD (field, call->packed) {
        p->uses[field] = ALWAYS_COPIED;
        if (!lay_out_packed(&call->tensors[field], &call->packings[field]))
            return no_memory_for_copy(call, field);
    }
    if (!is_empty(p)) {
        if (!plan_kernel(p))
            return false;
        const Plan *made = room_for_plan(call);
        if (!(plan->plan = arena_copy(p->planning.arena, made, made->bytes)))
            return no_memory_to_plan(call->error);
        plan->needs = made->needs;
    }
    if (!list_copies(p))
        return false;
    plan->needs.shared_bytes += plan->copy_bytes;
    return true;
}

static bool keep_layouts(Planner *p) {
    FOR_EACH_TENSOR (
        index, p->call,
        (p->call->given & p->call->signature->operands & ~p->call->request->only_typed) |
            p->written)
        if (!(p->plan->layouts[index] = layout_new(p->planning.arena, &p->call->tensors[index])))
            return no_memory_to_plan(p->call->error);
    return true;
}

static __attribute__((noinline)) const CallPlan *check_and_plan(Call *call, Planning planning) {
    const Signature *signature = call->signature;
    const Request *request = call->request;
    if (!call_check(call))
        return NULL;
    FOR_EACH_FIELD (field, new_results(request))
        if (!lay_out_result(call, field))
            return NULL;
    planned_count++;

    CallPlan *plan = ARENA_TAKE(planning.arena, CallPlan, 1);
    Planner p = {call, plan, planning, (call->given & signature->state) | signature->results};
    p.arrays = (call->given & signature->inputs & ~signature->scalars) | p.written;
    if (!plan ||
        !(plan->layouts = ARENA_TAKE(planning.arena, const Layout *, TENSOR_COUNT(call))) ||
        !(p.uses = ARENA_TAKE(planning.arena, uint8_t, TENSOR_COUNT(call)))) {
        no_memory_to_plan(call->error);
        return NULL;
    }
    plan->signature = signature;
    plan->item_count = call->item_count;
    plan->inputs = array_fields(request) & signature->inputs & ~signature->scalars;
    plan->exposed = exposed_fields(request);
    plan->is_view = planning.may_view && take_view(call, plan);
    return keep_layouts(&p) && (plan->is_view || plan_run(&p)) ? plan : NULL;
}

/* A plan outlasts the caller's floating-point mode, so it does not follow it. */
const CallPlan *call_plan(Call *call, Planning planning) {
    FloatMode mode = float_mode_get();
    float_mode_set(DEFAULT_FLOAT_MODE);
    const CallPlan *plan = check_and_plan(call, planning);
    float_mode_set(mode);
    return plan;
}

uint64_t calls_planned(void) {
    return planned_count;
}
