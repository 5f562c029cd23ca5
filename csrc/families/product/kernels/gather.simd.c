/* Gathers windows into a panel, as bytes. */
#include "families/product/kernels/product.h"
#include "simd/lanes.h"

/* What is the same for all windows. */
typedef struct {
    ptrdiff_t cell_bytes, window_bytes;
    vu8 offset;
} Copying;

/* The cells of a window that lie in the image. */
typedef struct {
    ptrdiff_t origin; /* the index of cell 0 */
    ptrdiff_t first, end;
} Cells;

INLINE Cells cells_inside(const ImageAxis *axis, ptrdiff_t output) {
    Cells cells = {output * axis->stride - axis->pad, 0, axis->kernel};
    if (cells.origin < 0)
        cells.first = divide_up(-cells.origin, axis->dilation);
    if (cells.origin + (axis->kernel - 1) * axis->dilation >= axis->size)
        cells.end = divide_up(larger(axis->size - cells.origin, 0), axis->dilation);
    return cells;
}

INLINE bool is_whole(const ImageAxis *axis, Cells cells) {
    return cells.first == 0 && cells.end == axis->kernel;
}

INLINE ptrdiff_t cell_offset(const ImageAxis *axis, Cells cells, ptrdiff_t cell) {
    return (cells.origin + cell * axis->dilation) * axis->input_bytes;
}

/* Puts zeros after the depth of `rows` rows, and padding in the cells that no copy will reach. */
INLINE void clear_rows(const Product *product, Copying copying, char *target, ptrdiff_t rows,
                       bool is_padded) {
    ptrdiff_t rest = copying.window_bytes % VECTOR_BYTES, whole = copying.window_bytes - rest;
    ptrdiff_t row_bytes = product->row_bytes;
    vbits padding = (vbits)(copying.offset + (uint8_t)product->zero_points.input);
    vbits last = padding & first_lanes(U8, rest);
    for (; rows && (is_padded || rest); rows--, target += row_bytes) {
        for (ptrdiff_t done = 0; is_padded && done < whole; done += VECTOR_BYTES)
            store_vector(target + done, padding);
        if (rest)
            store_vector(target + whole, last);
    }
}

INLINE void copy_piece(char *target, const char *source, ptrdiff_t first, size_t count,
                       vu8 offset) {
    store_bytes(target + first, (vbits)((vu8)load_bytes(source + first, count) + offset), count);
}

/* Copies `count` bytes to each of `rows` rows. Without byte masks, pieces of a constant size are
 * much the fastest, so the last one overlaps the one before. */
INLINE void copy_to_rows(char *target, ptrdiff_t row_bytes, const char *source,
                         ptrdiff_t source_bytes, ptrdiff_t rows, ptrdiff_t count, vu8 offset) {
    enum { HAS_BYTE_MASKS = VECTOR_BYTES == 64 };
    if (HAS_BYTE_MASKS && count < VECTOR_BYTES) {
        for (ptrdiff_t row = 0; row < rows; row++)
            copy_piece(target + row * row_bytes, source + row * source_bytes, 0, count, offset);
        return;
    }
    FOR_EACH_OF (halvings, __builtin_ctz(VECTOR_BYTES) + 1) {
        ptrdiff_t piece = VECTOR_BYTES >> halvings;
        if (count < piece)
            continue;
        for (ptrdiff_t row = 0; row < rows; row++) {
            const char *from = source + row * source_bytes;
            char *to = target + row * row_bytes;
            if (piece < VECTOR_BYTES)
                copy_piece(to, from, 0, piece, offset);
            else
                for (ptrdiff_t done = 0; done + piece < count; done += piece)
                    copy_piece(to, from, done, piece, offset);
            copy_piece(to, from, count - piece, piece, offset);
        }
        return;
    }
}

/* Gathers `rows` windows that follow each other along the width, and have the same cells inside. */
INLINE void gather_alike(const Product *product, Copying copying, const char *image,
                         const Cells cells[IMAGE_AXES], ptrdiff_t rows, char *target) {
    const ImageAxis *planes = &product->axes[0], *height = planes + 1, *width = planes + 2;
    clear_rows(product, copying, target, rows,
               !is_whole(planes, cells[0]) || !is_whole(height, cells[1]) ||
                   !is_whole(width, cells[2]));
    /* Cells that touch are copied as one, which is what makes few channels fast. */
    bool touch = width->dilation == 1 && width->input_bytes == copying.cell_bytes;
    ptrdiff_t joined = touch ? cells[2].end - cells[2].first : 1;
    for (ptrdiff_t z = cells[0].first; z < cells[0].end; z++)
        for (ptrdiff_t y = cells[1].first; y < cells[1].end; y++)
            for (ptrdiff_t x = cells[2].first; x < cells[2].end; x += joined) {
                ptrdiff_t cell = (z * height->kernel + y) * width->kernel + x;
                copy_to_rows(target + cell * copying.cell_bytes, product->row_bytes,
                             image + cell_offset(planes, cells[0], z) +
                                 cell_offset(height, cells[1], y) + cell_offset(width, cells[2], x),
                             rows > 1 ? width->stride * width->input_bytes : 0, rows,
                             joined * copying.cell_bytes, copying.offset);
            }
}

/* How many windows along the width, from this one on, have the same cells inside. */
INLINE ptrdiff_t count_alike(const ImageAxis *width, Cells cells, ptrdiff_t output) {
    if (!is_whole(width, cells))
        return 1;
    ptrdiff_t room = width->size - 1 - cells.origin - (width->kernel - 1) * width->dilation;
    return smaller(room / width->stride + 1, width->outputs - output);
}

void KERNEL(gather_windows)(const Product *product, const ProductData *data, ptrdiff_t first_row,
                            const Panel *panel, uint8_t offset) {
    ptrdiff_t size = size_of(product->input_dtype);
    Copying copying = {product->channels * size, product->depth * size, SPLAT(vu8, offset)};
    const ImageAxis *axes = product->axes, *width = &axes[IMAGE_AXES - 1];
    ptrdiff_t outputs[IMAGE_AXES], image = first_row;
    for (int axis = IMAGE_AXES - 1; axis >= 0; axis--) {
        outputs[axis] = image % axes[axis].outputs;
        image /= axes[axis].outputs;
    }
    for (ptrdiff_t row = 0, rows; row < panel->rows; row += rows) {
        Cells cells[IMAGE_AXES];
        char *result = data->result + image * product->batch.result_bytes;
        FOR_EACH_OF (axis, IMAGE_AXES) {
            cells[axis] = cells_inside(&axes[axis], outputs[axis]);
            result += outputs[axis] * axes[axis].result_bytes;
        }
        rows = smaller(count_alike(width, cells[2], outputs[2]), panel->rows - row);
        gather_alike(product, copying, data->input + image * product->batch.input_bytes, cells,
                     rows, panel->inputs + row * product->row_bytes);
        ROLLED
        for (ptrdiff_t index = 0; index < rows; index++)
            panel->results[row + index] = result + index * width->result_bytes;

        ptrdiff_t carry = rows;
        for (int axis = IMAGE_AXES - 1; axis >= 0; axis--) {
            outputs[axis] += carry;
            carry = outputs[axis] == axes[axis].outputs;
            outputs[axis] = carry ? 0 : outputs[axis];
        }
        image += carry;
    }
}
