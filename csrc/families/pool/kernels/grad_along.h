/* Shares out rows of the gradient along the width, each element over the columns of its window.
 * Around such a row is a vector of zeros, for windows that do not exist. */
#pragma once

#include "simd/real.h"
#include "families/pool/kernels/window_lines.h"
#include "families/pool/kernels/grad.h"

/* The pixels of a row that share a vector, or one pixel of more channels than that. Their taps are
 * the windows that may cover them, from right to left. */
typedef struct {
    ptrdiff_t offset, taps; /* of the first tap in a line; their number */
    vi32 picks;             /* the word of a tap that each word takes */
    vu32 distance;          /* of each word's pixel from the start of its first tap's window */
} PixelGroup;

_Static_assert(sizeof(PixelGroup) <= GRAD_GROUP_VECTORS * sizeof(vbits), "the plan reserves this");

INLINE ptrdiff_t pixels_per_group(const Window *w) {
    return 2 * w->channels <= LANES ? LANES / (int)w->channels : 1;
}

static void list_groups(const Window *w, Range columns, Range windows, PixelGroup *group) {
    ptrdiff_t pixels = pixels_per_group(w), stride = w->x.stride;
    int32_t pixel_words = (int32_t)smaller(w->channels * size_of(REAL) / 4, WORDS);
    vi32 pixel = pixels > 1 ? divide_words(word_indices(), pixel_words) : (vi32){0};
    ptrdiff_t window = (columns.first + w->x.pad) / stride - windows.first;
    ptrdiff_t distance = (columns.first + w->x.pad) % stride, most = divide_up(w->x.kernel, stride);
    for (ptrdiff_t x = 0; x < columns.count; x += pixels, distance += pixels, group++) {
        for (; distance >= stride; distance -= stride)
            window++;
        vu32 distances = (vu32)pixel + (uint32_t)distance;
        vi32 further = stride > WORDS ? -(distances >= (uint32_t)stride)
                                      : divide_words((vi32)distances, stride);
        ptrdiff_t first = bounded(window - windows.count + 1, 0, most);
        ptrdiff_t end =
            smaller(pixels == 1 && distance + (most - 1) * stride >= w->x.kernel ? most - 1 : most,
                    window + pixels);
        *group = (PixelGroup){(window - first) * w->channels * size_of(REAL), end - first,
                              word_indices() + (further - pixel) * pixel_words,
                              distances + ((uint32_t)first - (vu32)further) * (uint32_t)stride};
    }
}

/* Lines that are `line_bytes` apart. */
typedef struct {
    const char *grads;
    const char *columns; /* of the windows' maxima; NULL if all columns take a share */
    char *shares;        /* the result, which is as wide as the input, and up to a vector more */
    ptrdiff_t line_bytes;
} Band;

typedef struct {
    bool to_maximum, shared; /* shared: a group has several pixels */
    int chains;
} Sharing;

INLINE void gather(Sharing sharing, const Window *w, const Band *band, const PixelGroup *group,
                   ptrdiff_t channel_offset, char *target) {
    vreal sums[UNROLLED] = {0};
    vu32 distance = group->distance;
    ptrdiff_t offset = group->offset + channel_offset;
    for (ptrdiff_t tap = 0; tap < group->taps; tap++) {
        FOR_EACH_OF (chain, sharing.chains) {
            vbits v = load_vector(band->grads + offset + chain * band->line_bytes);
            v = sharing.shared ? permute_words(v, group->picks) : v;
            if (sharing.to_maximum) {
                vbits column = load_vector(band->columns + offset + chain * band->line_bytes);
                v &= (vu32)(sharing.shared ? permute_words(column, group->picks) : column) ==
                     distance;
            } else if (sharing.shared) {
                v &= distance < (uint32_t)w->x.kernel;
            }
            sums[chain] += (vreal)v;
        }
        offset -= w->channels * size_of(REAL);
        distance += (uint32_t)w->x.stride;
    }
    FOR_EACH_OF (chain, sharing.chains)
        store_vector(target + channel_offset + chain * band->line_bytes, (vbits)sums[chain]);
}

/* What is stored past a group's own elements is overwritten by the next. */
INLINE void gather_groups(Sharing sharing, const Window w, const Band band, const PixelGroup *group,
                          ptrdiff_t width) {
    ptrdiff_t pixel_bytes = w.channels * size_of(REAL),
              group_bytes = pixels_per_group(&w) * pixel_bytes;
    for (char *target = band.shares, *end = target + width * pixel_bytes; target < end;
         target += group_bytes, group++)
        for (ptrdiff_t offset = 0; offset < (sharing.shared ? 1 : group_bytes);
             offset += VECTOR_BYTES)
            gather(sharing, &w, &band, group, offset, target);
}

INLINE void share_along(int chains, const Window *w, const Band *band, const PixelGroup *groups,
                        ptrdiff_t width) {
    bool shared = pixels_per_group(w) > 1;
    if (band->columns && shared)
        gather_groups((Sharing){true, true, chains}, *w, *band, groups, width);
    else if (band->columns)
        gather_groups((Sharing){true, false, chains}, *w, *band, groups, width);
    else if (shared)
        gather_groups((Sharing){false, true, chains}, *w, *band, groups, width);
    else
        gather_groups((Sharing){false, false, chains}, *w, *band, groups, width);
}
