#include "base/layout.h"

const Layout *layout_new(Arena *arena, const Tensor *tensor) {
    Layout *layout = (Layout *)ARENA_TAKE(arena, uint64_t, layout_words(tensor->rank));
    if (!layout)
        return NULL;
    *layout = (Layout){tensor->rank, tensor->dtype, tensor->swapped, tensor->writable};
    for (int axis = 0; axis < tensor->rank; axis++) {
        layout->axes[axis] = tensor->shape[axis];
        layout->axes[tensor->rank + axis] = tensor->strides[axis];
    }
    return layout;
}

void tensor_from_layout(Tensor *tensor, const Layout *layout, char *data) {
    tensor->data = data;
    tensor->dtype = (DType)layout->dtype;
    tensor->rank = layout->rank;
    tensor->swapped = layout->swapped;
    tensor->writable = layout->writable;
    for (int axis = 0; axis < layout->rank; axis++) {
        tensor->shape[axis] = layout->axes[axis];
        tensor->strides[axis] = layout_strides(layout)[axis];
    }
}

bool layouts_match(const Layout *layout, const Layout *other) {
    return layout->rank == other->rank &&
           size_of((DType)layout->dtype) == size_of((DType)other->dtype) &&
           axes_match(layout->rank, layout->axes, layout_strides(layout), other->axes,
                      layout_strides(other));
}
