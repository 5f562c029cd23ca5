#include "engine/call.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/overlap.h"
#include "runtime/memory.h"

Signature signature_of(const OpSpec *spec) {
    Signature s = {.spec = spec};
    FieldSet *by_role[] = {[ROLE_ATTRIBUTE] = &s.attributes,
                           [ROLE_INPUT] = &s.inputs,
                           [ROLE_STATE] = &s.state,
                           [ROLE_DESTINATION] = &s.destination,
                           [ROLE_RESULT] = &s.results};
    for (const Field *field = spec->fields; field->name; field++) {
        FieldSet bit = BIT(s.field_count++);
        *by_role[field->role] |= bit;
        s.required |= field->flags & REQUIRED ? bit : 0;
        s.defaulted |= field->flags & DEFAULTED ? bit : 0;
        s.scalars |= field->kind == KIND_SCALAR ? bit : 0;
    }
    s.operands = s.inputs | s.state | s.destination;
    for (int field = 0; field < s.field_count; field++)
        s.of_builder.fields[field] = spec->fields[field].name;
    s.of_function = s.of_builder;
    s.of_builder.owner = spec->op_type;
    s.of_function.owner = spec->function;
    for (const Parameter *parameter = spec->parameters; parameter->name; parameter++) {
        s.parameter_count++;
        if (parameter->field != NAME_FIELD)
            s.of_function.fields[parameter->field] = parameter->name;
    }
    return s;
}

Call *call_new(const Signature *signature, const Names *names) {
    Call *call = malloc(sizeof(Call) + signature->field_count * sizeof(Tensor));
    if (!call)
        return NULL;
    call->signature = signature;
    call->names = names;
    call->given = call->inspected = call->torch_operands = call->owned = 0;
    call->copy = NULL;
    return call;
}

void call_free(Call *call) {
    for (Call *copy; call; call = copy) {
        FOR_EACH_FIELD (field, call->owned)
            buffer_release(call->temporaries[field]);
        copy = call->copy;
        free(call);
    }
}

bool fail(Call *call, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(call->error.message, sizeof call->error.message, format, arguments);
    va_end(arguments);
    call->error.kind = kind;
    return false;
}

bool require_float(Call *call, int field) {
    DType dtype = call->tensors[field].dtype;
    return is_float(dtype) ||
           fail(call, TYPE_ERROR,
                "%s has dtype %s, but must be float16, bfloat16, float32 or float64",
                field_name(call, field), DTYPE_NAMES[dtype]);
}

bool require_dtype_of(Call *call, int field, int model) {
    DType dtype = call->tensors[field].dtype, wanted = call->tensors[model].dtype;
    return dtype == wanted ||
           fail(call, TYPE_ERROR, "%s has dtype %s, but must have that of %s, %s",
                field_name(call, field), DTYPE_NAMES[dtype], field_name(call, model),
                DTYPE_NAMES[wanted]);
}

bool require_shape(Call *call, int field, Tensor *shape, const char *source) {
    const Tensor *tensor = &call->tensors[field];
    return tensor_refine(shape, tensor) ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must have that of %s, %s",
                field_name(call, field), shape_text(tensor).text, source, shape_text(shape).text);
}

bool require_broadcast_to(Call *call, int field, const Tensor *shape) {
    const Tensor *tensor = tensor_if_given(call, field);
    if (!tensor || shape->rank == UNKNOWN)
        return true;
    bool fits = tensor->rank <= shape->rank;
    for (int back = 1; fits && back <= tensor->rank; back++) {
        ptrdiff_t own = tensor->shape[tensor->rank - back],
                  wanted = shape->shape[shape->rank - back];
        fits = own == 1 || own == wanted || own == UNKNOWN || wanted == UNKNOWN;
    }
    return fits ||
           fail(call, VALUE_ERROR, "%s has shape %s, which does not broadcast to the input's %s",
                field_name(call, field), shape_text(tensor).text, shape_text(shape).text);
}

bool infer_flag(Call *call, int field, bool value, const char *reason) {
    if (has(call, field) && integer_of(call, field) != value)
        return fail(call, VALUE_ERROR, "%s is %s, but %s makes it %s", field_name(call, field),
                    value ? "False" : "True", reason, value ? "True" : "False");
    set_integer(call, field, value);
    return true;
}

static bool check_axis(Call *call, int field, int64_t axis, int rank) {
    int limit = rank == UNKNOWN ? MAX_RANK : rank;
    if (axis >= -limit && axis < limit)
        return true;
    call->error.axis = axis;
    call->error.rank = limit;
    return fail(call, AXIS_ERROR, "%s", field_name(call, field));
}

bool resolve_axis(Call *call, int field, int rank) {
    int64_t axis = integer_of(call, field);
    if (!check_axis(call, field, axis, rank))
        return false;
    set_integer(call, field, axis < 0 && rank != UNKNOWN ? axis + rank : axis);
    return true;
}

bool resolve_axes(Call *call, int field, int rank) {
    Attribute *axes = &call->attributes[field];
    if (!has(call, field) || axes->count == IS_INT) {
        bool ok = resolve_axis(call, field, rank);
        axes->count = IS_INT;
        return ok;
    }
    for (int index = 0; index < axes->count; index++)
        if (!check_axis(call, field, ints_of(axes)[index], rank))
            return false;
    return rank == UNKNOWN || __builtin_popcountll(axes_of(call, field, rank)) >= axes->count ||
           fail(call, VALUE_ERROR, "%s names an axis twice", field_name(call, field));
}

uint64_t axes_of(const Call *call, int field, int rank) {
    const Attribute *axes = &call->attributes[field];
    if (axes->count == IS_NONE)
        return rank ? UINT64_MAX >> (MAX_RANK - rank) : 0;
    uint64_t set = 0;
    for (int index = 0; index < (axes->count == IS_INT ? 1 : axes->count); index++) {
        int64_t axis = ints_of(axes)[index];
        set |= UINT64_C(1) << (axis < 0 ? axis + rank : axis);
    }
    return set;
}

bool call_make_temporary(Call *call, int field, const Tensor *model) {
    Tensor *tensor = &call->tensors[field];
    tensor->data = tensor_make_dense(tensor, model) ? buffer_acquire(tensor_bytes(tensor)) : NULL;
    if (!tensor->data)
        return fail(call, MEMORY_ERROR, "no memory for a copy of %s, of shape %s",
                    field_name(call, field), shape_text(tensor).text);
    call->temporaries[field] = tensor->data;
    call->owned |= BIT(field);
    return true;
}

bool call_make_converted(Call *call, int field, DType dtype, Tensor *stored) {
    Tensor stated, *converted = &call->tensors[field];
    tensor_assign(&stated, converted);
    tensor_unbroadcast(converted);
    tensor_assign(stored, converted);
    converted->dtype = dtype;
    if (!call_make_temporary(call, field, stored))
        return false;
    for (int axis = 0; axis < stated.rank; axis++) {
        converted->shape[axis] = stated.shape[axis];
        converted->strides[axis] = stated.strides[axis] ? converted->strides[axis] : 0;
    }
    return true;
}

static bool check_scalars(Call *call) {
    FOR_EACH_FIELD (field, call->given & call->signature->scalars) {
        const Tensor *tensor = &call->tensors[field];
        if (tensor->rank > 0)
            return fail(call, VALUE_ERROR, "%s has shape %s, but must be a number or a 0-d array",
                        field_name(call, field), shape_text(tensor).text);
    }
    return true;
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

static bool check_written(Call *call, FieldSet written) {
    FOR_EACH_FIELD (field, written) {
        const Tensor *tensor = &call->tensors[field];
        if (!tensor->writable)
            return fail(call, VALUE_ERROR, "%s is read-only, but is written; pass a writable array",
                        field_name(call, field));
        if (!tensor_size(tensor))
            continue;
        if (!require_disjoint(call, overlap_within(tensor), field, "itself (its elements overlap)"))
            return false;
        FOR_EACH_FIELD (other, written & (BIT(field) - 1))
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
    if (tensor->data)
        tensor_assign(&call->tensors[result], tensor);
    return true;
}

bool call_check(Call *call) {
    const Signature *signature = call->signature;
    if (!check_scalars(call) || !signature->spec->check(call))
        return false;
    FieldSet destination = call->given & signature->destination;
    if (destination &&
        !check_destination(call, __builtin_ctz(destination), __builtin_ctz(signature->results)))
        return false;
    FieldSet written =
        (call->given & signature->state) | (writes_destination(call) ? destination : 0);
    return check_written(call, written) &&
           (!signature->spec->inspect || signature->spec->inspect(call));
}
