/* TOSA's reshape. */
#include <inttypes.h>

#include "families/movement/rearrange.h"

enum { SHAPE = FIRST_OWN_FIELD, OUT };
enum { LEFT_OPEN = -1 };

static bool expand(Call *call) {
    Attribute *shape = &call->attributes[SHAPE];
    shape->count = shape->count == IS_INT ? 1 : shape->count;
    return true;
}

/* Of the extents that are known; -1 if it overflows. */
static ptrdiff_t known_size(const Tensor *tensor) {
    ptrdiff_t size = 1;
    bool overflows = false;
    for (int axis = 0; axis < tensor->rank; axis++) {
        if (tensor->shape[axis] == 0)
            return 0;
        overflows |= tensor->shape[axis] != UNKNOWN &&
                     __builtin_mul_overflow(size, tensor->shape[axis], &size);
    }
    return overflows ? -1 : size;
}

/* Sets `*open` to the axis whose extent is left open, if there is one. */
static bool read_shape(Call *call, Tensor *result, int *open) {
    const Attribute *shape = &call->attributes[SHAPE];
    for (int axis = 0; axis < shape->count; axis++) {
        int64_t extent = ints_of(shape)[axis];
        if (extent < LEFT_OPEN || (extent == LEFT_OPEN && *open >= 0))
            return fail(call, VALUE_ERROR,
                        "%s has the entry %" PRId64
                        ", but each must be at least 0, and only one may be -1",
                        field_name(call, SHAPE), extent);
        *open = extent == LEFT_OPEN ? axis : *open;
    }
    tensor_from_type(result, shape);
    return true;
}

static bool check(Call *call) {
    const Tensor *input = &call->tensors[INPUT1];
    Tensor *result = &call->tensors[OUTPUT];
    int open = -1;
    if (!read_shape(call, result, &open))
        return false;
    ptrdiff_t size = known_size(input), stated = known_size(result);
    bool fits = size >= 0 && stated >= 0 && (open < 0 || stated > 0);
    if (fits && tensor_is_known(input))
        fits = open < 0 ? size == stated : size % stated == 0;
    else if (fits && open < 0)
        fits = size ? stated % size == 0 : stated == 0;
    if (!fits)
        return fail(call, VALUE_ERROR, "%s has shape %s, whose elements cannot fill the %s %s",
                    field_name(call, INPUT1), shape_text(input).text, field_name(call, SHAPE),
                    list_text(&call->attributes[SHAPE]).text);
    if (open >= 0 && tensor_is_known(input))
        result->shape[open] = size / stated;
    return true;
}

/* Gives `view` the strides with which it visits the elements of `base` in C order. An axis of the
 * view may span several of the base's only if those follow each other in memory. */
static bool find_strides(Tensor *view, const Tensor *base) {
    int next = base->rank;
    ptrdiff_t left = 1, stride = size_of(base->dtype);
    for (int axis = view->rank; axis-- > 0;) {
        while (left % view->shape[axis]) {
            next--;
            if (left == 1)
                stride = base->strides[next];
            else if (base->shape[next] > 1 && base->strides[next] != stride * left)
                return false;
            left *= base->shape[next];
        }
        view->strides[axis] = stride;
        stride *= view->shape[axis];
        left /= view->shape[axis];
    }
    return true;
}

static bool view(const Call *call, Tensor *result, ptrdiff_t *offset) {
    *offset = 0;
    return tensor_size(result) && find_strides(result, &call->tensors[INPUT1]);
}

/* Failing a view of the input, the result is seen in the input's shape. */
static bool plan(Call *call, Plan *plan) {
    if (plan_copy_of_view(call, plan))
        return true;
    const Tensor *input = &call->tensors[INPUT1];
    Tensor seen;
    tensor_assign(&seen, input);
    return find_strides(&seen, &call->tensors[OUTPUT]) && plan_copy(plan, &seen, input, 0);
}

const OpSpec reshape_spec = {
    TOSA_NAMES("reshape", "Reshape"),
    .doc = "The same elements, in C order, in another shape." VIEW_DOC,
    .example = ">>> to.tosa.reshape(np.arange(6), (2, -1))\n"
               "array([[0, 1, 2],\n"
               "       [3, 4, 5]])",
    .fields =
        {
            REARRANGING_FIELDS,
            [SHAPE] = {"shape", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED,
                       .doc = "The new extents. One may be -1, for whatever the others leave. The "
                              "function also takes an int."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT1}, {"shape", SHAPE, NULL, SHORTHAND}, OUT_PARAMETER(OUT)},
    .tosa = {"reshape", TOSA_DTYPES,
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"shape", AS_SHAPE, SHAPE})},
    .expand = expand,
    .check = check,
    .view = view,
    .plan = plan,
    .run = run_copy,
};
