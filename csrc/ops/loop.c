#include "ops/loop.h"

LoopAxis loop_axis(const Tensor *model, int axis, const Tensor *const *streams, int count) {
    LoopAxis result = {.extent = model->shape[axis]};
    for (int stream = 0; stream < count; stream++) {
        const Tensor *tensor = streams[stream];
        int own_axis = tensor ? axis - (model->rank - tensor->rank) : -1;
        if (own_axis >= 0 && tensor->shape[own_axis] != 1)
            result.strides[stream] = tensor->strides[own_axis];
    }
    return result;
}

static bool continues(const LoopAxis *inner, const LoopAxis *outer, int count) {
    for (int stream = 0; stream < count; stream++)
        if (outer->strides[stream] != inner->strides[stream] * inner->extent)
            return false;
    return true;
}

void loop_build(Loop *loop, const Tensor *model, uint64_t skipped, const Tensor *const *streams,
                int count) {
    int order[MAX_RANK], rank = 0;
    tensor_axis_order(model, order);
    for (int place = model->rank - 1; place >= 0; place--) {
        if (model->shape[order[place]] == 1 || skipped >> order[place] & 1)
            continue;
        loop->axes[rank] = loop_axis(model, order[place], streams, count);
        if (rank && continues(&loop->axes[rank - 1], &loop->axes[rank], count))
            loop->axes[rank - 1].extent *= loop->axes[rank].extent;
        else
            rank++;
    }
    loop->rank = rank;
}

LoopAxis loop_take_inner(Loop *loop) {
    if (!loop->rank)
        return (LoopAxis){.extent = 1};
    LoopAxis inner = loop->axes[0];
    loop->rank--;
    for (int axis = 0; axis < loop->rank; axis++)
        loop->axes[axis] = loop->axes[axis + 1];
    return inner;
}

ptrdiff_t loop_size(const Loop *loop) {
    ptrdiff_t size = 1;
    for (int axis = 0; axis < loop->rank; axis++)
        size *= loop->axes[axis].extent;
    return size;
}

void loop_offsets(const Loop *loop, ptrdiff_t iteration, ptrdiff_t offsets[MAX_STREAMS]) {
    for (int stream = 0; stream < MAX_STREAMS; stream++)
        offsets[stream] = 0;
    for (const LoopAxis *axis = loop->axes; iteration; axis++) {
        ptrdiff_t index = iteration % axis->extent;
        iteration /= axis->extent;
        for (int stream = 0; stream < MAX_STREAMS; stream++)
            offsets[stream] += index * axis->strides[stream];
    }
}

void walk_begin(ElementWalk *walk, const Tensor *tensor) {
    walk->tensor = tensor;
    walk->element = tensor_size(tensor) ? tensor->data : NULL;
    for (int axis = 0; axis < tensor->rank; axis++)
        walk->index[axis] = 0;
}

void walk_next(ElementWalk *walk) {
    const Tensor *tensor = walk->tensor;
    for (int axis = tensor->rank - 1; axis >= 0; axis--) {
        if (++walk->index[axis] < tensor->shape[axis]) {
            walk->element += tensor->strides[axis];
            return;
        }
        walk->element -= (tensor->shape[axis] - 1) * tensor->strides[axis];
        walk->index[axis] = 0;
    }
    walk->element = NULL;
}
