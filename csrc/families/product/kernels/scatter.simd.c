/* Moves a panel's block of sums to a result of another dtype, or whose columns are apart. */
#include "families/product/kernels/product.h"
#include "simd/lanes.h"
#include "simd/transpose.h"

/* The greatest double that an int64 holds. */
#define MOST_INT64 0x1.fffffffffffffp62

INLINE vbits convert_sums(DType dtype, vbits sums) {
    if (dtype != I64)
        return narrow_words(dtype, sums);
    return (vbits) __builtin_convertvector(min_f64((vf64)sums, SPLAT(vf64, MOST_INT64)), vi64);
}

/* Into the result if its columns are side by side, and else in place. */
INLINE void convert_block(DType dtype, const Panel *panel, ptrdiff_t row_bytes,
                          ptrdiff_t first_column, ptrdiff_t columns, bool in_place) {
    ptrdiff_t size = size_of(dtype), lanes = lanes_of(dtype == I64 ? F64 : F32);
    for (ptrdiff_t row = 0; row < panel->rows; row++) {
        char *sums = panel->block + row * row_bytes;
        char *target = in_place ? sums : panel->results[row] + first_column * size;
        for (ptrdiff_t done = 0; done < columns; done += lanes, sums += VECTOR_BYTES)
            store_bytes(target + done * size, convert_sums(dtype, load_vector(sums)),
                        smaller(columns - done, lanes) * size);
    }
}

/* How many rows from `first` on, up to WORDS, have results that are side by side. */
INLINE ptrdiff_t count_adjacent(const Panel *panel, ptrdiff_t first) {
    ptrdiff_t count = 1, most = smaller(panel->rows - first, WORDS);
    while (count < most && panel->results[first + count] - panel->results[first] == count * 4)
        count++;
    return count;
}

INLINE void scatter_words(const Product *product, const Panel *panel, ptrdiff_t row_bytes,
                          ptrdiff_t first_column, ptrdiff_t columns) {
    ptrdiff_t column_bytes = product->column_bytes;
    for (ptrdiff_t done = 0; done < columns; done += WORDS)
        for (ptrdiff_t row = 0, rows; row < panel->rows; row += rows) {
            rows = count_adjacent(panel, row);
            const char *source = panel->block + row * row_bytes + done * 4;
            char *target = panel->results[row] + (first_column + done) * column_bytes;
            vbits words[WORDS];
            FOR_EACH_OF (index, WORDS)
                words[index] = load_vector(source + smaller(index, rows - 1) * row_bytes);
            transpose_words(words);
            ROLLED
            for (ptrdiff_t column = 0; column < smaller(columns - done, WORDS); column++)
                store_bytes(target + column * column_bytes, words[column], rows * 4);
        }
}

INLINE void scatter_elements(ptrdiff_t size, const Product *product, const Panel *panel,
                             ptrdiff_t row_bytes, ptrdiff_t first_column, ptrdiff_t columns) {
    for (ptrdiff_t column = 0; column < columns; column++) {
        ptrdiff_t offset = (first_column + column) * product->column_bytes;
        for (ptrdiff_t row = 0; row < panel->rows; row++)
            memcpy(panel->results[row] + offset, panel->block + row * row_bytes + column * size,
                   size);
    }
}

void KERNEL(scatter_block)(const Product *product, const Panel *panel, ptrdiff_t row_bytes,
                           ptrdiff_t first_column, ptrdiff_t columns) {
    DType dtype = product->result_dtype;
    bool apart = has_columns_apart(product);
    if (dtype == F16)
        convert_block(F16, panel, row_bytes, first_column, columns, apart);
    else if (dtype == BF16)
        convert_block(BF16, panel, row_bytes, first_column, columns, apart);
    else if (dtype == I64)
        convert_block(I64, panel, row_bytes, first_column, columns, apart);
    if (!apart)
        return;
    if (size_of(dtype) == 4)
        scatter_words(product, panel, row_bytes, first_column, columns);
    else if (size_of(dtype) == 2)
        scatter_elements(2, product, panel, row_bytes, first_column, columns);
    else
        scatter_elements(8, product, panel, row_bytes, first_column, columns);
}
