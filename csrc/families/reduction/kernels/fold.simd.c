#include "families/reduction/kernels/fold.h"

#include <math.h>

#include "simd/reduce_lanes.h"

/* What a loop is compiled for. A minimum is the maximum of flipped values. */
typedef enum { ADDING, MULTIPLYING, COMPARING, LOCATING, MERGING_LOCATIONS } Action;

typedef struct {
    Action action;
    DType dtype, computed;
    bool ignores_nan;
} Instance;

/* A 64-bit lane has its index in both words. */
typedef struct {
    vbits value;
    vi32 index;
} Partial;

enum { STRIP_VECTORS = 4 };

/* The bits to flip in a value so that the one that is sought is the greatest, as a signed one. */
NOINLINE vbits flipped_bits(const Fold *fold) {
    DType dtype = fold->input_dtype;
    vbits sign = size_of(dtype) == 8 ? (vbits)SPLAT(vi64, INT64_MIN) : SPLAT(vi32, INT32_MIN);
    vbits flip = dtype == U32 || dtype == U64 ? sign : (vbits){0};
    return fold->folding != FOLD_MIN ? flip : is_float(dtype) ? sign : ~flip;
}

INLINE vbits splat_real(DType computed, float value) {
    return computed == F32 ? (vbits)SPLAT(vf32, value) : (vbits)SPLAT(vf64, (double)value);
}

INLINE vbits neutral_value(Instance instance) {
    return instance.action == ADDING        ? (vbits){0}
           : instance.action == MULTIPLYING ? splat_real(instance.computed, 1)
           : instance.computed == I32       ? SPLAT(vi32, INT32_MIN)
           : instance.computed == I64
               ? (vbits)SPLAT(vi64, INT64_MIN)
               : splat_real(instance.computed, instance.ignores_nan ? NAN : -INFINITY);
}

/* A NaN is the least of values if it is ignored, and else the greatest. */
INLINE vbits beats(Instance instance, vbits a, vbits b) {
    if (!is_float(instance.computed))
        return instance.computed == I32 ? a > b : (vbits)((vi64)a > (vi64)b);
    vbits at_most = instance.computed == F32 ? (vf32)a <= (vf32)b : (vbits)((vf64)a <= (vf64)b);
    return ~(at_most | nan_lanes(instance.computed, instance.ignores_nan ? a : b));
}

INLINE Partial choose(vbits mask, Partial yes, Partial no) {
    return (Partial){SELECT(mask, yes.value, no.value), SELECT(mask, yes.index, no.index)};
}

/* Takes in the `count` elements at `source`. Those of the input are at `positions` on the axis. */
INLINE Partial take_in(Instance instance, const Fold *fold, Partial partial, const char *source,
                       ptrdiff_t count, vi32 positions, vbits flip) {
    vbits a = partial.value, b = load_lanes(instance.computed, instance.dtype, source, count);
    if (instance.action == ADDING)
        return (Partial){instance.computed == I64 ? (vbits)((vu64)a + (vu64)b)
                                                  : add_lanes(instance.computed, a, b)};
    if (instance.action == MULTIPLYING)
        return (Partial){instance.computed == F32 ? (vbits)((vf32)a * (vf32)b)
                                                  : (vbits)((vf64)a * (vf64)b)};
    b ^= flip;
    if (instance.action == COMPARING)
        return (Partial){combine(instance.ignores_nan ? MAXIMUM_IGNORING_NAN : MAXIMUM_PROPAGATING,
                                 instance.computed, b, a)};
    if (instance.action == LOCATING)
        return choose(beats(instance, b, a), (Partial){b, positions}, partial);
    vi32 index =
        load_lanes(instance.computed, instance.computed, source + fold->source_indices, count);
    return choose(beats(instance, b, a) | (~beats(instance, a, b) & (index < partial.index)),
                  (Partial){b, index}, partial);
}

/* The first `count` elements of `v`, of `size` bytes each. */
NOINLINE void store_apart(char *target, ptrdiff_t stride, vbits v, ptrdiff_t size,
                          ptrdiff_t count) {
    for (ptrdiff_t lane = 0; lane < count; lane++)
        store_piece(target + lane * stride, load_piece((const char *)&v + lane * size, size), size);
}

INLINE void store_elements(char *target, ptrdiff_t stride, vbits v, ptrdiff_t size,
                           ptrdiff_t count) {
    if (stride != size)
        store_apart(target, stride, v, size, count);
    else if (count * size == VECTOR_BYTES)
        store_vector(target, v);
    else
        store_bytes(target, v, count * size);
}

NOINLINE void store_values(DType dtype, char *target, ptrdiff_t stride, vbits v, ptrdiff_t count) {
    /* Which of two NaNs an instruction keeps is up to the compiler, so all become the same. */
    if (is_float(dtype))
        v |= dtype == F64 ? nan_lanes(F64, v) : nan_lanes(F32, v);
    if (dtype == BOOL)
        v = -(v > 0);
    store_elements(target, stride, narrow_words(dtype, v), size_of(dtype), count);
}

INLINE void store_partial(Instance instance, const Fold *fold, char *target, ptrdiff_t stride,
                          Partial partial, ptrdiff_t count, vbits flip) {
    bool is_wide = size_of(instance.computed) == 8;
    if (instance.action < LOCATING || fold->target_indices)
        store_values(fold->target_dtype, target, stride,
                     instance.action < COMPARING ? partial.value : partial.value ^ flip, count);
    if (instance.action >= LOCATING && fold->target_indices)
        store_values(is_wide ? I64 : I32, target + fold->target_indices, stride, partial.index,
                     count);
    else if (instance.action >= LOCATING)
        store_values(I32, target, stride,
                     is_wide ? permute_words(partial.index, 2 * word_indices()) : partial.index,
                     count);
}

/* The first of some results that lie side by side. */
typedef struct {
    char *target;
    const char *source;
    ptrdiff_t part;
} Strip;

/* Where on the axis a vector of results, from that of `part` on, have their first elements. */
INLINE vu32 first_positions(Instance instance, const FoldAxis *columns, ptrdiff_t part) {
    vi32 lane_indices = word_indices() >> (size_of(instance.computed) == 8);
    return (vu32)(lane_indices & -(int32_t)columns->part_step) + (uint32_t)part;
}

INLINE Partial start_partial(Instance instance, vu32 positions) {
    return (Partial){neutral_value(instance),
                     instance.action == LOCATING ? (vi32)positions : SPLAT(vi32, INT32_MAX)};
}

/* One vector of `count` results, of which the first `longer` have one more element. */
INLINE void fold_vector(Instance instance, const Fold *fold, const FoldAxis *columns, Strip strip,
                        ptrdiff_t count, ptrdiff_t longer, vbits flip) {
    vu32 positions = first_positions(instance, columns, strip.part);
    Partial partial = start_partial(instance, positions);
    for (ptrdiff_t step = 0; step < fold->depth; step++, positions += (uint32_t)fold->parts)
        partial = take_in(instance, fold, partial, strip.source + step * fold->depth_stride, count,
                          (vi32)positions, flip);
    if (longer)
        partial =
            choose(first_lanes(instance.computed, longer),
                   take_in(instance, fold, partial, strip.source + fold->depth * fold->depth_stride,
                           longer, (vi32)positions, flip),
                   partial);
    store_partial(instance, fold, strip.target, columns->target_stride, partial, count, flip);
}

/* Several whole vectors of results with `depth` elements each, which hides the latency of each. */
INLINE void fold_vectors(Instance instance, const Fold *fold, const FoldAxis *columns, Strip strip,
                         ptrdiff_t depth, vbits flip) {
    ptrdiff_t lanes = lanes_of(instance.computed);
    Partial partials[STRIP_VECTORS];
    /* Positions are the first vector's. The others add their distance from it at the end. */
    vu32 positions = first_positions(instance, columns, strip.part);
    FOR_EACH_OF (vector, STRIP_VECTORS)
        partials[vector] = start_partial(instance, positions);
    for (ptrdiff_t step = 0; step < depth; step++, positions += (uint32_t)fold->parts) {
        const char *source = strip.source + step * fold->depth_stride;
        FOR_EACH_OF (vector, STRIP_VECTORS)
            partials[vector] = take_in(instance, fold, partials[vector],
                                       source + vector * lanes * size_of(instance.dtype), lanes,
                                       (vi32)positions, flip);
    }
    FOR_EACH_OF (vector, STRIP_VECTORS)
        partials[vector].index += (int32_t)(vector * lanes * columns->part_step);
    FOR_EACH_OF (vector, STRIP_VECTORS)
        store_partial(instance, fold, strip.target + vector * lanes * columns->target_stride,
                      columns->target_stride, partials[vector], lanes, flip);
}

INLINE void fold_block(Instance instance, const Fold *fold, const FoldBlock *block) {
    const FoldAxis *rows = &block->rows, *columns = &block->columns;
    const ptrdiff_t lanes = lanes_of(instance.computed), widest = STRIP_VECTORS * lanes;
    vbits flip = flipped_bits(fold);
    for (ptrdiff_t row = 0; row < rows->extent; row++)
        for (ptrdiff_t column = 0, count; column < columns->extent; column += count) {
            Strip strip = {
                block->target + row * rows->target_stride + column * columns->target_stride,
                block->source + row * rows->source_stride + column * size_of(instance.dtype),
                block->part + row * rows->part_step + column * columns->part_step};
            count = smaller(columns->extent - column, widest);
            ptrdiff_t longer = count_longer(fold, strip.part, columns->part_step, count);
            if (IS_TUNED && instance.action != MERGING_LOCATIONS && count == widest &&
                longer % widest == 0) {
                fold_vectors(instance, fold, columns, strip, fold->depth + (longer > 0), flip);
                continue;
            }
            count = smaller(count, lanes);
            if (IS_TUNED && count == lanes)
                fold_vector(instance, fold, columns, strip, lanes, smaller(longer, lanes), flip);
            else
                fold_vector(instance, fold, columns, strip, count, smaller(longer, count), flip);
        }
}

/* Each instance is a function of its own, named by its action and dtype. */
#define FOR_FLOATS(X, action, ignores_nan)                                                         \
    X(action, F16, F32, ignores_nan)                                                               \
    X(action, BF16, F32, ignores_nan) FOR_FULL_FLOATS(X, action, ignores_nan)
#define FOR_FULL_FLOATS(X, action, ignores_nan)                                                    \
    X(action, F32, F32, ignores_nan) X(action, F64, F64, ignores_nan)
#define FOR_FULL_INTEGERS(X, action) X(action, I32, I32, 0) X(action, I64, I64, 0)
#define FOR_ORDERED(X, action)                                                                     \
    FOR_FLOATS(X, action, 0)                                                                       \
    FOR_FLOATS(X, action, 1)                                                                       \
    FOR_FULL_INTEGERS(X, action)                                                                   \
    X(action, I8, I32, 0) X(action, U8, I32, 0) X(action, I16, I32, 0) X(action, U16, I32, 0)
/* clang-format off */
#define FOR_EACH_INSTANCE(X)                                                                       \
    FOR_FLOATS(X, ADDING, 0) FOR_FULL_INTEGERS(X, ADDING) FOR_FLOATS(X, MULTIPLYING, 0)            \
    FOR_ORDERED(X, COMPARING) FOR_ORDERED(X, LOCATING) FOR_FULL_INTEGERS(X, MERGING_LOCATIONS)     \
    FOR_FULL_FLOATS(X, MERGING_LOCATIONS, 0) FOR_FULL_FLOATS(X, MERGING_LOCATIONS, 1)
/* clang-format on */

#define DEFINE_INSTANCE(action, dtype, computed, ignores_nan)                                      \
    static void action##_##dtype##_##ignores_nan(const Fold *fold, const FoldBlock *block) {       \
        fold_block((Instance){action, dtype, computed, ignores_nan}, fold, block);                 \
    }
FOR_EACH_INSTANCE(DEFINE_INSTANCE)

#define LIST_INSTANCE(action, dtype, computed, ignores_nan)                                        \
    [action][dtype][ignores_nan] = action##_##dtype##_##ignores_nan,
static FoldKernel *const INSTANCES[][DTYPE_COUNT][2] = {FOR_EACH_INSTANCE(LIST_INSTANCE)};

void KERNEL(fold)(const Fold *fold, const FoldBlock *block) {
    static const Action actions[] = {[FOLD_SUM] = ADDING,
                                     [FOLD_PRODUCT] = MULTIPLYING,
                                     [FOLD_MAX] = COMPARING,
                                     [FOLD_MIN] = COMPARING,
                                     [FOLD_ARGMAX] = LOCATING};
    DType dtype = fold->source_dtype;
    dtype = dtype == BOOL ? U8 : size_of(dtype) >= 4 ? folded_type(dtype) : dtype;
    Action action = fold->source_indices ? MERGING_LOCATIONS : actions[fold->folding];
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the tables allow no other dtypes */
    INSTANCES[action][dtype][fold->ignores_nan && is_float(dtype)](fold, block);
}
