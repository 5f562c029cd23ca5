#include "base/loop.h"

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

void pair_begin(PairWalk *walk, const Tensor *tensor, const Tensor *other) {
    loop_build(&walk->loop, tensor, 0, (const Tensor *[]){tensor, other}, 2);
    walk->row = loop_take_inner(&walk->loop);
    walk->rows = walk->row.extent ? loop_size(&walk->loop) : 0;
    walk->left = walk->rows_begun = 0;
    walk->data[0] = tensor->data;
    walk->data[1] = other->data;
}

bool pair_next_row(PairWalk *walk) {
    if (walk->rows_begun == walk->rows)
        return false;
    ptrdiff_t offsets[MAX_STREAMS];
    loop_offsets(&walk->loop, walk->rows_begun++, offsets);
    walk->elements[0] = walk->data[0] + offsets[0];
    walk->elements[1] = walk->data[1] + offsets[1];
    walk->left = walk->row.extent - 1;
    return true;
}
