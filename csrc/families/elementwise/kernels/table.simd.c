/* TOSA's table. The first entry is that of the dtype's lowest value. */
#include "engine/stream_loops.h"
#include "families/elementwise/kernels/table.h"
#include "simd/lookup.h"

void KERNEL(table_of_int8)(const void *parameters, const Streams *first) {
    Streams streams = *first;
    FOR_EACH_ROW (streams)
        FOR_EACH_VECTOR(streams, I8, VECTOR_BYTES, {
            vu8 x = (vu8)load_bytes(streams.data[TABLE_INPUT] + index, count);
            store_or_stream(I8, I8, streams.data[TABLE_RESULT] + index,
                            (vbits)look_up_bytes(parameters, x ^ 0x80), count,
                            streams.bypass_cache);
        });
}

INLINE vi32 interpolate(const char *table, vi32 x) {
    enum { STEP = 1 << FRACTION_BITS };
    vi32 pairs = look_up_pairs(table, (x - INT16_MIN) >> FRACTION_BITS);
    vi32 base = (vi32)((vu32)pairs << 16) >> 16, next = pairs >> 16;
    return base * STEP + (next - base) * (x & (STEP - 1));
}

void KERNEL(table_of_int16)(const void *parameters, const Streams *first) {
    Streams streams = *first;
    FOR_EACH_ROW (streams)
        FOR_EACH_VECTOR(streams, I32, WORDS, {
            vi32 x = load_lanes(I32, I16, streams.data[TABLE_INPUT] + index * 2, count);
            store_or_stream(I32, I32, streams.data[TABLE_RESULT] + index * 4,
                            interpolate(parameters, x), count, streams.bypass_cache);
        });
}
