#include "families/movement/rearrange.h"

#include <inttypes.h>
#include <stdio.h>

#include "engine/copy.h"

ShapeText list_text(const Attribute *list) {
    ShapeText listed = {"["};
    size_t used = 1, room = sizeof listed.text, longest_entry = 32;
    int index = 0;
    for (; index < list->count && used + longest_entry < room; index++)
        used += snprintf(listed.text + used, room - used, "%s%" PRId64, index ? ", " : "",
                         ints_of(list)[index]);
    (void)snprintf(listed.text + used, room - used, "%s]", index < list->count ? ", ..." : "");
    return listed;
}

bool start_from_list(Call *call, int field, int per_axis, int64_t lowest) {
    const Attribute *list = &call->attributes[field];
    Tensor *result = result_like(call, OUTPUT, INPUT1);
    tensor_assume_rank(result, list->count / per_axis);
    if (list->count != result->rank * per_axis)
        return fail(call, VALUE_ERROR,
                    "%s is %s, but must have %s for each axis of %s, of shape %s",
                    field_name(call, field), list_text(list).text,
                    per_axis == 1 ? "an entry" : "two entries", field_name(call, INPUT1),
                    shape_text(&call->tensors[INPUT1]).text);
    if (is_strict(call) && !result->rank)
        return fail(call, VALUE_ERROR, "%s has rank 0, but TOSA needs at least 1",
                    field_name(call, INPUT1));
    for (int index = 0; index < list->count; index++)
        if (ints_of(list)[index] < lowest)
            return fail(call, VALUE_ERROR, "%s is %s, but each entry must be at least %" PRId64,
                        field_name(call, field), list_text(list).text, lowest);
    return true;
}

bool fail_too_long(Call *call, int field, int axis) {
    return fail(call, VALUE_ERROR, "%s is %s, which makes axis %d too long for an array",
                field_name(call, field), list_text(&call->attributes[field]).text, axis);
}

bool take_strides(Tensor *result, const Tensor *input) {
    for (int axis = 0; axis < result->rank; axis++)
        result->strides[axis] = input->strides[axis];
    return tensor_size(result);
}

typedef struct {
    Plan plan;
    ptrdiff_t offset;
    CopyPlan copy;
} OffsetCopyPlan;

bool plan_copy(Plan *plan, const Tensor *target, const Tensor *source, ptrdiff_t offset) {
    OffsetCopyPlan *p = (OffsetCopyPlan *)plan;
    p->offset = offset;
    end_plan_in_copy(plan, &p->copy, target, source);
    return true;
}

bool plan_copy_of_view(Call *call, Plan *plan) {
    const Tensor *result = &call->tensors[OUTPUT];
    Tensor seen;
    ptrdiff_t offset;
    tensor_assign(&seen, result);
    return call->signature->spec->view(call, &seen, &offset) &&
           plan_copy(plan, result, &seen, offset);
}

void run_copy(const Plan *plan, char *const *data, const Team *team) {
    const OffsetCopyPlan *p = (const OffsetCopyPlan *)plan;
    copy_run(&p->copy, data[OUTPUT], data[INPUT1] + p->offset, team);
}
