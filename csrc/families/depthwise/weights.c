#include "families/depthwise/weights.h"

#include <string.h>

#include "engine/copy.h"
#include "families/depthwise/kernels/depthwise.h"

/* A Packing's parameters. */
typedef struct {
    WeightKernel *widen;
    DType dtype;
    int32_t zero_point;
} Format;

_Static_assert(sizeof(Format) <= sizeof((Packing){0}.parameters), "it is kept there");

static ptrdiff_t saturating_product(ptrdiff_t count, ptrdiff_t bytes) {
    return smaller(count, PTRDIFF_MAX / 2 / bytes) * bytes;
}

ptrdiff_t cell_bytes(const Tensor *weight, DType dtype) {
    ptrdiff_t filters = weight->shape[2] * weight->shape[3];
    return (ptrdiff_t)round_up(saturating_product(filters, size_of(computed_type(dtype))),
                               CACHE_LINE_BYTES);
}

/* Each row is copied to its start, and widened there. */
static bool pack(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    (void)error;
    Format format;
    memcpy(&format, packing->parameters, sizeof format);
    ptrdiff_t bytes = cell_bytes(from, format.dtype), size = size_of(from->dtype);
    Tensor rows = {.data = to->data,
                   .dtype = from->dtype,
                   .rank = 4,
                   .strides = {from->shape[1] * bytes, bytes, from->shape[3] * size, size}};
    memcpy(rows.shape, from->shape, 4 * sizeof *rows.shape);
    memset(to->data, 0, packing->bytes);
    tensor_copy(&rows, from);
    for (ptrdiff_t offset = 0; offset < packing->bytes; offset += bytes)
        format.widen(format.dtype, format.zero_point, to->data + offset, bytes);
    return true;
}

Packing packed_filters(const Target *target, const Tensor *weight, DType dtype,
                       int32_t zero_point) {
    ptrdiff_t cells = weight->shape[0] * weight->shape[1];
    Packing packing = {pack, saturating_product(cells, cell_bytes(weight, dtype)),
                       .dtype = weight->dtype};
    memcpy(packing.parameters, &(Format){VARIANT_FOR(target, depthwise_widen), dtype, zero_point},
           sizeof(Format));
    return packing;
}
