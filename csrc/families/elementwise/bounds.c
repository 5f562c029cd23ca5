#include "families/elementwise/bounds.h"

#include <math.h>
#include <string.h>

#include "base/loop.h"
#include "base/number.h"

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

static bool convert_bound(bool is_upper, Number number, DType dtype, char *element, Error *error) {
    if (is_float(dtype)) {
        number_write_float(number, dtype, element);
        return true;
    }
    int side = side_of_range(number, dtype);
    uint64_t bits = number.negative ? -number.magnitude : number.magnitude;
    if (side == (is_upper ? 1 : -1))
        bits = is_upper ? highest_of(dtype) : (uint64_t)lowest_of(dtype);
    else if (side || number.real != floor(number.real))
        return refuse_value(
            error, "is %s, which %s cannot hold; use a bound that it can, or convert the input",
            number_text(number).text, DTYPE_NAMES[dtype]);
    else if (!number.is_integer)
        bits = number.real < 0 ? (uint64_t)(int64_t)number.real : (uint64_t)number.real;
    memcpy(element, &bits, size_of(dtype));
    return true;
}

static bool pack_bound(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    PairWalk walk;
    for (pair_begin(&walk, to, from); pair_next(&walk);)
        if (!convert_bound(packing->parameters[0], number_read(from, walk.elements[1]), to->dtype,
                           walk.elements[0], error))
            return false;
    return true;
}

void pack_bounds(Call *call, int lower, DType dtype) {
    for (int field = lower; field <= lower + 1; field++) {
        bool is_upper = field > lower;
        if (!has(call, field))
            set_number(call, field, is_upper ? INFINITY : -INFINITY);
        else if (call->tensors[field].dtype == dtype)
            continue;
        pack_operand(call, field,
                     (Packing){pack_bound, 0, {is_upper}, dtype, .may_refuse = !is_float(dtype)});
    }
}
