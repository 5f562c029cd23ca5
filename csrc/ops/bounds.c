#include "ops/bounds.h"

#include <math.h>
#include <string.h>

#include "ops/loop.h"
#include "ops/number.h"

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

/* -1 below the dtype's range, 1 above it, else 0. */
static int side_of_range(Number number, DType dtype) {
    uint64_t highest = highest_of(dtype), deepest = -(uint64_t)lowest_of(dtype);
    if (number.is_integer)
        return number.negative ? -(number.magnitude > deepest) : number.magnitude > highest;
    /* The highest of 64 bits rounds up to a double that is already outside. */
    if (number.real > (double)highest || number.real >= (double)highest + 1)
        return 1;
    return -(number.real < (double)lowest_of(dtype));
}

static bool convert_bound(Call *call, int field, bool is_upper, Number number, DType dtype,
                          char *element) {
    if (is_float(dtype)) {
        number_write_float(number, dtype, element);
        return true;
    }
    int side = side_of_range(number, dtype);
    uint64_t bits = number.negative ? -number.magnitude : number.magnitude;
    if (side == (is_upper ? 1 : -1))
        bits = is_upper ? highest_of(dtype) : (uint64_t)lowest_of(dtype);
    else if (side || number.real != floor(number.real))
        return fail(call, VALUE_ERROR,
                    "%s is %s, which %s cannot hold; use a bound that it can, or convert the input",
                    field_name(call, field), number_text(number).text, DTYPE_NAMES[dtype]);
    else if (!number.is_integer)
        bits = number.real < 0 ? (uint64_t)(int64_t)number.real : (uint64_t)number.real;
    memcpy(element, &bits, size_of(dtype));
    return true;
}

static bool convert_scalar(Call *call, int field, bool is_upper, DType dtype) {
    Tensor *tensor = &call->tensors[field];
    Number number = has(call, field) ? number_read(tensor, tensor->data)
                                     : (Number){.real = is_upper ? INFINITY : -INFINITY};
    call->given |= BIT(field);
    tensor->data = (char *)&call->attributes[field];
    tensor->dtype = dtype;
    tensor->rank = 0;
    tensor->swapped = false;
    return convert_bound(call, field, is_upper, number, dtype, tensor->data);
}

static bool convert_array(Call *call, int field, bool is_upper, DType dtype) {
    Tensor original, *converted = &call->tensors[field];
    tensor_assign(&original, converted);
    converted->dtype = dtype;
    if (!call_make_temporary(call, field, &original))
        return false;
    ElementWalk from, to;
    walk_begin(&to, converted);
    for (walk_begin(&from, &original); from.element; walk_next(&from), walk_next(&to))
        if (!convert_bound(call, field, is_upper, number_read(&original, from.element), dtype,
                           to.element))
            return false;
    return true;
}

bool convert_bounds(Call *call, int lower, DType dtype) {
    for (int field = lower; field <= lower + 1; field++) {
        const Tensor *tensor = tensor_if_given(call, field);
        if (tensor && tensor->dtype == dtype)
            continue;
        call->inspected |= tensor ? BIT(field) : 0;
        if (tensor && !tensor->data)
            continue;
        if (!(tensor && tensor->rank ? convert_array : convert_scalar)(call, field, field > lower,
                                                                       dtype))
            return false;
    }
    return true;
}
