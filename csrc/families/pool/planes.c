#include "families/pool/planes.h"

enum { MAX_MERGED_WINDOW = 4096 }; /* cells; a longer run would lose accuracy to its own length */

ptrdiff_t find_planes(Window *w, Loop *loop, const Tensor *unpooled, const Tensor *pooled,
                      WindowShape shape, bool swapped) {
    int y = shape.height_axis + swapped, x = shape.height_axis + !swapped;
    w->dtype = unpooled->dtype;
    w->y = shape.axes[swapped];
    w->x = shape.axes[!swapped];
    w->input_row_stride = unpooled->strides[y];
    w->output_row_stride = pooled->strides[y];

    ptrdiff_t size = size_of(w->dtype);
    loop_build(loop, unpooled, UINT64_C(3) << shape.height_axis,
               (const Tensor *[]){unpooled, pooled}, 2);
    const ptrdiff_t *inner = loop->axes[0].strides;
    bool has_channels = loop->rank && inner[UNPOOLED] == size && inner[POOLED] == size;
    w->channels = has_channels ? loop_take_inner(loop).extent : 1;
    LoopAxis planes = loop_take_inner(loop);
    w->input_plane_stride = planes.strides[UNPOOLED];
    w->output_plane_stride = planes.strides[POOLED];
    w->input_pixel_stride = w->x.size == 1 ? w->channels * size : unpooled->strides[x];
    bool contiguous = w->x.outputs == 1 || pooled->strides[x] == w->channels * size;
    return contiguous ? planes.extent : 0;
}

static bool is_whole(const WindowAxis *axis) {
    return axis->outputs == 1 && window_of(axis, 0).count == axis->size;
}

ptrdiff_t flatten_global_windows(Window *w, ptrdiff_t planes) {
    ptrdiff_t pixel_bytes = w->channels * size_of(w->dtype), cells = w->y.size * w->x.size;
    if (!has_dense_rows(w) || !is_whole(&w->y) || !is_whole(&w->x) || cells > MAX_MERGED_WINDOW ||
        w->input_row_stride != w->x.size * pixel_bytes)
        return planes;
    bool adjacent =
        w->input_plane_stride == cells * pixel_bytes && w->output_plane_stride == pixel_bytes;
    ptrdiff_t merged = adjacent ? planes : 1;
    w->y = (WindowAxis){1, 1, 1, 1, 0};
    w->x = (WindowAxis){merged * cells, merged, cells, cells, 0};
    return adjacent ? 1 : planes;
}
