/* TOSA's transpose. */
#include "families/movement/rearrange.h"

enum { PERMS = FIRST_OWN_FIELD, OUT };

static int source_axis(const Call *call, int axis) {
    const Attribute *perms = &call->attributes[PERMS];
    return (int)(ints_of(perms)[axis] + perms->count) % perms->count;
}

static bool check(Call *call) {
    const Attribute *perms = &call->attributes[PERMS];
    if (!start_from_list(call, PERMS, 1, is_strict(call) ? 0 : -perms->count))
        return false;
    Tensor *result = &call->tensors[OUTPUT];
    uint64_t taken = 0;
    for (int axis = 0; axis < result->rank; axis++) {
        if (ints_of(perms)[axis] >= result->rank || taken >> source_axis(call, axis) & 1)
            return fail(call, VALUE_ERROR, "%s is %s, but must name each axis from 0 to %d once",
                        field_name(call, PERMS), list_text(perms).text, result->rank - 1);
        taken |= UINT64_C(1) << source_axis(call, axis);
        result->shape[axis] = extent_of(&call->tensors[INPUT1], source_axis(call, axis));
        result->strides[axis] = 0; /* a copy is in C order */
    }
    return true;
}

static bool view(const Call *call, Tensor *result, ptrdiff_t *offset) {
    *offset = 0;
    for (int axis = 0; axis < result->rank; axis++)
        result->strides[axis] = call->tensors[INPUT1].strides[source_axis(call, axis)];
    return tensor_size(result);
}

const OpSpec transpose_spec = {
    TOSA_NAMES("transpose", "Transpose"),
    .doc = "Put the axes in another order." VIEW_DOC,
    .example = ">>> to.tosa.transpose([[1, 2, 3], [4, 5, 6]], (1, 0))\n"
               "array([[1, 4],\n"
               "       [2, 5],\n"
               "       [3, 6]])",
    .fields =
        {
            REARRANGING_FIELDS,
            [PERMS] = {"perms", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED,
                       .doc = "For each axis of the result, that of the input. The function also "
                              "counts from the end."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT1}, {"perms", PERMS}, OUT_PARAMETER(OUT)},
    .tosa = {"transpose", TOSA_DTYPES,
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"perms", AS_INT32_LIST, PERMS})},
    .check = check,
    .view = view,
    .plan = plan_copy_of_view,
    .run = run_copy,
};
