#include "families/product/operands.h"

#include <string.h>

#include "engine/copy.h"

enum { MAX_LANES = 16, MAX_DEPTH_AXES = IMAGE_AXES + 1, BUFFER_DEPTH = 4 * CACHE_LINE_BYTES };

/* A broadcast operand can be larger than any memory, for which the engine has an error. */
#define TOO_MANY_BYTES (PTRDIFF_MAX / 2)

/* A Packing's parameters. */
typedef struct {
    const ProductKernel *kernel;
    ZeroPoints zero_points;
    int64_t channel_axis;
} WeightFormat;

_Static_assert(sizeof(WeightFormat) <= sizeof((Packing){0}.parameters), "it is kept there");

/* A column's weights, with the fastest axis first, and axes joined where they can be. */
typedef struct {
    int rank;
    ptrdiff_t depth, shape[MAX_DEPTH_AXES], strides[MAX_DEPTH_AXES];
} Column;

static void add_axis(Column *column, const Tensor *weight, int axis) {
    ptrdiff_t extent = weight->shape[axis], stride = weight->strides[axis];
    int last = column->rank - 1;
    column->depth *= extent;
    if (extent == 1)
        return;
    if (last >= 0 && stride == column->shape[last] * column->strides[last]) {
        column->shape[last] *= extent;
        return;
    }
    column->shape[column->rank] = extent;
    column->strides[column->rank++] = stride;
}

static Column column_of(const Tensor *weight, int channel_axis) {
    Column column = {.depth = 1, .shape = {1}, .strides = {size_of(weight->dtype)}};
    add_axis(&column, weight, channel_axis);
    for (int axis = weight->rank - 1; axis > 0; axis--)
        if (axis != channel_axis)
            add_axis(&column, weight, axis);
    return column;
}

/* Puts the part's weights side by side, with BUFFER_DEPTH bytes for each column. */
static void copy_part(const Column *column, const char *source, ptrdiff_t column_bytes,
                      const Weights *part, char *buffer) {
    for (ptrdiff_t done = 0, count; done < part->depth; done += count) {
        ptrdiff_t index = part->start + done, offset = 0, stride = column->strides[0];
        count = bounded(column->shape[0] - index % column->shape[0], 1, part->depth - done);
        for (int axis = 0; axis < column->rank; index /= column->shape[axis++])
            offset += index % column->shape[axis] * column->strides[axis];
        for (ptrdiff_t lane = 0; lane < part->columns; lane++) {
            const char *from = source + lane * column_bytes + offset;
            char *to = buffer + lane * BUFFER_DEPTH + done;
            for (ptrdiff_t element = 0; element < count; element++)
                to[element] = from[element * stride];
        }
    }
}

static void pack_strip(const WeightFormat *format, const Column *column, const Weights *whole,
                       char *strip) {
    if (!column->depth || (column->rank <= 1 && column->strides[0] == 1)) {
        format->kernel->pack(whole, format->zero_points, strip);
        return;
    }
    char buffer[MAX_LANES * BUFFER_DEPTH];
    for (ptrdiff_t start = 0; start < whole->depth; start += BUFFER_DEPTH) {
        Weights part = {buffer, whole->columns, BUFFER_DEPTH, start,
                        smaller(whole->depth - start, BUFFER_DEPTH)};
        copy_part(column, whole->data, whole->column_bytes, &part, buffer);
        format->kernel->pack(&part, format->zero_points, strip);
    }
}

static bool pack_weight(const Packing *packing, const Tensor *from, const Tensor *to,
                        Error *error) {
    (void)error;
    WeightFormat format;
    memcpy(&format, packing->parameters, sizeof format);
    Column column = column_of(from, (int)format.channel_axis);
    ptrdiff_t lanes = format.kernel->lanes, bytes = strip_bytes(format.kernel, column.depth);
    for (ptrdiff_t first = 0; first < from->shape[0]; first += lanes) {
        Weights whole = {from->data + first * from->strides[0],
                         smaller(from->shape[0] - first, lanes), from->strides[0], 0, column.depth};
        pack_strip(&format, &column, &whole, to->data + first / lanes * bytes);
    }
    return true;
}

ptrdiff_t strip_bytes(const ProductKernel *kernel, ptrdiff_t depth) {
    ptrdiff_t weight_bytes = (ptrdiff_t)round_up(depth, kernel->lane_depth) * kernel->weight_size;
    return kernel->lanes * ((ptrdiff_t)sizeof(int32_t) + weight_bytes);
}

static ptrdiff_t bytes_of_strips(const ProductKernel *kernel, ptrdiff_t columns, ptrdiff_t bytes) {
    ptrdiff_t most = TOO_MANY_BYTES / bytes;
    return smaller(columns / kernel->lanes + (columns % kernel->lanes > 0), most) * bytes;
}

Packing weight_packing(const ProductKernel *kernel, const Tensor *weight, int channel_axis,
                       ZeroPoints zero_points) {
    ptrdiff_t bytes = strip_bytes(kernel, column_of(weight, channel_axis).depth);
    Packing packing = {pack_weight, bytes_of_strips(kernel, weight->shape[0], bytes),
                       .dtype = weight->dtype};
    memcpy(packing.parameters, &(WeightFormat){kernel, zero_points, channel_axis},
           sizeof(WeightFormat));
    return packing;
}

void put_channels_last(Tensor *input, int channel_axis) {
    input->strides[channel_axis] = size_of(input->dtype);
    ptrdiff_t bytes = size_of(input->dtype) * input->shape[channel_axis];
    for (int axis = input->rank - 1; axis >= 0; axis--)
        if (axis != channel_axis) {
            input->strides[axis] = bytes;
            bytes *= input->shape[axis];
        }
}

static bool pack_input(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    (void)error;
    Tensor copy;
    tensor_assign(&copy, from);
    copy.data = to->data;
    copy.swapped = false;
    put_channels_last(&copy, (int)packing->parameters[0]);
    tensor_copy(&copy, from);
    return true;
}

Packing input_packing(const Tensor *input, int channel_axis) {
    ptrdiff_t bytes = size_of(input->dtype);
    for (int axis = 0; axis < input->rank; axis++)
        if (__builtin_mul_overflow(bytes, input->shape[axis], &bytes))
            bytes = TOO_MANY_BYTES;
    return (Packing){pack_input, smaller(bytes, TOO_MANY_BYTES), {channel_axis}, input->dtype};
}

static bool pack_bias(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    (void)error;
    Tensor columns;
    tensor_assign(&columns, to);
    columns.shape[0] = packing->parameters[0];
    columns.strides[0] = size_of(to->dtype);
    memset(to->data, 0, packing->bytes);
    tensor_copy(&columns, from);
    return true;
}

Packing bias_packing(const ProductKernel *kernel, DType dtype, ptrdiff_t columns) {
    ptrdiff_t bytes = bytes_of_strips(kernel, columns, kernel->lanes * size_of(dtype));
    return (Packing){pack_bias, bytes, {columns}, dtype};
}
