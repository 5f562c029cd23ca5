#include "base/tensor.h"

#include <stdio.h>
#include <stdlib.h>

const char *const DTYPE_NAMES[DTYPE_COUNT] = {
    "float16", "bfloat16", "float32", "float64", "int8",   "int16", "int32",
    "int64",   "uint8",    "uint16",  "uint32",  "uint64", "bool",
};

void tensor_assume_rank(Tensor *tensor, int rank) {
    if (tensor->rank != UNKNOWN)
        return;
    tensor->rank = rank;
    for (int axis = 0; axis < rank; axis++) {
        tensor->shape[axis] = UNKNOWN;
        tensor->strides[axis] = 0;
    }
}

void tensor_unbroadcast(Tensor *tensor) {
    for (int axis = 0; axis < tensor->rank; axis++)
        if (!tensor->strides[axis])
            tensor->shape[axis] = smaller(tensor->shape[axis], 1);
}

void tensor_drop_axis(Tensor *tensor, int axis) {
    if (tensor->rank == UNKNOWN)
        return;
    for (tensor->rank--; axis < tensor->rank; axis++) {
        tensor->shape[axis] = tensor->shape[axis + 1];
        tensor->strides[axis] = tensor->strides[axis + 1];
    }
}

bool tensor_refine(Tensor *tensor, const Tensor *other) {
    if (other->rank == UNKNOWN)
        return true;
    tensor_assume_rank(tensor, other->rank);
    if (tensor->rank != other->rank)
        return false;
    bool gains = false;
    for (int axis = 0; axis < tensor->rank; axis++) {
        ptrdiff_t ours = tensor->shape[axis], theirs = other->shape[axis];
        if (ours != theirs && ours != UNKNOWN && theirs != UNKNOWN)
            return false;
        gains |= ours == UNKNOWN;
    }
    for (int axis = 0; gains && axis < tensor->rank; axis++)
        tensor->shape[axis] = larger(tensor->shape[axis], other->shape[axis]);
    return true;
}

bool tensor_broadcast(Tensor *tensor, const Tensor *other) {
    if (tensor->rank == UNKNOWN || other->rank == UNKNOWN) {
        tensor->rank = UNKNOWN;
        return true;
    }
    int added = other->rank - tensor->rank;
    if (added > 0) {
        tensor->rank = other->rank;
        for (int axis = tensor->rank - 1; axis >= 0; axis--) {
            tensor->shape[axis] = axis < added ? 1 : tensor->shape[axis - added];
            tensor->strides[axis] = axis < added ? 0 : tensor->strides[axis - added];
        }
    }
    for (int back = 1; back <= other->rank; back++) {
        ptrdiff_t *ours = &tensor->shape[tensor->rank - back];
        ptrdiff_t theirs = other->shape[other->rank - back];
        if (*ours == 1) {
            *ours = theirs;
            tensor->strides[tensor->rank - back] = 0;
        } else if (*ours == UNKNOWN && theirs != 1) {
            *ours = theirs;
        } else if (theirs != 1 && theirs != UNKNOWN && theirs != *ours) {
            return false;
        }
    }
    return true;
}

void tensor_axis_order(const Tensor *tensor, int *order) {
    /* An insertion sort among the places of the axes that have a say. */
    int places[MAX_RANK], count = 0;
    for (int axis = 0; axis < tensor->rank; axis++) {
        ptrdiff_t stride = labs(tensor->strides[axis]);
        order[axis] = axis;
        if (tensor->shape[axis] == 1 || stride == 0)
            continue;
        int slot = count++;
        places[slot] = axis;
        for (; slot > 0 && labs(tensor->strides[order[places[slot - 1]]]) < stride; slot--)
            order[places[slot]] = order[places[slot - 1]];
        order[places[slot]] = axis;
    }
}

bool tensor_make_dense(Tensor *tensor, const Tensor *model) {
    int order[MAX_RANK];
    bool ordered = model && model->rank == tensor->rank && tensor->rank > 1;
    if (ordered)
        tensor_axis_order(model, order);
    ptrdiff_t stride = size_of(tensor->dtype);
    for (int place = tensor->rank - 1; place >= 0; place--) {
        int axis = ordered ? order[place] : place;
        tensor->strides[axis] = stride;
        if (__builtin_mul_overflow(stride, larger(tensor->shape[axis], 1), &stride))
            return false;
    }
    tensor->swapped = false;
    return true;
}

bool tensor_is_known(const Tensor *tensor) {
    for (int axis = 0; axis < tensor->rank; axis++)
        if (tensor->shape[axis] == UNKNOWN)
            return false;
    return tensor->rank != UNKNOWN;
}

ShapeText shape_text(const Tensor *tensor) {
    if (tensor->rank == UNKNOWN)
        return (ShapeText){"None"};
    ShapeText shape = {"("};
    size_t used = 1, room = sizeof shape.text, longest_item = 32;
    int axis = 0;
    for (; axis < tensor->rank && used + longest_item < room; axis++)
        used += snprintf(shape.text + used, room - used,
                         tensor->shape[axis] == UNKNOWN ? "%sNone" : "%s%td", axis ? ", " : "",
                         tensor->shape[axis]);
    (void)snprintf(shape.text + used, room - used, "%s)",
                   axis < tensor->rank ? ", ..."
                   : tensor->rank == 1 ? ","
                                       : "");
    return shape;
}
