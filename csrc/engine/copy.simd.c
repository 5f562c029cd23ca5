#include "engine/copy_kernel.h"
#include "simd/lanes.h"
#include "simd/transpose.h"

INLINE void copy_row(char *restrict target, ptrdiff_t target_stride, const char *restrict source,
                     ptrdiff_t source_stride, ptrdiff_t count, ptrdiff_t size, bool swap_bytes) {
    for (ptrdiff_t index = 0; index < count; index++) {
        uint64_t element = 0;
        if (swap_bytes) {
            memcpy(&element, source + index * source_stride, size);
            element = __builtin_bswap64(element) >> (64 - 8 * size);
        }
        memcpy(target + index * target_stride,
               swap_bytes ? (const char *)&element : source + index * source_stride, size);
    }
}

INLINE void copy_grid(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                      bool swap_bytes) {
    for (ptrdiff_t row = 0; row < rows; row++) {
        char *to = target.data + row * target.row_stride;
        const char *from = source.data + row * source.row_stride;
        /* With both strides constant, the compiler vectorizes the row. */
        bool dense = target.stride == size && !swap_bytes;
        if (dense && source.stride == size)
            memcpy(to, from, columns * size);
        else if (dense && source.stride == 2 * size)
            copy_row(to, size, from, 2 * size, columns, size, false);
        else if (dense && source.stride == -size)
            copy_row(to, size, from, -size, columns, size, false);
        else if (dense && source.stride == 0)
            copy_row(to, size, from, 0, columns, size, false);
        else
            copy_row(to, target.stride, from, source.stride, columns, size, swap_bytes);
    }
}

enum { SMALLEST_PARTIAL_SQUARE = 64 }; /* elements */

/* Up to WORDS rows and columns, through a word for each element. */
INLINE void transpose_square(DType dtype, char *target, ptrdiff_t row_stride, const char *source,
                             ptrdiff_t stride, ptrdiff_t rows, ptrdiff_t columns) {
    vbits square[WORDS];
    FOR_EACH_OF (column, WORDS)
        square[column] =
            column < columns ? load_lanes(U32, dtype, source + column * stride, rows) : (vbits){0};
    transpose_words(square);
    FOR_EACH_OF (row, WORDS)
        if (row < rows)
            store_lanes(U32, dtype, target + row * row_stride, square[row], columns);
}

/* The last square along each side overlaps the one before it. */
INLINE void transpose_squares(DType dtype, Grid target, Grid source, ptrdiff_t rows,
                              ptrdiff_t columns, ptrdiff_t height, ptrdiff_t width) {
    for (ptrdiff_t left = 0; left < columns; left += width)
        for (ptrdiff_t top = 0; top < rows; top += height) {
            ptrdiff_t row = smaller(top, rows - height), column = smaller(left, columns - width);
            transpose_square(dtype, target.data + row * target.row_stride + column * size_of(dtype),
                             target.row_stride,
                             source.data + column * source.stride + row * size_of(dtype),
                             source.stride, height, width);
        }
}

/* The target's rows and the source's columns are contiguous. False if vectors would not pay. */
NOINLINE bool transpose_grid(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns,
                             ptrdiff_t size) {
    ptrdiff_t height = smaller(rows, WORDS), width = smaller(columns, WORDS);
    bool is_whole = height == WORDS && width == WORDS;
    if (size == 4 && is_whole)
        transpose_squares(U32, target, source, rows, columns, WORDS, WORDS);
    else if (size == 2 && is_whole && IS_TUNED)
        transpose_squares(U16, target, source, rows, columns, WORDS, WORDS);
    else if (size == 1 && is_whole && IS_TUNED)
        transpose_squares(U8, target, source, rows, columns, WORDS, WORDS);
    else if (size == 4 && height * width >= SMALLEST_PARTIAL_SQUARE)
        transpose_squares(U32, target, source, rows, columns, height, width);
    else
        return false;
    return true;
}

static Grid transposed(Grid grid) {
    return (Grid){grid.data, grid.stride, grid.row_stride};
}

void KERNEL(copy)(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                  bool swap_bytes) {
    /* The inner loop goes along the target's contiguous side, or along the only one. */
    if (rows > 1 && (columns == 1 || (target.row_stride == size && target.stride != size))) {
        ptrdiff_t length = rows;
        rows = columns;
        columns = length;
        target = transposed(target);
        source = transposed(source);
    }
    if (target.stride == size && source.row_stride == size && source.stride != size &&
        !swap_bytes && transpose_grid(target, source, rows, columns, size))
        return;
    /* A row that is only repeated is copied once, then doubled. */
    bool repeats =
        !source.row_stride && target.stride == size && target.row_stride == columns * size;
    ptrdiff_t done = repeats ? 1 : rows;
    switch (size) {
    case 1: copy_grid(target, source, done, columns, 1, false); break;
    case 2: copy_grid(target, source, done, columns, 2, swap_bytes); break;
    case 4: copy_grid(target, source, done, columns, 4, swap_bytes); break;
    default: copy_grid(target, source, done, columns, 8, swap_bytes);
    }
    for (; done < rows; done *= 2)
        memcpy(target.data + done * target.row_stride, target.data,
               smaller(done, rows - done) * target.row_stride);
}

void KERNEL(fence)(void) {
    stream_fence();
}
