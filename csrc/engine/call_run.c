#include "engine/call_run.h"

#include <stdlib.h>

#include "engine/check.h"

static bool has_overlap(const CallPlan *plan, char *const *data) {
    FOR_EACH_FIELD (field, plan->exposed) {
        const Layout *written = plan->layouts[field];
        Span span = layout_span(written, data[field]);
        FOR_EACH_TENSOR (other, plan, plan->inputs | (plan->exposed & (BIT(field) - 1))) {
            if (!spans_overlap(span, layout_span(plan->layouts[other], data[other])))
                continue;
            bool in_step = plan->signature->spec->in_place && data[other] == data[field] &&
                           declaration_of(plan->signature, other)->role == ROLE_INPUT &&
                           layouts_match(written, plan->layouts[other]);
            if (!in_step)
                return true;
        }
    }
    return false;
}

static Call *call_with_data(const CallPlan *plan, const Request *request, char *const *data,
                            Error *error) {
    Call *call = call_new(request, error);
    FOR_EACH_TENSOR (index, request, call ? array_fields(request) : 0)
        tensor_from_layout(&call->tensors[index], plan->layouts[index], data[index]);
    return call;
}

const CallPlan *plan_for_memory(const CallPlan *plan, const Request *request, char *const *data,
                                Arena *arena, Error *error) {
    if (!has_overlap(plan, data))
        return plan;
    Call *call = call_with_data(plan, request, data, error);
    plan = call ? call_plan(call, (Planning){arena}) : NULL;
    free(call);
    return plan;
}

bool call_audit(const CallPlan *plan, const Request *request, char *const *data, Error *error) {
    bool (*audit)(Call *) = plan->signature->spec->audit;
    if (!audit)
        return true;
    Call *call = call_with_data(plan, request, data, error);
    bool ok = call && call_check(call) && audit(call);
    free(call);
    return ok;
}

static void copy_back(const Copy *copy, char *from, char *to, Error *error) {
    Transfer back = {copy->transfer.packing, copy->transfer.to, copy->transfer.from};
    transfer_run(&back, from, to, error);
}

static bool is_written(const CallPlan *plan, const Copy *copy) {
    return declaration_of(plan->signature, copy->tensor)->role != ROLE_INPUT;
}

static void run_kernel(const CallPlan *plan, char *const *data, const Workspace *workspace) {
    Needs needs = plan->plan->needs;
    needs.shared_bytes += plan->copy_bytes;
    Team team;
    team_open(&team, &needs, workspace->threads, workspace->scratch);
    team.shared += plan->copy_bytes;
    plan->signature->spec->run(plan->plan, data, &team);
}

bool call_run(const CallPlan *plan, char **data, const Workspace *workspace, Error *error) {
    const Signature *signature = plan->signature;
    FOR_EACH_FIELD (destination, plan->exposed & signature->destination)
        data[first_field(signature->results)] = data[destination];

    char *originals[MAX_FIELDS];
    const Copy *end = plan->copies + plan->copy_count;
    for (const Copy *copy = plan->copies; copy < end; copy++) {
        char *memory = copy->constant;
        if (!memory) {
            memory = workspace->scratch + copy->offset;
            bool is_read = declaration_of(signature, copy->tensor)->role != ROLE_RESULT;
            if (is_read && !transfer_run(&copy->transfer, data[copy->tensor], memory, error))
                return false;
            if (is_written(plan, copy))
                originals[copy->tensor] = data[copy->tensor];
        }
        data[copy->tensor] = memory;
    }
    if (plan->plan)
        run_kernel(plan, data, workspace);
    for (const Copy *copy = plan->copies; plan->copy_bytes && copy < end; copy++)
        if (is_written(plan, copy))
            copy_back(copy, data[copy->tensor], originals[copy->tensor], error);
    return true;
}
