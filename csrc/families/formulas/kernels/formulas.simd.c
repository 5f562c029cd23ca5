#include "families/formulas/kernels/formulas.h"

#include "engine/stream_loops.h"

#define NUMBER_FORMULA(name, ...) FORMULA_##name,
typedef enum { FORMULAS(NUMBER_FORMULA) } Formula;

#define COMPUTE_AS(Vector, expression)                                                             \
    {                                                                                              \
        Vector a = (Vector)first, b = (Vector)second;                                              \
        return (vbits)(expression);                                                                \
    }

#define COMPUTE_FORMULA(name, Name, kind, dtypes, expression, ...)                                 \
    case FORMULA_##name:                                                                           \
        if (computed == F32)                                                                       \
            COMPUTE_AS(vf32, expression)                                                           \
        if (computed == F64)                                                                       \
            COMPUTE_AS(vf64, expression)                                                           \
        if (kind == ARITHMETIC)                                                                    \
            COMPUTE_AS(vu32, expression)                                                           \
        COMPUTE_AS(vi32, expression)

INLINE vbits compute(Formula formula, DType computed, vbits first, vbits second) {
    switch (formula) { FORMULAS(COMPUTE_FORMULA) }
    __builtin_unreachable();
}

/* Constant in each instance of the loop. */
typedef struct {
    Formula formula;
    FormulaKind kind;
    DType dtype;
} Instance;

INLINE DType computed_type(DType dtype) {
    return is_float(dtype) ? real_type(dtype) : I32;
}

/* `repeated` is the stream's first element, in every lane. */
INLINE vbits read_stream(DType dtype, const Streams *streams, int stream, vbits repeated,
                         ptrdiff_t index, ptrdiff_t count) {
    if (streams->repeated >> stream & 1)
        return repeated;
    return load_lanes(computed_type(dtype), dtype, streams->data[stream] + index * size_of(dtype),
                      count);
}

INLINE void write_result(Instance in, const Streams *streams, vbits y, ptrdiff_t index,
                         ptrdiff_t count) {
    char *result = streams->data[FORMULA_RESULT];
    if (in.kind == COMPARISON)
        store_lanes(I32, U8, result + index,
                    (in.dtype == F64 ? permute_words(y, 2 * word_indices()) : y) & 1, count);
    else
        store_or_stream(computed_type(in.dtype), in.dtype, result + index * size_of(in.dtype), y,
                        count, streams->bypass_cache);
}

INLINE void compute_row(Instance in, Streams streams) {
    DType computed = computed_type(in.dtype);
    vbits first_a = widen_to_words(in.dtype, load_repeated(in.dtype, streams.data[FORMULA_A]));
    vbits first_b = widen_to_words(in.dtype, load_repeated(in.dtype, streams.data[FORMULA_B]));
    FOR_EACH_VECTOR(streams, in.kind == COMPARISON ? BOOL : in.dtype, lanes_of(computed), {
        vbits a = read_stream(in.dtype, &streams, FORMULA_A, first_a, index, count);
        vbits b = read_stream(in.dtype, &streams, FORMULA_B, first_b, index, count);
        write_result(in, &streams, compute(in.formula, computed, a, b), index, count);
    });
}

#define CASE_OF_DTYPE(each)                                                                        \
    case each:                                                                                     \
        if (dtypes & DTYPE(each))                                                                  \
            compute_row((Instance){formula, kind, each}, streams);                                 \
        break;

INLINE void compute_rows(Formula formula, FormulaKind kind, DTypes dtypes, DType dtype,
                         Streams streams) {
    FOR_EACH_ROW (streams)
        switch (dtype) {
            CASE_OF_DTYPE(F16)
            CASE_OF_DTYPE(BF16)
            CASE_OF_DTYPE(F32) CASE_OF_DTYPE(F64) CASE_OF_DTYPE(I32) default : break;
        }
}

#define DEFINE_FORMULA_KERNEL(name, Name, kind, dtypes, ...)                                       \
    void KERNEL(name)(const void *parameters, const Streams *streams) {                            \
        compute_rows(FORMULA_##name, kind, dtypes, *(const DType *)parameters, *streams);          \
    }
FORMULAS(DEFINE_FORMULA_KERNEL)
