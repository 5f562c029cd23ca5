#include "engine/check.h"

#include <string.h>

#include "base/number.h"
#include "base/overlap.h"
#include "engine/rules.h"

static bool check_operand(Call *call, int tensor) {
    const Field *declared = declaration_of(call->signature, tensor);
    if (declared->dtypes && !require_dtypes(call, tensor, declared->dtypes))
        return false;
    return !declared->like || require_dtype_of(call, tensor, first_field(declared->like));
}

static bool check_scalar(Call *call, int field) {
    const Tensor *tensor = &call->tensors[field];
    return tensor->rank <= 0 ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must be a number or a 0-d array",
                field_name(call, field), shape_text(tensor).text);
}

/* A result's dtype is the caller's choice if the table leaves one. */
static bool is_chosen(const Field *result) {
    return !result->like && result->dtypes & (result->dtypes - 1);
}

static bool check_declared(Call *call) {
    const Signature *signature = call->signature;
    FOR_EACH_FIELD (field, call->given & signature->scalars)
        if (!check_scalar(call, field))
            return false;
    FOR_EACH_TENSOR (tensor, call, call->given & signature->operands)
        if (!check_operand(call, tensor))
            return false;
    FOR_EACH_FIELD (field, call->request->given & signature->results)
        if (is_chosen(&signature->spec->fields[field]) && !check_operand(call, field))
            return false;
    return true;
}

static void set_result_dtypes(Call *call) {
    FOR_EACH_FIELD (field, call->signature->results) {
        const Field *declared = &call->signature->spec->fields[field];
        if (declared->like == call->signature->list && declared->like)
            call->tensors[field].dtype = list_items(call)->dtype;
        else if (declared->like)
            call->tensors[field].dtype = call->tensors[first_field(declared->like)].dtype;
        else if (declared->dtypes && !is_chosen(declared))
            call->tensors[field].dtype = (DType)__builtin_ctz(declared->dtypes);
    }
}

static bool require_disjoint(Call *call, Overlap overlap, int field, const char *other_name) {
    if (overlap == NO_MEMORY_TO_TELL)
        return fail(call, MEMORY_ERROR, "no memory to check %s for overlap",
                    field_name(call, field));
    return overlap == DISJOINT ||
           fail(call, VALUE_ERROR,
                "%s is written, so it must not share memory with %s; pass a copy",
                field_name(call, field), other_name);
}

static bool check_written(Call *call) {
    FieldSet written = exposed_fields(call->request);
    FOR_EACH_FIELD (field, written) {
        const Tensor *tensor = &call->tensors[field];
        if (!tensor->writable)
            return fail(call, VALUE_ERROR, "%s is read-only, but is written; pass a writable array",
                        field_name(call, field));
        if (!tensor_size(tensor))
            continue;
        if (!require_disjoint(call, overlap_within(tensor), field, "itself (its elements overlap)"))
            return false;
        FOR_EACH_FIELD (other, tensor->data ? written & (BIT(field) - 1) : 0)
            if (!require_disjoint(call, overlap_between(tensor, &call->tensors[other]), field,
                                  field_name(call, other)))
                return false;
    }
    return true;
}

static bool check_destination(Call *call, int destination, int result) {
    const Tensor *tensor = &call->tensors[destination];
    DType dtype = call->tensors[result].dtype;
    if (tensor->dtype != dtype)
        return fail(call, TYPE_ERROR, "%s has dtype %s, but must have that of the result, %s",
                    field_name(call, destination), DTYPE_NAMES[tensor->dtype], DTYPE_NAMES[dtype]);
    if (!require_shape(call, destination, &call->tensors[result], "the result"))
        return false;
    if (!call->request->only_typed)
        tensor_assign(&call->tensors[result], tensor);
    return true;
}

static bool check_stated_type(Call *call, int field) {
    const Attribute *type = &call->request->attributes[field];
    const char *name = field_name(call, field);
    if (type->count == IS_EMPTY_TYPE_LIST)
        return !new_results(call->request) ||
               fail(call, VALUE_ERROR, "%s must be [type], since the destination is a Value", name);
    Tensor stated, *result = &call->tensors[field];
    tensor_from_type(&stated, type);
    if (stated.dtype != result->dtype)
        return fail(call, TYPE_ERROR, "%s states dtype %s, but the result has %s", name,
                    DTYPE_NAMES[stated.dtype], DTYPE_NAMES[result->dtype]);
    return tensor_refine(result, &stated) ||
           fail(call, VALUE_ERROR, "%s states shape %s, but the result has %s", name,
                shape_text(&stated).text, shape_text(result).text);
}

static bool pack_double(const Packing *packing, const Tensor *from, const Tensor *to,
                        Error *error) {
    (void)packing, (void)error;
    double value = number_read(from, from->data).real;
    memcpy(to->data, &value, sizeof value);
    return true;
}

static void ask_for_packings(Call *call) {
    FOR_EACH_FIELD (field, call->given & call->signature->scalars)
        if (call->tensors[field].dtype != F64 || call->tensors[field].swapped)
            pack_operand(call, field, (Packing){pack_double, .dtype = F64});
    if (call->signature->spec->pack)
        call->signature->spec->pack(call);
}

bool call_expand(Call *call) {
    bool (*expand)(Call *) = call->signature->spec->expand;
    return !call->request->has_shorthands || !expand || expand(call);
}

bool call_check(Call *call) {
    const Signature *signature = call->signature;
    if (!call_expand(call) || !check_declared(call) || !signature->spec->check(call))
        return false;
    set_result_dtypes(call);
    FOR_EACH_FIELD (destination, call->given & signature->destination)
        if (!check_destination(call, destination, first_field(signature->results)))
            return false;
    if (!check_written(call))
        return false;
    FOR_EACH_FIELD (field, call->request->given & signature->results)
        if (!check_stated_type(call, field))
            return false;
    ask_for_packings(call);
    return true;
}
