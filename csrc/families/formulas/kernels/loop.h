/* The loop of every formula. */
#pragma once

#include "engine/stream_loops.h"
#include "families/formulas/kernels/formulas.h"
#include "simd/widths.h"

/* All ones in each lane whose bool, among the first bytes of `v`, is true. */
INLINE vbits mask_from_bools(DType computed, vbits v) {
    typedef uint8_t HalfBytes __attribute__((vector_size(VECTOR_BYTES / 2)));
    HalfBytes half;
    memcpy(&half, &v, sizeof half);
    switch (size_of(computed)) {
    case 1: return (vbits)((vu8)v != 0);
    case 2: return (vbits)(__builtin_convertvector(half, vu16) != 0);
    case 4: return widen_u8(v) != 0;
    default: return (vbits)widen_i32(widen_u8(v) != 0);
    }
}

/* One row of an input. */
typedef struct {
    vbits first; /* in every lane */
    const char *data;
    bool is_repeated;
} Input;

INLINE Input input_row(DType dtype, const Streams *streams, int stream) {
    return (Input){load_repeated(dtype, streams->data[stream]), streams->data[stream],
                   streams->repeated >> stream & 1};
}

INLINE vbits read_input(DType dtype, const Input *input, ptrdiff_t index, ptrdiff_t count) {
    if (input->is_repeated)
        return input->first;
    return load_bytes(input->data + index * size_of(dtype), count * size_of(dtype));
}

INLINE void write_bools(DType computed, char *result, vbits mask, ptrdiff_t count) {
    vbits words = computed == F64 ? narrow_to_32((vi64)mask) : mask;
    store_bytes(result, narrow_to_8(words & 1), count);
}

/* Defines name_loop(computed, settings, streams), for lanes of a constant dtype. It is a macro so
 * that what a form lacks is dropped before anything is inlined, which saves compile time. */
#define DEFINE_LOOP(name, form, Vector, expression)                                                \
    INLINE void name##_loop(DType computed, Settings settings, Streams streams) {                  \
        (void)settings;                                                                            \
        const DType a_dtype = form == SELECTION ? BOOL : computed;                                 \
        const DType result_dtype = form == COMPARISON ? BOOL : computed;                           \
        FOR_EACH_ROW (streams) {                                                                   \
            Input row_a = input_row(a_dtype, &streams, FORMULA_A);                                 \
            Input row_b = INPUTS_OF(form) > 1 ? input_row(computed, &streams, FORMULA_B) : row_a;  \
            Input row_c = INPUTS_OF(form) > 2 ? input_row(computed, &streams, FORMULA_C) : row_a;  \
            FOR_EACH_VECTOR(streams, result_dtype, lanes_of(computed), {                           \
                Vector a = (Vector)read_input(a_dtype, &row_a, index, count);                      \
                Vector b =                                                                         \
                    INPUTS_OF(form) > 1 ? (Vector)read_input(computed, &row_b, index, count) : a;  \
                Vector c =                                                                         \
                    INPUTS_OF(form) > 2 ? (Vector)read_input(computed, &row_c, index, count) : a;  \
                (void)b;                                                                           \
                (void)c;                                                                           \
                if (form == SELECTION)                                                             \
                    a = (Vector)mask_from_bools(computed, (vbits)a);                               \
                vbits y = (vbits)(expression);                                                     \
                char *result = streams.data[FORMULA_RESULT] + index * size_of(result_dtype);       \
                if (form == COMPARISON)                                                            \
                    write_bools(computed, result, y, count);                                       \
                else                                                                               \
                    store_or_stream(computed, computed, result, y, count, streams.bypass_cache);   \
            });                                                                                    \
        }                                                                                          \
    }
