/* TOSA's slice. */
#include "families/movement/rearrange.h"

enum { START = FIRST_OWN_FIELD, SIZE, OUT };

/* MLIR has a size of -1, for the rest of an axis whose extent the result's type leaves unknown. */
static bool takes_the_rest(const Call *call, int axis) {
    const Attribute *stated = &call->request->attributes[OUTPUT];
    return ints_of(&call->attributes[SIZE])[axis] == -1 && is_strict(call) &&
           axis < stated->count && ints_of(stated)[axis] == UNKNOWN;
}

static bool check(Call *call) {
    const Attribute *start = &call->attributes[START], *size = &call->attributes[SIZE];
    if (!start_from_list(call, START, 1, 0) || !start_from_list(call, SIZE, 1, INT64_MIN))
        return false;
    if (start->count != size->count)
        return fail(call, VALUE_ERROR, "%s has %d entries, but %s has %d", field_name(call, SIZE),
                    size->count, field_name(call, START), start->count);
    Tensor *result = &call->tensors[OUTPUT];
    for (int axis = 0; axis < result->rank; axis++) {
        bool is_known = result->shape[axis] != UNKNOWN, is_rest = takes_the_rest(call, axis);
        ptrdiff_t rest = (is_known ? result->shape[axis] : PTRDIFF_MAX) - ints_of(start)[axis];
        if (!is_rest && ints_of(size)[axis] < is_strict(call))
            return fail(call, VALUE_ERROR, "%s is %s, but each entry must be at least %d",
                        field_name(call, SIZE), list_text(size).text, is_strict(call));
        if ((is_rest ? 0 : ints_of(size)[axis]) > rest)
            return fail(call, VALUE_ERROR,
                        "%s %s and %s %s pass the end of axis %d of %s, of shape %s",
                        field_name(call, START), list_text(start).text, field_name(call, SIZE),
                        list_text(size).text, axis, field_name(call, INPUT1),
                        shape_text(&call->tensors[INPUT1]).text);
        result->shape[axis] = !is_rest ? ints_of(size)[axis] : is_known ? rest : UNKNOWN;
    }
    return true;
}

static bool view(const Call *call, Tensor *result, ptrdiff_t *offset) {
    if (!take_strides(result, &call->tensors[INPUT1]))
        return false;
    *offset = 0;
    for (int axis = 0; axis < result->rank; axis++)
        *offset += ints_of(&call->attributes[START])[axis] * result->strides[axis];
    return true;
}

const OpSpec slice_spec = {
    TOSA_NAMES("slice", "Slice"),
    .doc = "A box of consecutive elements." VIEW_DOC,
    .example = ">>> to.tosa.slice([[1, 2, 3], [4, 5, 6]], start=(1, 1), size=(1, 2))\n"
               "array([[5, 6]])",
    .fields =
        {
            REARRANGING_FIELDS,
            [START] = {"start", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED,
                       .doc = "The first index along each axis."},
            [SIZE] = {"size", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED,
                      .doc =
                          "The result's extents. Only the function takes 0. The builder takes -1, "
                          "for the rest of an axis that output leaves unknown."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT1}, {"start", START}, {"size", SIZE}, OUT_PARAMETER(OUT)},
    .tosa = {"slice", TOSA_DTYPES,
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"start", AS_SHAPE, START},
                            {"size", AS_SHAPE, SIZE})},
    .check = check,
    .view = view,
    .plan = plan_copy_of_view,
    .run = run_copy,
};
