/* TOSA's reverse. */
#include "families/movement/rearrange.h"

enum { AXIS = FIRST_OWN_FIELD, OUT };

static bool check(Call *call) {
    return resolve_tosa_axis(call, AXIS, result_like(call, OUTPUT, INPUT1)->rank);
}

static bool view(const Call *call, Tensor *result, ptrdiff_t *offset) {
    int64_t axis = integer_of(call, AXIS);
    if (!take_strides(result, &call->tensors[INPUT1]))
        return false;
    *offset = (result->shape[axis] - 1) * result->strides[axis];
    if (*offset)
        result->strides[axis] = -result->strides[axis];
    return true;
}

const OpSpec reverse_spec = {
    TOSA_NAMES("reverse", "Reverse"),
    .doc = "Reverse the order of the elements along an axis." VIEW_DOC,
    .example = ">>> to.tosa.reverse([[1, 2, 3]], 1)\n"
               "array([[3, 2, 1]])",
    .fields =
        {
            REARRANGING_FIELDS,
            [AXIS] = {"axis", ROLE_ATTRIBUTE, KIND_INT, REQUIRED,
                      .doc = "The axis to reverse. The function also counts from the end."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT1}, {"axis", AXIS}, OUT_PARAMETER(OUT)},
    .tosa = {"reverse", TOSA_DTYPES,
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"axis", AS_INT32, AXIS})},
    .check = check,
    .view = view,
    .plan = plan_copy_of_view,
    .run = run_copy,
};
