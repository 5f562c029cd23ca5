/* TOSA's tile. */
#include "families/movement/rearrange.h"

enum { MULTIPLES = FIRST_OWN_FIELD, OUT };

static bool check(Call *call) {
    if (!start_from_list(call, MULTIPLES, 1, is_strict(call)))
        return false;
    Tensor *result = &call->tensors[OUTPUT];
    for (int axis = 0; axis < result->rank; axis++) {
        ptrdiff_t *extent = &result->shape[axis];
        int64_t multiple = ints_of(&call->attributes[MULTIPLES])[axis];
        if ((*extent != UNKNOWN || !multiple) && __builtin_mul_overflow(*extent, multiple, extent))
            return fail_too_long(call, MULTIPLES, axis);
    }
    return true;
}

/* Without the extents of 1, no array has more axes than a tensor holds. */
static void append_axis(Tensor *tensor, ptrdiff_t extent, ptrdiff_t stride) {
    if (extent == 1)
        return;
    tensor->shape[tensor->rank] = extent;
    tensor->strides[tensor->rank++] = stride;
}

/* Each axis is split in two, and the input is broadcast along the outer one. */
static bool plan(Call *call, Plan *plan) {
    const Tensor *input = &call->tensors[INPUT1], *result = &call->tensors[OUTPUT];
    Tensor target = {.dtype = input->dtype}, source = {.dtype = input->dtype};
    for (int axis = 0; axis < input->rank; axis++) {
        ptrdiff_t extent = input->shape[axis], multiple = result->shape[axis] / extent;
        append_axis(&target, multiple, extent * result->strides[axis]);
        append_axis(&source, multiple, 0);
        append_axis(&target, extent, result->strides[axis]);
        append_axis(&source, extent, input->strides[axis]);
    }
    return plan_copy(plan, &target, &source, 0);
}

const OpSpec tile_spec = {
    TOSA_NAMES("tile", "Tile"),
    .doc = "Repeat a whole array along each axis.",
    .example = ">>> to.tosa.tile([[1, 2]], (2, 2))\n"
               "array([[1, 2, 1, 2],\n"
               "       [1, 2, 1, 2]])",
    .fields =
        {
            REARRANGING_FIELDS,
            [MULTIPLES] = {"multiples", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED,
                           .doc =
                               "The number of copies along each axis. Only the function takes 0."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT1}, {"multiples", MULTIPLES}, OUT_PARAMETER(OUT)},
    .tosa = {"tile", TOSA_DTYPES,
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"multiples", AS_SHAPE, MULTIPLES})},
    .check = check,
    .plan = plan,
    .run = run_copy,
};
