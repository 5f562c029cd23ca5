#include "python/calls/build.h"

#include "engine/check.h"
#include "engine/packing.h"
#include "python/arrays/arrays.h"
#include "python/calls/held.h"
#include "python/records/types.h"

static int bind_tensors(Call *call, const Arguments *arguments, const Held *held) {
    FOR_EACH_TENSOR (index, call, array_fields(call->request)) {
        if (!held->arrays[index])
            tensor_from_type(&call->tensors[index], type_of_value(operand_at(arguments, index)));
        else if (tensor_from_array(&call->tensors[index], held->arrays[index],
                                   subject_of(arguments, index)) < 0)
            return -1;
    }
    return 0;
}

/* Makes the expanded shorthands part of what the arguments state. */
static void adopt_expansions(Arguments *arguments, const Call *call) {
    Request *request = &arguments->request;
    FOR_EACH_FIELD (field, call->given & call->signature->attributes) {
        if (!(request->given & BIT(field)))
            arguments->objects[field] = NULL;
        request->attributes[field] = call->attributes[field];
        request->given |= BIT(field);
    }
    request->has_shorthands = false;
}

static int resolve(Operation *operation, const Call *call) {
    const Request *request = call->request;
    FOR_EACH_FIELD (field,
                    (call->given & call->signature->attributes) | call->signature->defaulted) {
        operation->resolved[field] = has(call, field)
                                         ? call->attributes[field]
                                         : (Attribute){.integer = integer_of(call, field)};
        if (call->signature->spec->fields[field].kind != KIND_AXES ||
            operation->resolved[field].count != IS_NONE)
            operation->attributes |= BIT(field);
    }
    FOR_EACH_FIELD (field, call->signature->results) {
        bool is_stated =
            request->given & BIT(field) && request->attributes[field].count != IS_EMPTY_TYPE_LIST;
        if (!new_results(request) && !is_stated)
            continue;
        if (type_from_tensor(&operation->resolved[field], &call->tensors[field],
                             &operation->keepers[field]) < 0)
            return -1;
        operation->results |= BIT(field);
    }
    return 0;
}

static int check_call(Operation *operation, Call *call, const Held *held) {
    if (bind_tensors(call, &operation->arguments, held) < 0)
        return -1;
    if (!call_expand(call))
        return raise_error(call->error);
    adopt_expansions(&operation->arguments, call);
    return call_check(call) && call_check_values(call) ? resolve(operation, call)
                                                       : raise_error(call->error);
}

int operation_check(Operation *operation) {
    Held held;
    Error error;
    int status = hold_operands(&held, &operation->arguments);
    if (status == 0) {
        Call *call = call_new(&operation->arguments.request, &error);
        status = call ? check_call(operation, call, &held) : raise_error(&error);
        free(call);
    }
    held_close(&held);
    return status;
}
