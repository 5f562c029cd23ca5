#include "ops/bounds.h"

#include <math.h>
#include <string.h>

#include "engine/loop.h"
#include "engine/number.h"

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
    Tensor stored;
    if (!call_make_converted(call, field, dtype, &stored))
        return false;
    PairWalk walk;
    for (pair_begin(&walk, &stored, &call->tensors[field]); pair_next(&walk);)
        if (!convert_bound(call, field, is_upper, number_read(&stored, walk.elements[0]), dtype,
                           walk.elements[1]))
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
