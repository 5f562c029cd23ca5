#include "engine/saved_calls.h"

#include "engine/call_plan.h"

/* Enough for an optimizer's many shapes, and a few megabytes at most. */
static PlanSet sets[128];
#define CALL_PLANS PLAN_CACHE(sets, 256)

enum { HEADER_WORDS = 3 };

static FieldSet keyed_fields(const Request *request) {
    return request->given & ~array_fields(request);
}

size_t request_words(const Request *request) {
    size_t words = HEADER_WORDS;
    FOR_EACH_FIELD (field, keyed_fields(request))
        words += 2 + larger(request->attributes[field].count, 0);
    return words;
}

static void add_request(Key *key, const Request *request) {
    uint64_t *word = key->words + key->length;
    *word++ = (uintptr_t)request->names + request->has_shorthands;
    *word++ = (uint64_t)request->item_count << 32 | request->given;
    *word++ = (uint64_t)request->only_typed << 2 * MAX_FIELDS |
              (uint64_t)request->torch_operands << MAX_FIELDS | request->numbers;
    FOR_EACH_FIELD (field, keyed_fields(request)) {
        const Attribute *attribute = &request->attributes[field];
        *word++ = (uint64_t)attribute->count << 32 | attribute->dtype;
        if (BIT(field) & request->signature->scalars)
            continue;
        for (int index = 0; index < larger(attribute->count, 1); index++)
            *word++ = ints_of(attribute)[index];
    }
    key->length = word - key->words;
}

_Static_assert(3 * MAX_FIELDS <= 64, "three sets of fields must fit in a word");

static const void *plan_request(const void *context, const Layout *layout, Arena *arena,
                                Error *error) {
    const Request *request = context;
    Call *call = call_new(request, error);
    if (!call)
        return NULL;
    FOR_EACH_TENSOR(index, call, array_fields(request)) {
        tensor_from_layout(&call->tensors[index], layout, NULL);
        layout = next_layout(layout);
    }
    /* PyTorch frees a tensor's memory when it is resized or converted, whatever views there are. */
    const CallPlan *plan = call_plan(call, (Planning){arena, .may_view = !request->torch_operands});
    free(call);
    return plan;
}

SavedPlan *saved_call_plan(const Request *request, Key *key, Error *error) {
    add_request(key, request);
    return plan_cache_get(CALL_PLANS, key, plan_request, request, error);
}

void forget_call_plans(void) {
    plan_cache_empty(CALL_PLANS);
}
