/* TOSA's identity. */
#include "families/movement/rearrange.h"

enum { OUT = FIRST_OWN_FIELD };

static bool check(Call *call) {
    result_like(call, OUTPUT, INPUT1);
    return true;
}

static bool view(const Call *call, Tensor *result, ptrdiff_t *offset) {
    *offset = 0;
    return take_strides(result, &call->tensors[INPUT1]);
}

const OpSpec identity_spec = {
    TOSA_NAMES("identity", "Identity"),
    .doc = "The same elements in the same shape." VIEW_DOC,
    .example = ">>> to.tosa.identity(np.arange(3))\n"
               "array([0, 1, 2])",
    .fields = {REARRANGING_FIELDS, [OUT] = OUT_FIELD},
    .parameters = {{"input1", INPUT1}, OUT_PARAMETER(OUT)},
    .tosa = {"identity", TOSA_DTYPES | DTYPE(I64), TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1})},
    .check = check,
    .view = view,
    .plan = plan_copy_of_view,
    .run = run_copy,
};
