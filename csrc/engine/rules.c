#include "engine/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[128];
} DTypesText;

static DTypesText dtypes_text(DTypes dtypes) {
    static const DType order[] = {I8, U8, I16, U16, I32, U32, I64, U64, F16, BF16, F32, F64, BOOL};
    if (dtypes == INTEGERS)
        return (DTypesText){"integers"};
    if (dtypes == (FLOATS | INTEGERS))
        return (DTypesText){"a float or an integer"};
    DTypesText listed = {""};
    for (const DType *dtype = order; dtypes; dtypes &= ~DTYPE(*dtype), dtype++) {
        size_t used = strlen(listed.text);
        if (dtypes & DTYPE(*dtype))
            (void)snprintf(listed.text + used, sizeof listed.text - used, "%s%s",
                           !used                     ? ""
                           : dtypes == DTYPE(*dtype) ? " or "
                                                     : ", ",
                           DTYPE_NAMES[*dtype]);
    }
    return listed;
}

bool require_dtypes(Call *call, int tensor, DTypes dtypes) {
    DType dtype = call->tensors[tensor].dtype;
    const Field *declared = declaration_of(call->signature, tensor);
    return dtypes & DTYPE(dtype) ||
           fail(call, TYPE_ERROR, "%s %s %s, but must be %s", field_name(call, tensor),
                declared->role == ROLE_RESULT ? "is" : "has dtype", DTYPE_NAMES[dtype],
                declared->advice ? declared->advice : dtypes_text(dtypes).text);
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

bool require_zero_point(Call *call, int field, int operand) {
    int64_t value = integer_of(call, field);
    DType dtype = call->tensors[operand].dtype;
    if (dtype != I8 && value)
        return fail(call, VALUE_ERROR, "%s is %" PRId64 ", but must be 0, since %s is %s, not int8",
                    field_name(call, field), value, field_name(call, operand), DTYPE_NAMES[dtype]);
    return (value >= INT8_MIN && value <= INT8_MAX) ||
           fail(call, VALUE_ERROR, "%s is %" PRId64 ", which is outside the range of int8",
                field_name(call, field), value);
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
    call->error->axis = axis;
    call->error->rank = limit;
    return fail(call, AXIS_ERROR, "%s", field_name(call, field));
}

bool resolve_axis(Call *call, int field, int rank) {
    int64_t axis = integer_of(call, field);
    if (!check_axis(call, field, axis, rank))
        return false;
    set_integer(call, field, axis < 0 && rank != UNKNOWN ? axis + rank : axis);
    return true;
}

bool resolve_tosa_axis(Call *call, int field, int rank) {
    if (is_strict(call) && integer_of(call, field) < 0)
        return fail(call, VALUE_ERROR, "%s is %" PRId64 ", but TOSA counts axes from 0",
                    field_name(call, field), integer_of(call, field));
    return resolve_axis(call, field, rank);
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

bool broadcast_with(Call *call, int field, Tensor *result) {
    if (!has(call, field) || call->tensors[field].rank == 0)
        return true;
    Tensor before;
    tensor_assign(&before, result);
    return tensor_broadcast(result, &call->tensors[field]) ||
           fail(call, VALUE_ERROR, "%s has shape %s, which does not broadcast with %s",
                field_name(call, field), shape_text(&call->tensors[field]).text,
                shape_text(&before).text);
}
