#include "engine/call.h"

#include <stdlib.h>

static void point_to_number(Call *call, int field) {
    Tensor *tensor = &call->tensors[field];
    tensor->data = (char *)&call->attributes[field];
    tensor->dtype = call->attributes[field].dtype;
    tensor->rank = 0;
    tensor->swapped = tensor->writable = false;
    call->constants |= BIT(field) & ~call->signature->scalars;
}

Call *call_new(const Request *request, Error *error) {
    const Signature *signature = request->signature;
    Call *call = malloc(sizeof(Call) + TENSOR_COUNT(request) * sizeof(Tensor) + MAX_PLAN_BYTES +
                        (size_t)request->item_count * PLAN_BYTES_PER_ITEM);
    if (!call) {
        no_memory_to_plan(error);
        return NULL;
    }
    call->request = request;
    call->signature = signature;
    call->target = current_target();
    call->error = error;
    call->item_count = request->item_count;
    call->given = request->given & ~signature->results;
    call->constants = call->packed = 0;
    FOR_EACH_FIELD (field, request->given & ~array_fields(request)) {
        Kind kind = signature->spec->fields[field].kind;
        call->attributes[field] = request->attributes[field];
        if (BIT(field) & request->numbers)
            point_to_number(call, field);
        else if (BIT(field) & ~signature->attributes || kind == KIND_SHAPE || kind == KIND_ARRAY)
            tensor_from_type(&call->tensors[field], &request->attributes[field]);
    }
    return call;
}

void set_number(Call *call, int field, double value) {
    call->attributes[field] = (Attribute){.real = value, .dtype = F64};
    call->given |= BIT(field);
    point_to_number(call, field);
}
