#include "engine/audit.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/loop.h"

Range range_of_dtype(DType dtype) {
    if (dtype == BOOL)
        return (Range){0, 1};
    return (Range){lowest_of(dtype), dtype == U64 ? INT64_MAX : (int64_t)highest_of(dtype)};
}

Range range_of(const Tensor *tensor) {
    if (!tensor_size(tensor))
        return (Range){0, 0};
    Loop loop;
    loop_build(&loop, tensor, 0, &tensor, 1);
    LoopAxis row = loop_take_inner(&loop);
    bool is_plain = row.strides[0] == size_of(tensor->dtype) && !tensor->swapped;
    RangeKernel *widen = VARIANT_FOR(current_target(), widen_range);
    Range range = {INT64_MAX, INT64_MIN};
    for (ptrdiff_t index = 0, rows = loop_size(&loop); index < rows; index++) {
        ptrdiff_t offsets[MAX_STREAMS];
        loop_offsets(&loop, index, offsets);
        const char *elements = tensor->data + offsets[0];
        ptrdiff_t done = is_plain ? widen(tensor->dtype, elements, row.extent, &range) : 0;
        for (; done < row.extent; done++) {
            int64_t value = (int64_t)integer_bits(tensor, elements + done * row.strides[0]);
            range = (Range){smaller(range.lowest, value), larger(range.highest, value)};
        }
    }
    return range;
}

static bool holds_at_corners(const Call *call, const ElementRule *rule, const Range *ranges) {
    Element elements[MAX_FIELDS];
    FieldSet high = 0; /* goes through the subsets of the inputs */
    do {
        FOR_EACH_FIELD (field, rule->inputs)
            elements[field].integer =
                high & BIT(field) ? ranges[field].highest : ranges[field].lowest;
        if (!rule->holds(call, elements))
            return false;
        high = (high - rule->inputs) & rule->inputs;
    } while (high);
    return true;
}

static int smallest_of(const Call *call, FieldSet fields) {
    int smallest = first_field(fields);
    FOR_EACH_FIELD (field, fields)
        if (tensor_size(&call->tensors[field]) < tensor_size(&call->tensors[smallest]))
            smallest = field;
    return smallest;
}

/* Starts from the dtypes' ranges, and measures one input after another, the smallest first. */
static bool is_proved_by_ranges(const Call *call, const ElementRule *rule) {
    Range ranges[MAX_FIELDS];
    FOR_EACH_FIELD (field, rule->inputs) {
        if (is_float(call->tensors[field].dtype))
            return false;
        ranges[field] = range_of_dtype(call->tensors[field].dtype);
    }
    for (FieldSet unmeasured = rule->inputs; !holds_at_corners(call, rule, ranges);) {
        if (!unmeasured)
            return false;
        int field = smallest_of(call, unmeasured);
        ranges[field] = range_of(&call->tensors[field]);
        unmeasured &= ~BIT(field);
    }
    return true;
}

static const Tensor *result_of(const Call *call) {
    return &call->tensors[first_field(call->signature->results)];
}

/* The element of an input that goes with the result's at a flat index. */
static const char *element_at(const Call *call, int field, ptrdiff_t flat_index) {
    const Tensor *result = result_of(call), *input = &call->tensors[field];
    const char *element = input->data;
    for (int back = 1; back <= smaller(input->rank, result->rank); back++) {
        ptrdiff_t extent = result->shape[result->rank - back];
        if (input->shape[input->rank - back] > 1)
            element += flat_index % extent * input->strides[input->rank - back];
        flat_index /= extent;
    }
    return element;
}

static bool report(Call *call, const ElementRule *rule, ptrdiff_t flat_index) {
    char values[200] = "";
    FOR_EACH_FIELD (field, rule->inputs) {
        Number value = number_read(&call->tensors[field], element_at(call, field, flat_index));
        size_t used = strlen(values);
        (void)snprintf(values + used, sizeof values - used, "%s%s is %s", used ? " and " : "",
                       field_name(call, field), number_text(value).text);
    }
    return unpredictable_at(call, flat_index, rule->text, "%s", values);
}

/* The index of the first element that breaks the rule in a row of the result, or else `count`. */
static ptrdiff_t scan_row(const Call *call, const ElementRule *rule, ptrdiff_t first,
                          ptrdiff_t count) {
    const char *rows[MAX_FIELDS];
    ptrdiff_t strides[MAX_FIELDS];
    FOR_EACH_FIELD (field, rule->inputs) {
        rows[field] = element_at(call, field, first);
        strides[field] = count > 1 ? element_at(call, field, first + 1) - rows[field] : 0;
    }
    for (ptrdiff_t index = 0; index < count; index++) {
        Element elements[MAX_FIELDS];
        FOR_EACH_FIELD (field, rule->inputs) {
            const Tensor *input = &call->tensors[field];
            const char *element = rows[field] + index * strides[field];
            elements[field] = is_float(input->dtype)
                                  ? (Element){.real = number_read(input, element).real}
                                  : (Element){(int64_t)integer_bits(input, element)};
        }
        if (!rule->holds(call, elements))
            return index;
    }
    return count;
}

bool audit_elements(Call *call, const ElementRule *rule) {
    const Tensor *result = result_of(call);
    ptrdiff_t size = tensor_size(result),
              count = result->rank ? result->shape[result->rank - 1] : 1;
    if (!size || (rule->is_convex && is_proved_by_ranges(call, rule)))
        return true;
    for (ptrdiff_t first = 0; first < size; first += count) {
        ptrdiff_t index = scan_row(call, rule, first, count);
        if (index < count)
            return report(call, rule, first + index);
    }
    return true;
}

bool unpredictable_at(Call *call, ptrdiff_t flat_index, const char *text, const char *values, ...) {
    char described[200];
    va_list arguments;
    va_start(arguments, values);
    (void)vsnprintf(described, sizeof described, values, arguments);
    va_end(arguments);
    const Tensor *result = result_of(call);
    Tensor index = {.rank = result->rank};
    for (int axis = result->rank - 1; axis >= 0; axis--) {
        index.shape[axis] = flat_index % larger(result->shape[axis], 1);
        flat_index /= larger(result->shape[axis], 1);
    }
    return error_set(call->error, call->signature->spec->op_type, UNPREDICTABLE_ERROR,
                     "at index %s, %s, but %s", shape_text(&index).text, described, text);
}
