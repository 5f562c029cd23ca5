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

/* With neither stride constant, only unrolling helps. */
INLINE void copy_apart(char *restrict target, ptrdiff_t target_stride, const char *restrict source,
                       ptrdiff_t source_stride, ptrdiff_t count, ptrdiff_t size) {
#pragma GCC unroll 4
    for (ptrdiff_t index = 0; index < count; index++)
        memcpy(target + index * target_stride, source + index * source_stride, size);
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
        else if (swap_bytes)
            copy_row(to, target.stride, from, source.stride, columns, size, true);
        else
            copy_apart(to, target.stride, from, source.stride, columns, size);
    }
}

NOINLINE void copy_rows(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                        bool swap_bytes) {
    switch (size) {
    case 1: copy_grid(target, source, rows, columns, 1, false); break;
    case 2: copy_grid(target, source, rows, columns, 2, swap_bytes); break;
    case 4: copy_grid(target, source, rows, columns, 4, swap_bytes); break;
    default: copy_grid(target, source, rows, columns, 8, swap_bytes);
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

static bool is_transposition(Grid target, Grid source, ptrdiff_t size) {
    return target.stride == size && source.stride != size && source.row_stride == size;
}

/* Rows this short are copied down their columns, a few cache lines at a time. */
enum { LONGEST_SHORT_ROW = 4, SHORT_ROWS_AT_ONCE = 128 };

static void copy_short_rows(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns,
                            ptrdiff_t size, bool swap_bytes) {
    for (ptrdiff_t row = 0; row < rows; row += SHORT_ROWS_AT_ONCE)
        copy_rows((Grid){target.data + row * target.row_stride, target.stride, target.row_stride},
                  (Grid){source.data + row * source.row_stride, source.stride, source.row_stride},
                  columns, smaller(SHORT_ROWS_AT_ONCE, rows - row), size, swap_bytes);
}

/* A row that is only repeated is copied once, then doubled. */
static void repeat_row(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                       bool swap_bytes) {
    copy_rows(target, source, 1, columns, size, swap_bytes);
    for (ptrdiff_t done = 1; done < rows; done *= 2)
        memcpy(target.data + done * target.row_stride, target.data,
               smaller(done, rows - done) * target.row_stride);
}

static bool try_transposing(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns,
                            ptrdiff_t size) {
    if (is_transposition(target, source, size))
        return transpose_grid(target, source, rows, columns, size);
    ptrdiff_t height = columns, width = rows;
    return is_transposition(transposed(target), transposed(source), size) &&
           transpose_grid(transposed(target), transposed(source), height, width, size);
}

void KERNEL(copy)(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                  bool swap_bytes) {
    if (!swap_bytes && try_transposing(target, source, rows, columns, size))
        return;
    if (!source.row_stride && target.stride == size && target.row_stride == columns * size)
        repeat_row(target, source, rows, columns, size, swap_bytes);
    else if (columns <= LONGEST_SHORT_ROW && rows > columns)
        copy_short_rows(target, source, rows, columns, size, swap_bytes);
    else
        copy_rows(target, source, rows, columns, size, swap_bytes);
}

void KERNEL(fence)(void) {
    stream_fence();
}
