#include "engine/saved_calls.h"

#include "engine/call_plan.h"

/* Enough for an optimizer's many shapes, and a few megabytes at most. */
static PlanSet sets[128];
#define CALL_PLANS PLAN_CACHE(sets, 256)

static bool add_request(Key *key, const Request request) {
    FieldSet keyed = request.given & ~array_fields(&request), scalars = request.signature->scalars;
    uint64_t *word = key_extend(key, 3 + 2 * count_fields(keyed));
    if (!word)
        return false;
    *word++ = (uintptr_t)request.names + request.has_shorthands;
    *word++ = (uint64_t)request.item_count << 32 | request.given;
    *word++ = (uint64_t)request.only_typed << 2 * MAX_FIELDS |
              (uint64_t)request.torch_operands << MAX_FIELDS | request.numbers;
    FieldSet lists = 0;
    FOR_EACH_FIELD (field, keyed) {
        const Attribute *attribute = &request.attributes[field];
        int count = attribute->count;
        lists |= count > 1 ? BIT(field) : 0;
        word[1] = BIT(field) & scalars || count > 1 ? 0 : attribute->integer;
        word[0] = (uint64_t)count << 32 | attribute->dtype;
        word += 2;
    }
    FOR_EACH_FIELD (field, lists) {
        int count = request.attributes[field].count;
        const int64_t *ints = ints_of(&request.attributes[field]);
        if (!(word = key_extend(key, count)))
            return false;
        for (int index = 0; index < count; index++)
            word[index] = ints[index];
    }
    return true;
}

_Static_assert(3 * MAX_FIELDS <= 64, "three sets of fields must fit in a word");

static const void *plan_request(const void *context, const Layout *layout, Arena *arena,
                                Error *error) {
    const Request *request = context;
    Call *call = call_new(request, error);
    if (!call)
        return NULL;
    FOR_EACH_TENSOR (index, call, array_fields(request)) {
        tensor_from_layout(&call->tensors[index], layout, NULL);
        layout = next_layout(layout);
    }
    /* PyTorch frees a tensor's memory when it is resized or converted, whatever views there are. */
    const CallPlan *plan = call_plan(call, (Planning){arena, .may_view = !request->torch_operands});
    free(call);
    return plan;
}

SavedPlan *saved_call_plan(const Request *request, Key *key, Error *error) {
    if (!add_request(key, *request)) {
        no_memory_to_plan(error);
        return NULL;
    }
    return plan_cache_get(CALL_PLANS, key, plan_request, request, error);
}

void forget_call_plans(void) {
    plan_cache_empty(CALL_PLANS);
}
