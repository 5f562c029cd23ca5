/* Narrow elements pass through blocks of words, so that no formula needs a loop for their dtype. */
#include <stdalign.h>

#include "engine/stream_loops.h"
#include "families/formulas/kernels/formulas.h"

enum { BLOCK = 512, MOST_INPUTS = 2 };

typedef struct {
    alignas(VECTOR_BYTES) int32_t words[BLOCK];
} Block;

INLINE void widen(DType dtype, Block *block, const char *source, ptrdiff_t count) {
    DType computed = is_float(dtype) ? F32 : I32;
    ptrdiff_t index = 0, size = size_of(dtype);
    for (; index + WORDS <= count; index += WORDS)
        store_vector(block->words + index,
                     load_lanes(computed, dtype, source + index * size, WORDS));
    if (index < count)
        store_vector(block->words + index,
                     load_lanes(computed, dtype, source + index * size, count - index));
}

INLINE void narrow(DType dtype, char *target, const Block *block, ptrdiff_t count) {
    DType computed = is_float(dtype) ? F32 : I32;
    ptrdiff_t index = 0, size = size_of(dtype);
    for (; index + WORDS <= count; index += WORDS)
        store_lanes(computed, dtype, target + index * size, load_vector(block->words + index),
                    WORDS);
    if (index < count)
        store_lanes(computed, dtype, target + index * size, load_vector(block->words + index),
                    count - index);
}

#define WITH_NARROW(dtype, function, ...)                                                          \
    ((dtype) == F16    ? function(F16, __VA_ARGS__)                                                \
     : (dtype) == BF16 ? function(BF16, __VA_ARGS__)                                               \
     : (dtype) == I16  ? function(I16, __VA_ARGS__)                                                \
                       : function(I8, __VA_ARGS__))

static void run_block(const Widening *widening, const Streams *row, ptrdiff_t start) {
    DType dtype = widening->settings.dtype, result_dtype = widening->settings.result_dtype;
    Block blocks[MOST_INPUTS];
    Streams words = {
        .count = smaller(row->count - start, BLOCK), .rows = 1, .repeated = row->repeated};
    for (int stream = FORMULA_A; stream <= widening->inputs; stream++) {
        bool is_repeated = row->repeated >> stream & 1;
        Block *block = &blocks[stream - FORMULA_A];
        WITH_NARROW(dtype, widen, block,
                    row->data[stream] + (is_repeated ? 0 : start * size_of(dtype)),
                    is_repeated ? 1 : words.count);
        words.data[stream] = (char *)block;
    }
    /* A narrow result takes the first input's block. Bools and int32 go straight to their place. */
    char *result = row->data[FORMULA_RESULT] + start * size_of(result_dtype);
    words.data[FORMULA_RESULT] = result_dtype == dtype ? (char *)blocks : result;
    widening->kernel(&widening->settings, &words);
    if (result_dtype == dtype)
        WITH_NARROW(dtype, narrow, result, blocks, words.count);
}

void KERNEL(run_widened)(const void *widening, const Streams *streams) {
    Streams row = *streams;
    FOR_EACH_ROW (row)
        for (ptrdiff_t start = 0; start < row.count; start += BLOCK)
            run_block(widening, &row, start);
}
