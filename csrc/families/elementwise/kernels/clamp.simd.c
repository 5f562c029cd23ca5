#include "engine/stream_loops.h"
#include "families/elementwise/kernels/clamp.h"

/* 16-bit floats are compared as integers that have their order, with -0 equal to +0. */
INLINE vi16 rank_of_half(vbits v) {
    vi16 sign = (vi16)v >> 15;
    return (((vi16)v & 0x7fff) ^ sign) - sign;
}

/* A value in range keeps its bits, crossed bounds give `upper`, and any NaN gives NaN. */
INLINE vbits clamp_vector(DType dtype, vbits x, vbits lower, vbits upper) {
    vbits bad_bound = nan_lanes(dtype, lower) | nan_lanes(dtype, upper);
    if (dtype != F16 && dtype != BF16)
        return min_lanes(dtype, upper, max_lanes(dtype, lower, x)) | bad_bound;
    vi16 rank = rank_of_half(x), lowest = rank_of_half(lower), highest = rank_of_half(upper);
    vbits floor = SELECT((vbits)(lowest > highest), upper, lower);
    vbits y = SELECT((vbits)(rank < lowest), floor, SELECT((vbits)(rank > highest), upper, x));
    return y | nan_lanes(dtype, x) | bad_bound;
}

/* For floats; unspecified where either is NaN. */
INLINE vbits is_less(DType dtype, vbits a, vbits b) {
    return dtype == F64   ? (vbits)((vf64)a < (vf64)b)
           : dtype == F32 ? (vf32)a < (vf32)b
                          : (vbits)(rank_of_half(a) < rank_of_half(b));
}

/* The lanes where x is strictly within its bounds. An infinite bound is no bound. */
INLINE vbits inner_lanes(DType dtype, vbits x, vbits lower, vbits upper) {
    static const uint64_t infinities[] = {
        [F16] = 0x7c00, [BF16] = 0x7f80, [F32] = 0x7f800000, [F64] = 0x7ff0000000000000};
    uint64_t negative_infinity = infinities[dtype] | UINT64_C(1) << (8 * size_of(dtype) - 1);
    vbits no_lower = ~is_less(dtype, load_repeated(dtype, &negative_infinity), lower);
    vbits no_upper = ~is_less(dtype, upper, load_repeated(dtype, &infinities[dtype]));
    vbits bad_bound = nan_lanes(dtype, lower) | nan_lanes(dtype, upper);
    return (is_less(dtype, lower, x) | no_lower) & (is_less(dtype, x, upper) | no_upper) &
           ~(nan_lanes(dtype, x) | bad_bound);
}

typedef enum { VALUES, VALUES_IGNORING_NAN, GRADIENT } Wanted;

/* With constant bounds, the work on them leaves the loop. */
INLINE void clamp_streams(Wanted wanted, DType dtype, Streams streams, bool constant_bounds) {
    ptrdiff_t size = size_of(dtype);
    vbits first_lower = load_repeated(dtype, streams.data[CLAMP_LOWER]);
    vbits first_upper = load_repeated(dtype, streams.data[CLAMP_UPPER]);
    bool one_lower = constant_bounds || streams.repeated >> CLAMP_LOWER & 1;
    bool one_upper = constant_bounds || streams.repeated >> CLAMP_UPPER & 1;
    FOR_EACH_VECTOR(streams, dtype, lanes_of(dtype), {
        ptrdiff_t offset = index * size;
        ptrdiff_t bytes = count * size;
        vbits x = load_bytes(streams.data[CLAMP_INPUT] + offset, bytes);
        vbits lower =
            one_lower ? first_lower : load_bytes(streams.data[CLAMP_LOWER] + offset, bytes);
        vbits upper =
            one_upper ? first_upper : load_bytes(streams.data[CLAMP_UPPER] + offset, bytes);
        if (wanted == VALUES_IGNORING_NAN)
            x = SELECT(nan_lanes(dtype, x), lower, x);
        vbits y = wanted != GRADIENT ? clamp_vector(dtype, x, lower, upper)
                                     : load_bytes(streams.data[CLAMP_GRAD] + offset, bytes) &
                                           inner_lanes(dtype, x, lower, upper);
        store_or_stream(dtype, dtype, streams.data[CLAMP_RESULT] + offset, y, count,
                        streams.bypass_cache);
    });
}

INLINE void clamp_as(Wanted wanted, DType dtype, const Streams *first) {
    Streams streams = *first;
    if (wanted == VALUES_IGNORING_NAN || streams.repeated == (1 << CLAMP_LOWER | 1 << CLAMP_UPPER))
        FOR_EACH_ROW (streams)
            clamp_streams(wanted, dtype, streams, true);
    else
        FOR_EACH_ROW (streams)
            clamp_streams(wanted, dtype, streams, false);
}

void KERNEL(clamp)(const void *parameters, const Streams *streams) {
    switch (*(const DType *)parameters) {
    case F16: clamp_as(VALUES, F16, streams); break;
    case BF16: clamp_as(VALUES, BF16, streams); break;
    case F32: clamp_as(VALUES, F32, streams); break;
    case F64: clamp_as(VALUES, F64, streams); break;
    case I8: clamp_as(VALUES, I8, streams); break;
    case I16: clamp_as(VALUES, I16, streams); break;
    case I32: clamp_as(VALUES, I32, streams); break;
    case I64: clamp_as(VALUES, I64, streams); break;
    case U8: clamp_as(VALUES, U8, streams); break;
    case U16: clamp_as(VALUES, U16, streams); break;
    case U32: clamp_as(VALUES, U32, streams); break;
    default: clamp_as(VALUES, U64, streams);
    }
}

INLINE void clamp_floats(Wanted wanted, DType dtype, const Streams *streams) {
    switch (dtype) {
    case F16: clamp_as(wanted, F16, streams); break;
    case BF16: clamp_as(wanted, BF16, streams); break;
    case F32: clamp_as(wanted, F32, streams); break;
    default: clamp_as(wanted, F64, streams);
    }
}

void KERNEL(clamp_ignoring_nan)(const void *parameters, const Streams *streams) {
    clamp_floats(VALUES_IGNORING_NAN, *(const DType *)parameters, streams);
}

void KERNEL(clamp_grad)(const void *parameters, const Streams *streams) {
    clamp_floats(GRADIENT, *(const DType *)parameters, streams);
}
