/* A lane is a channel. A tile of outputs shares each load of weights, and tests for no edge. */
#include "families/depthwise/kernels/depthwise.h"

#include "simd/factors.h"

INLINE DType result_type(DType dtype) {
    return is_float(dtype) ? dtype : computed_type(dtype);
}

/* The channels of the result that one vector holds, and those of the input that they read. */
typedef struct {
    ptrdiff_t first, count, first_input, input_count;
    bool is_spread;
    vi32 sources; /* if so, the word of the inputs that each word takes */
} Channels;

INLINE Channels whole_vector(DType dtype, ptrdiff_t first) {
    ptrdiff_t lanes = lanes_of(computed_type(dtype));
    return (Channels){first, lanes, first, lanes};
}

INLINE Channels any_channels(DType dtype, const Filters *filters, ptrdiff_t first) {
    const int words = (int)size_of(computed_type(dtype)) / 4;
    Channels channels = {first, smaller(filters->channels - first, WORDS / words),
                         first / filters->multiplier, .is_spread = true};
    ptrdiff_t filter = first % filters->multiplier, source = 0;
    ROLLED
    for (ptrdiff_t lane = 0; lane < channels.count; lane++) {
        for (int word = 0; word < words; word++)
            channels.sources[lane * words + word] = (int32_t)source * words + word;
        channels.input_count = source + 1;
        if (++filter == filters->multiplier)
            filter = 0, source++;
    }
    return channels;
}

INLINE vbits load_inputs(DType dtype, const char *source, const Channels *channels) {
    vbits inputs = load_factors(computed_type(dtype), dtype, source, channels->input_count);
    return channels->is_spread ? permute_words(inputs, channels->sources) : inputs;
}

INLINE vbits load_bias(DType dtype, const Filters *filters, const char *bias,
                       const Channels *channels) {
    const DType stored = result_type(dtype);
    vbits v =
        filters->has_one_bias
            ? load_repeated(stored, bias)
            : load_lanes(stored, stored, bias + channels->first * size_of(stored), channels->count);
    return stored == computed_type(dtype) ? v : widen_to_words(stored, v);
}

INLINE vbits accumulate(DType dtype, vbits sums, vbits inputs, vbits weights) {
    return dtype == I8 ? add_short_product(sums, inputs, weights)
                       : add_product(computed_type(dtype), sums, inputs, weights);
}

/* The input's zero point is subtracted once for the tile, as one more sum of products. */
INLINE void run_vector(DType dtype, int size, const Filters *filters, const Patch *patch,
                       const Offsets *outputs, Channels channels) {
    const DType computed = computed_type(dtype);
    const char *input = patch->input + channels.first_input * size_of(dtype);
    const char *weight = patch->weight + channels.first * size_of(computed);
    vbits sums[TILE_OUTPUTS] = {0}, shared = load_bias(dtype, filters, patch->bias, &channels);
    for (const Offsets *cell = patch->cells; cell < patch->cells + patch->cell_count; cell++) {
        vbits weights = load_vector(weight + cell->other);
        const char *first = input + cell->input;
        FOR_EACH_OF (output, size)
            sums[output] =
                accumulate(dtype, sums[output],
                           load_inputs(dtype, first + outputs[output].input, &channels), weights);
        if (dtype == I8)
            shared = accumulate(dtype, shared, SPLAT(vi32, -filters->input_zp), weights);
    }
    char *result = patch->result + channels.first * size_of(result_type(dtype));
    FOR_EACH_OF (output, size)
        store_lanes(computed, result_type(dtype), result + outputs[output].other,
                    add_in(computed, sums[output], shared), channels.count);
}

/* The last vector overlaps the one before it. */
INLINE void run_tile(DType dtype, int size, const Filters *filters, const Patch *patch,
                     const Offsets *outputs) {
    const ptrdiff_t lanes = lanes_of(computed_type(dtype)), last = filters->channels - lanes;
    for (ptrdiff_t first = 0; first < filters->channels; first += lanes)
        run_vector(dtype, size, filters, patch, outputs, whole_vector(dtype, smaller(first, last)));
}

/* A last tile that is not full repeats its last output. */
INLINE void fill_tile(Offsets *tile, const Patch *patch, ptrdiff_t first) {
    FOR_EACH_OF (output, TILE_OUTPUTS)
        tile[output] = patch->outputs[smaller(first + output, patch->output_count - 1)];
}

INLINE void run_patch(DType dtype, const Filters *filters, const Patch *patch) {
    enum { FEW_OUTPUTS = 2 }; /* are faster one by one than as a tile */
    const ptrdiff_t lanes = lanes_of(computed_type(dtype)), count = patch->output_count;
    Offsets tile[TILE_OUTPUTS];
    if (filters->multiplier > 1 || filters->channels < lanes) {
        for (ptrdiff_t first = 0; first < filters->channels; first += lanes) {
            Channels channels = any_channels(dtype, filters, first);
            for (ptrdiff_t done = 0; done < count; done += TILE_OUTPUTS) {
                fill_tile(tile, patch, done);
                run_vector(dtype, TILE_OUTPUTS, filters, patch, tile, channels);
            }
        }
        return;
    }
    ptrdiff_t done = 0;
    for (; done + FEW_OUTPUTS < count; done += TILE_OUTPUTS) {
        fill_tile(tile, patch, done);
        run_tile(dtype, TILE_OUTPUTS, filters, patch, tile);
    }
    for (; done < count; done++)
        run_tile(dtype, 1, filters, patch, patch->outputs + done);
}

/* The copies tell the compiler that no store changes them. */
void KERNEL(depthwise_patch)(const Filters *shared_filters, const Patch *shared_patch) {
    const Filters filters = *shared_filters;
    const Patch patch = *shared_patch;
#ifdef WITH_DOT
    run_patch(I8, &filters, &patch);
#else
    switch (filters.dtype) {
    case I8: run_patch(I8, &filters, &patch); break;
    case I16: run_patch(I16, &filters, &patch); break;
    case F16: run_patch(F16, &filters, &patch); break;
    case BF16: run_patch(BF16, &filters, &patch); break;
    case F32: run_patch(F32, &filters, &patch); break;
    default: run_patch(F64, &filters, &patch);
    }
#endif
}

#ifndef WITH_DOT
void KERNEL(depthwise_widen)(DType dtype, int32_t zero_point, char *row, ptrdiff_t bytes) {
    const DType computed = computed_type(dtype), stored = is_float(dtype) ? dtype : I8;
    if (stored == computed)
        return;
    const ptrdiff_t stored_bytes = lanes_of(computed) * size_of(stored);
    for (ptrdiff_t vector = bytes / VECTOR_BYTES - 1; vector >= 0; vector--) {
        vbits words = widen_to_words(stored, load_vector(row + vector * stored_bytes));
        words = (vbits)((vu32)words - (uint32_t)zero_point);
        store_vector(row + vector * VECTOR_BYTES,
                     dtype == I8 ? short_factors(words) : factors_from_words(computed, words));
    }
}
#endif
