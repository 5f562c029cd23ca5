#include "engine/copy_kernel.h"
#include "simd/lanes.h"

INLINE void copy_row(char *restrict target, ptrdiff_t target_stride, const char *restrict source,
                     ptrdiff_t source_stride, ptrdiff_t count, ptrdiff_t size, bool swap_bytes) {
    for (ptrdiff_t index = 0; index < count; index++) {
        uint64_t element = 0;
        if (swap_bytes) {
            memcpy(&element, source + index * source_stride, size);
            element = __builtin_bswap64(element) >> (64 - 8 * size);
        }
        memcpy(target + index * target_stride,
               swap_bytes ? (const char *)&element : source + index * source_stride, size);
    }
}

INLINE void copy_grid(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                      bool swap_bytes) {
    for (ptrdiff_t row = 0; row < rows; row++) {
        char *to = target.data + row * target.row_stride;
        const char *from = source.data + row * source.row_stride;
        /* With both strides constant, the compiler vectorizes the row. */
        bool dense = target.stride == size && !swap_bytes;
        if (dense && source.stride == size)
            memcpy(to, from, columns * size);
        else if (dense && source.stride == 2 * size)
            copy_row(to, size, from, 2 * size, columns, size, false);
        else if (dense && source.stride == -size)
            copy_row(to, size, from, -size, columns, size, false);
        else if (dense && source.stride == 0)
            copy_row(to, size, from, 0, columns, size, false);
        else
            copy_row(to, target.stride, from, source.stride, columns, size, swap_bytes);
    }
}

void KERNEL(copy)(Grid target, Grid source, ptrdiff_t rows, ptrdiff_t columns, ptrdiff_t size,
                  bool swap_bytes) {
    /* A row that is only repeated is copied once, then doubled. */
    bool repeats =
        !source.row_stride && target.stride == size && target.row_stride == columns * size;
    ptrdiff_t done = repeats ? 1 : rows;
    switch (size) {
    case 1: copy_grid(target, source, done, columns, 1, false); break;
    case 2: copy_grid(target, source, done, columns, 2, swap_bytes); break;
    case 4: copy_grid(target, source, done, columns, 4, swap_bytes); break;
    default: copy_grid(target, source, done, columns, 8, swap_bytes);
    }
    for (; done < rows; done *= 2)
        memcpy(target.data + done * target.row_stride, target.data,
               smaller(done, rows - done) * target.row_stride);
}

void KERNEL(fence)(void) {
    stream_fence();
}
