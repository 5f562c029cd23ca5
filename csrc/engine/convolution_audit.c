#include <inttypes.h>
#include <math.h>

#include "engine/audit.h"
#include "engine/convolution.h"

typedef struct {
    Call *call;
    ptrdiff_t terms;
    FindFactors *find;
    int64_t highest;
    const char *rule;
} Sums;

static int64_t integer_at(const Tensor *tensor, ptrdiff_t offset) {
    return (int64_t)integer_bits(tensor, tensor->data + offset);
}

/* The greatest distance from a zero point. */
static double reach_of(Range range, int64_t zero_point) {
    return fmax(fabs((double)range.lowest - (double)zero_point),
                fabs((double)range.highest - (double)zero_point));
}

static double bound_of(const Sums *sums, Range input, Range weight) {
    return (double)sums->terms * reach_of(input, integer_of(sums->call, INPUT_ZP)) *
           reach_of(weight, integer_of(sums->call, WEIGHT_ZP));
}

static bool fits(const Sums *sums, int64_t value) {
    return value >= -sums->highest - 1 && value <= sums->highest;
}

static bool audit_sum(const Sums *sums, const ptrdiff_t *at, ptrdiff_t flat_index, int64_t bias) {
    Call *call = sums->call;
    int64_t sum = 0;
    for (ptrdiff_t term = 0, input, weight; term < sums->terms && fits(sums, sum); term++)
        if (sums->find(call, at, term, &input, &weight))
            sum += (integer_at(&call->tensors[INPUT], input) - integer_of(call, INPUT_ZP)) *
                   (integer_at(&call->tensors[WEIGHT], weight) - integer_of(call, WEIGHT_ZP));
    if (!fits(sums, sum))
        return unpredictable_at(call, flat_index, sums->rule, "the sum reaches %" PRId64, sum);
    return (fits(sums, bias) && fits(sums, sum + bias)) ||
           unpredictable_at(call, flat_index, sums->rule,
                            "the sum is %" PRId64 " and the bias %" PRId64, sum, bias);
}

bool audit_sums(Call *call, ptrdiff_t terms, int channel_axis, FindFactors *find) {
    const Tensor *input = &call->tensors[INPUT], *weight = &call->tensors[WEIGHT];
    const Tensor *result = &call->tensors[OUTPUT], *bias = tensor_if_given(call, BIAS);
    if (is_float(input->dtype) || !tensor_size(result))
        return true;
    Sums sums = input->dtype == I8
                    ? (Sums){call, terms, find, INT32_MAX, "each sum must fit in int32"}
                    : (Sums){call, terms, find, INT64_MAX >> 16, "each sum must fit in int48"};
    double room = (double)sums.highest - (bias ? reach_of(range_of(bias), 0) : 0);
    double bound = bound_of(&sums, range_of_dtype(input->dtype), range_of_dtype(weight->dtype));
    if (terms && bound > room)
        bound = bound_of(&sums, range_of(input), range_of(weight));
    if (bound <= room)
        return true;

    ptrdiff_t at[MAX_RANK] = {0}, count = tensor_size(result);
    ptrdiff_t bias_bytes = bias && bias->shape[0] > 1 ? bias->strides[0] : 0;
    for (ptrdiff_t flat_index = 0; flat_index < count; flat_index++) {
        int64_t added = bias ? integer_at(bias, at[channel_axis] * bias_bytes) : 0;
        if (bound + fabs((double)added) > (double)sums.highest &&
            !audit_sum(&sums, at, flat_index, added))
            return false;
        for (int axis = result->rank - 1; axis >= 0 && ++at[axis] == result->shape[axis]; axis--)
            at[axis] = 0;
    }
    return true;
}
