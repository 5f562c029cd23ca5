/* Moves a panel's block of results to columns that are not side by side. */
#pragma once

#include "base/counts.h"
#include "families/product/kernels/product.h"
#include "simd/transpose.h"

/* How many rows from `first` on, up to WORDS, have results that are side by side. */
INLINE ptrdiff_t count_adjacent(const Panel *panel, ptrdiff_t first) {
    ptrdiff_t count = 1, most = smaller(panel->rows - first, WORDS);
    while (count < most &&
           panel->results[first + count] - panel->results[first] == count * RESULT_SIZE)
        count++;
    return count;
}

_Static_assert(RESULT_SIZE == 4, "results are moved as words");

NOINLINE void scatter_block(const Product *product, const Panel *panel, ptrdiff_t row_bytes,
                            ptrdiff_t first_column, ptrdiff_t columns) {
    ptrdiff_t column_bytes = product->column_bytes;
    for (ptrdiff_t done = 0; done < columns; done += WORDS)
        for (ptrdiff_t row = 0, rows; row < panel->rows; row += rows) {
            rows = count_adjacent(panel, row);
            const char *source = panel->block + row * row_bytes + done * RESULT_SIZE;
            char *target = panel->results[row] + (first_column + done) * column_bytes;
            vbits words[WORDS];
            FOR_EACH_OF (index, WORDS)
                words[index] = load_vector(source + smaller(index, rows - 1) * row_bytes);
            transpose_words(words);
            ROLLED
            for (ptrdiff_t column = 0; column < smaller(columns - done, WORDS); column++)
                store_bytes(target + column * column_bytes, words[column], rows * RESULT_SIZE);
        }
}
