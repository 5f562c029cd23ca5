/* Loads and stores of up to 16 bytes, for instruction sets without byte masks. */
#pragma once

#include "simd/vector.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "tensorops needs a little-endian CPU");

typedef uint64_t Piece __attribute__((vector_size(16)));

/* Two overlapping accesses cover any length from one size to the next. */
INLINE uint64_t load_short(const char *source, size_t bytes) {
    if (bytes >= 4) {
        uint32_t first, last;
        memcpy(&first, source, 4);
        memcpy(&last, source + bytes - 4, 4);
        return first | (uint64_t)last << (8 * (bytes - 4));
    }
    uint16_t pair = 0;
    if (bytes >= 2)
        memcpy(&pair, source, 2);
    return bytes ? pair | (uint64_t)(uint8_t)source[bytes - 1] << (8 * (bytes - 1)) : 0;
}

INLINE void store_short(char *target, uint64_t value, size_t bytes) {
    if (bytes >= 4) {
        uint32_t first = (uint32_t)value, last = (uint32_t)(value >> (8 * (bytes - 4)));
        memcpy(target, &first, 4);
        memcpy(target + bytes - 4, &last, 4);
        return;
    }
    if (bytes >= 2)
        memcpy(target, &value, 2);
    if (bytes)
        target[bytes - 1] = (char)(value >> (8 * (bytes - 1)));
}

INLINE Piece load_piece(const char *source, size_t bytes) {
    if (bytes == 16) {
        Piece piece;
        memcpy(&piece, source, 16);
        return piece;
    }
    if (bytes < 8)
        return (Piece){load_short(source, bytes), 0};
    uint64_t low;
    memcpy(&low, source, 8);
    return (Piece){low, load_short(source + 8, bytes - 8)};
}

INLINE void store_piece(char *target, Piece piece, size_t bytes) {
    uint64_t low = piece[0];
    if (bytes == 16) {
        memcpy(target, &piece, 16);
    } else if (bytes < 8) {
        store_short(target, low, bytes);
    } else {
        memcpy(target, &low, 8);
        store_short(target + 8, piece[1], bytes - 8);
    }
}
