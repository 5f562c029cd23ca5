#include "families/resize/kernels/resize.h"

#include "simd/factors.h"

static const char *image_of(const ResizeJob *job, ptrdiff_t item) {
    return job->input + item / job->resize->down.outputs * job->resize->input_image_bytes;
}

static char *result_row(const ResizeJob *job, ptrdiff_t item) {
    const Resize *resize = job->resize;
    return job->result + item / resize->down.outputs * resize->result_image_bytes +
           item % resize->down.outputs * resize->down.result_bytes;
}

/* A short pixel is moved with what follows it in both rows, which the next one overwrites. */
static void pick_across(const ResizeJob *job, const char *row, char *result) {
    enum { PIECE = sizeof(Piece) };
    const ResizeAxis across = job->resize->across;
    const ptrdiff_t *offsets = job->columns, bytes = across.input_bytes;
    for (ptrdiff_t x = 0; x < across.outputs; x++, result += bytes) {
        const char *pixel = row + offsets[x];
        if (bytes <= PIECE && offsets[x] + PIECE <= across.size * bytes &&
            (across.outputs - x) * bytes >= PIECE) {
            memcpy(result, pixel, PIECE);
            continue;
        }
        ptrdiff_t done = 0;
        for (; done + VECTOR_BYTES <= bytes; done += VECTOR_BYTES)
            store_vector(result + done, load_vector(pixel + done));
        if (done < bytes)
            store_bytes(result + done, load_bytes(pixel + done, bytes - done), bytes - done);
    }
}

void KERNEL(resize_nearest)(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    (void)scratch;
    const ResizeJob *job = context;
    const ResizeAxis *down = &job->resize->down, *across = &job->resize->across;
    const char *last_row = NULL;
    for (ptrdiff_t item = begin; item < end; item++) {
        const char *row = image_of(job, item) + nearest_offset(down, item % down->outputs);
        if (item > begin && row == last_row)
            memcpy(result_row(job, item), result_row(job, item - 1),
                   across->outputs * across->result_bytes);
        else
            pick_across(job, row, result_row(job, item));
        last_row = row;
    }
}

typedef struct {
    vbits first, second;
} Weights;

INLINE Weights weights_of(DType dtype, const Neighbours *neighbours) {
    return (Weights){load_repeated(blended_type(dtype), &neighbours->weights[0]),
                     load_repeated(blended_type(dtype), &neighbours->weights[1])};
}

INLINE vbits blend(DType computed, DType dtype, const char *first, const char *second,
                   Weights weights, ptrdiff_t count) {
    vbits sums = multiply_in(computed, load_factors(computed, dtype, first, count), weights.first);
    return add_product(computed, sums, load_factors(computed, dtype, second, count),
                       weights.second);
}

/* Vectors run on past a pixel's channels wherever the row does. */
INLINE void blend_across(DType dtype, const ResizeJob *job, const char *row, char *blended) {
    const DType computed = blended_type(dtype);
    const ptrdiff_t lanes = lanes_of(computed), size = size_of(dtype);
    const ptrdiff_t channels = job->resize->channels, outputs = job->resize->across.outputs;
    const char *row_end = row + job->resize->across.size * channels * size;
    const Neighbours *columns = job->columns;
    for (ptrdiff_t x = 0; x < outputs; x++) {
        Weights weights = weights_of(dtype, &columns[x]);
        const char *left = row + columns[x].offsets[0], *right = row + columns[x].offsets[1];
        for (ptrdiff_t channel = 0; channel < channels; channel += lanes) {
            const char *first = left + channel * size, *second = right + channel * size;
            store_vector(blended + (x * channels + channel) * size_of(computed),
                         row_end - second >= lanes * size
                             ? blend(computed, dtype, first, second, weights, lanes)
                             : blend(computed, dtype, first, second, weights, channels - channel));
        }
    }
}

INLINE void blend_down(DType dtype, char *const blended[2], Weights weights, char *result,
                       ptrdiff_t count) {
    const DType from = blended_type(dtype), to = bilinear_result_type(dtype);
    const DType computed = is_float(dtype) ? from : to;
    const ptrdiff_t lanes = lanes_of(computed);
    const char *upper = blended[0], *lower = blended[1];
    for (; count > 0; count -= lanes) {
        vbits sums = blend(computed, from, upper, lower, weights, lanes);
        if (count >= lanes)
            store_lanes(computed, to, result, sums, lanes);
        else
            store_lanes(computed, to, result, sums, count);
        upper += lanes * size_of(from);
        lower += lanes * size_of(from);
        result += lanes * size_of(to);
    }
}

/* Two input rows that are blended across serve every output row between them. */
INLINE void bilinear(DType dtype, const ResizeJob *job, ptrdiff_t begin, ptrdiff_t end,
                     char *scratch) {
    const Resize *resize = job->resize;
    const char *held[2] = {NULL, NULL};
    int upper = 0;
    for (ptrdiff_t item = begin; item < end; item++) {
        Neighbours rows = neighbours_of(&resize->down, item % resize->down.outputs, dtype);
        const char *image = image_of(job, item);
        if (held[upper] != image + rows.offsets[0])
            upper ^= 1;
        char *blended[2];
        ROLLED
        for (int side = 0; side < 2; side++) {
            int place = upper ^ side;
            blended[side] = scratch + place * resize->blended_bytes;
            if (held[place] != image + rows.offsets[side]) {
                held[place] = image + rows.offsets[side];
                blend_across(dtype, job, held[place], blended[side]);
            }
        }
        blend_down(dtype, blended, weights_of(dtype, &rows), result_row(job, item),
                   resize->across.outputs * resize->channels);
    }
}

void KERNEL(resize_bilinear)(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const ResizeJob *job = context;
    switch (job->resize->dtype) {
    case I8: bilinear(I8, job, begin, end, scratch); break;
    case I16: bilinear(I16, job, begin, end, scratch); break;
    case F16: bilinear(F16, job, begin, end, scratch); break;
    case BF16: bilinear(BF16, job, begin, end, scratch); break;
    case F32: bilinear(F32, job, begin, end, scratch); break;
    default: bilinear(F64, job, begin, end, scratch);
    }
}
