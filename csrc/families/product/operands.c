#include "families/product/operands.h"

#include <string.h>

#include "base/number.h"
#include "engine/copy.h"

enum {
    MAX_LANES = 16,
    BUFFER_BYTES = 4 * CACHE_LINE_BYTES, /* for each column */
    WORK_PER_BYTE = 4,
};

/* A broadcast operand can be larger than any memory, for which the engine has an error. */
#define TOO_MANY_BYTES (PTRDIFF_MAX / 2)

/* A Packing's parameters. */
typedef struct {
    const ProductKernel *kernel;
    FindMatrix *find;
    ZeroPoints zero_points;
    MatrixOptions options;
} WeightFormat;

_Static_assert(sizeof(WeightFormat) == sizeof((Packing){0}.parameters), "it is kept there");

static ptrdiff_t saturated_product(ptrdiff_t a, ptrdiff_t b) {
    ptrdiff_t product;
    return __builtin_mul_overflow(a, b, &product) ? TOO_MANY_BYTES
                                                  : smaller(product, TOO_MANY_BYTES);
}

static ptrdiff_t strips_of(const ProductKernel *kernel, ptrdiff_t columns) {
    return columns / kernel->lanes + (columns % kernel->lanes > 0);
}

ptrdiff_t saturated_size(const Tensor *tensor, int first_axis, int end_axis) {
    ptrdiff_t size = 1;
    for (int axis = first_axis; axis < end_axis; axis++)
        size = saturated_product(size, tensor->shape[axis]);
    return size;
}

/* Sums of int16 are exact in float64, which has five bits more than int48. */
const ProductKernel *kernel_for(const Call *call) {
    DType dtype = call->tensors[INPUT].dtype;
    return dtype == I8 ? DOT_VARIANT_FOR(call->target, &int8_product)
                       : REAL_VARIANT_FOR(call->target, &real_product, dtype == I16 ? F64 : dtype);
}

ptrdiff_t strip_bytes(const ProductKernel *kernel, ptrdiff_t depth) {
    ptrdiff_t weight_bytes = (ptrdiff_t)round_up(depth, kernel->lane_depth) * kernel->weight_size;
    return kernel->lanes * (size_of(kernel->sum_dtype) + weight_bytes);
}

Matrix matrix_of_columns(const Tensor *weight, int axis) {
    return (Matrix){.columns = weight->shape[axis],
                    .column_bytes = weight->strides[axis],
                    .depth = 1,
                    .shape = {1},
                    .strides = {size_of(weight->dtype)}};
}

void add_depth_axis(Matrix *matrix, ptrdiff_t extent, ptrdiff_t stride) {
    int last = matrix->rank - 1;
    matrix->depth *= extent;
    if (extent == 1)
        return;
    if (last >= 0 && stride == matrix->shape[last] * matrix->strides[last]) {
        matrix->shape[last] *= extent;
        return;
    }
    matrix->shape[matrix->rank] = extent;
    matrix->strides[matrix->rank++] = stride;
}

typedef struct {
    WeightFormat format;
    const Tensor *weight;
    char *target;
    ptrdiff_t strips, strip_bytes; /* of each matrix */
} PackJob;

static inline void copy_elements(char *target, const char *source, ptrdiff_t stride,
                                 ptrdiff_t count, ptrdiff_t size) {
    for (ptrdiff_t index = 0; index < count; index++)
        memcpy(target + index * size, source + index * stride, size);
}

/* Each constant size makes a loop without calls. */
static void copy_weights(const Tensor *weight, char *target, const char *source, ptrdiff_t stride,
                         ptrdiff_t count) {
    ptrdiff_t size = size_of(weight->dtype);
    if (weight->swapped)
        for (ptrdiff_t byte = 0; byte < count * size; byte++)
            target[byte] = source[byte / size * stride + size - 1 - byte % size];
    else if (stride == size)
        memcpy(target, source, count * size);
    else if (size == 1)
        copy_elements(target, source, stride, count, 1);
    else if (size == 2)
        copy_elements(target, source, stride, count, 2);
    else if (size == 4)
        copy_elements(target, source, stride, count, 4);
    else
        copy_elements(target, source, stride, count, 8);
}

/* Puts some of the depth side by side in `buffer`, in the machine's byte order. */
static void copy_depth(const Tensor *weight, const Matrix *matrix, const char *source,
                       const Weights *piece, char *buffer) {
    ptrdiff_t size = size_of(weight->dtype);
    for (ptrdiff_t done = 0, count; done < piece->depth; done += count) {
        ptrdiff_t index = piece->start + done, offset = 0;
        count = bounded(matrix->shape[0] - index % matrix->shape[0], 1, piece->depth - done);
        for (int axis = 0; axis < matrix->rank; index /= matrix->shape[axis++])
            offset += index % matrix->shape[axis] * matrix->strides[axis];
        for (ptrdiff_t lane = 0; lane < piece->columns; lane++)
            copy_weights(weight, buffer + lane * BUFFER_BYTES + done * size,
                         source + lane * matrix->column_bytes + offset, matrix->strides[0], count);
    }
}

/* Unless the depth is side by side, the strips take turns, which reads the source along its rows.
 */
static void pack_matrix(const PackJob *job, const Matrix *matrix, ptrdiff_t first_strip,
                        ptrdiff_t end_strip, char *target) {
    const Tensor *weight = job->weight;
    const ProductKernel *kernel = job->format.kernel;
    ptrdiff_t size = size_of(weight->dtype), start = 0;
    bool is_plain = matrix->rank <= 1 && !weight->swapped;
    bool along_depth = is_plain && matrix->strides[0] == size;
    bool needs_buffer = !along_depth && !(is_plain && matrix->column_bytes == size);
    ptrdiff_t step = along_depth ? matrix->depth : BUFFER_BYTES / size;
    char buffer[MAX_LANES * BUFFER_BYTES];
    do {
        for (ptrdiff_t strip = first_strip; strip < end_strip; strip++) {
            ptrdiff_t column = strip * kernel->lanes;
            const char *source = weight->data + matrix->offset + column * matrix->column_bytes;
            Weights piece = {
                buffer,       weight->dtype, smaller(matrix->columns - column, kernel->lanes),
                BUFFER_BYTES, start,         smaller(matrix->depth - start, step),
                size};
            if (needs_buffer) {
                copy_depth(weight, matrix, source, &piece, buffer);
            } else {
                piece.data = source + start * matrix->strides[0];
                piece.column_bytes = matrix->column_bytes;
                piece.depth_bytes = matrix->strides[0];
            }
            kernel->pack(&piece, job->format.zero_points, target + strip * job->strip_bytes);
        }
        start += step;
    } while (start < matrix->depth);
}

static void pack_strips(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    (void)scratch;
    const PackJob *job = context;
    for (ptrdiff_t index = begin / job->strips; index * job->strips < end; index++) {
        Matrix matrix = job->format.find(job->weight, job->format.options, index);
        ptrdiff_t first = index * job->strips;
        pack_matrix(job, &matrix, larger(begin - first, 0), smaller(end - first, job->strips),
                    job->target + first * job->strip_bytes);
    }
}

static bool pack_weight(const Packing *packing, const Tensor *from, const Tensor *to,
                        Error *error) {
    (void)error;
    if (!packing->bytes)
        return true;
    PackJob job = {.weight = from, .target = to->data};
    memcpy(&job.format, packing->parameters, sizeof job.format);
    Matrix first = job.format.find(from, job.format.options, 0);
    job.strips = strips_of(job.format.kernel, first.columns);
    job.strip_bytes = strip_bytes(job.format.kernel, first.depth);
    Team team;
    char no_scratch;
    team_open(&team, &(Needs){.work = WORK_PER_BYTE * (double)packing->bytes}, thread_count(),
              &no_scratch);
    team_run(&team, pack_strips, &job, packing->bytes / job.strip_bytes, 1);
    return true;
}

void pack_weights(Call *call, FindMatrix *find, MatrixOptions options, ptrdiff_t matrices) {
    const Tensor *weight = &call->tensors[WEIGHT];
    WeightFormat format = {kernel_for(call), find, zero_points_of(call), options};
    Matrix first = find(weight, options, 0);
    ptrdiff_t strips = saturated_product(matrices, strips_of(format.kernel, first.columns));
    Packing packing = {pack_weight,
                       saturated_product(strips, strip_bytes(format.kernel, first.depth)),
                       .dtype = weight->dtype};
    memcpy(packing.parameters, &format, sizeof format);
    pack_operand(call, WEIGHT, packing);
}

static bool has_dense_channels(const Tensor *input, int axis) {
    return input->shape[axis] <= 1 || input->strides[axis] == size_of(input->dtype);
}

/* Gives an input dense strides: in C order, but with `channel_axis` last. */
static void put_channels_last(Tensor *input, int channel_axis) {
    input->strides[channel_axis] = size_of(input->dtype);
    ptrdiff_t bytes = size_of(input->dtype) * input->shape[channel_axis];
    for (int axis = input->rank - 1; axis >= 0; axis--)
        if (axis != channel_axis) {
            input->strides[axis] = bytes;
            bytes *= input->shape[axis];
        }
}

static bool copy_input(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    (void)error;
    Tensor copy;
    tensor_assign(&copy, from);
    copy.data = to->data;
    copy.swapped = false;
    put_channels_last(&copy, (int)packing->parameters[0]);
    tensor_copy(&copy, from);
    return true;
}

void pack_input(Call *call, int channel_axis) {
    const Tensor *input = &call->tensors[INPUT];
    if (has_dense_channels(input, channel_axis))
        return;
    ptrdiff_t bytes =
        saturated_product(saturated_size(input, 0, input->rank), size_of(input->dtype));
    pack_operand(call, INPUT, (Packing){copy_input, bytes, {channel_axis}, input->dtype});
}

bool settle_input(Call *call, int channel_axis) {
    if (call->packed & BIT(INPUT))
        put_channels_last(&call->tensors[INPUT], channel_axis);
    return has_dense_channels(&call->tensors[INPUT], channel_axis);
}

static bool copy_bias(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    (void)error;
    Tensor columns;
    tensor_assign(&columns, to);
    columns.shape[0] = packing->parameters[0];
    columns.strides[0] = size_of(to->dtype);
    memset(to->data, 0, packing->bytes);
    if (from->dtype == to->dtype) {
        tensor_copy(&columns, from);
        return true;
    }
    ptrdiff_t stride = from->shape[0] > 1 ? from->strides[0] : 0;
    for (ptrdiff_t column = 0; column < columns.shape[0]; column++)
        number_write_float(number_read(from, from->data + column * stride), to->dtype,
                           to->data + column * columns.strides[0]);
    return true;
}

void pack_bias(Call *call, ptrdiff_t columns) {
    const ProductKernel *kernel = kernel_for(call);
    ptrdiff_t bytes = saturated_product(strips_of(kernel, columns), strip_bytes(kernel, 0));
    if (has(call, BIAS))
        pack_operand(call, BIAS, (Packing){copy_bias, bytes, {columns}, kernel->sum_dtype});
}
