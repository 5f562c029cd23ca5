/* Results with one element for each row: logsumexp, and the loss of a cross-entropy. */
#pragma once

#include "families/softmax/kernels/exp_log.h"
#include "families/softmax/kernels/labels.h"
#include "families/softmax/kernels/tile.h"

/* A whole tile in scratch. */
typedef struct {
    Chains *shifts, *totals; /* of each group; a row's shift is its peak, which its total omits */
    Chains *values, *spare;
} Buffers;

/* Takes 1 from the probability at a label, which is still a term over its total, and returns the
 * label's logit. `lane` is where the label's row starts in the slot's vectors. */
INLINE vreal take_label(DType dtype, const TileWork *w, const Buffers *buffers, ptrdiff_t strip,
                        ptrdiff_t lane, ptrdiff_t label) {
    const Tile *tile = w->tile;
    size_t slot = tile->settings->joined ? strip * CHAINS : strip, place = lane + label;
    vreal *values = buffers->values[slot / CHAINS * w->turns] + slot % CHAINS;
    values += place / LANES * (tile->settings->joined ? 1 : CHAINS);
    real *term = (real *)values + place % LANES;
    /* A peak's term cancels with the 1 that the total omits, before any digit is lost. */
    real cancelled = *term == (real)BOOST ? (real)BOOST : 0;
    *term = (*term - cancelled) -
            (((real *)buffers->totals)[slot * LANES + lane] + ((real)BOOST - cancelled));
    return load_real(
        dtype,
        tile->input.data + strip * tile->input.strip_stride + (lane + label) * size_of(dtype), 1);
}

/* May overrun into the next rows' place. */
INLINE void pack_rows(real *target, const real *source, int count) {
    if (count == 1)
        *target = *source;
    else
        store_vector(target, load_vector(source));
}

/* Fills three lists of `room` numbers with the peaks, the totals and the labels' logits.
 * `is_simple`: each chain holds one row. */
INLINE void pack_tile(DType dtype, bool is_simple, const TileWork *work, const Buffers *buffers,
                      uint64_t classes, real *peaks, ptrdiff_t room) {
    TileWork w = *work;
    Tile tile = *w.tile;
    RowSettings settings = *tile.settings;
    if (is_simple) {
        settings.items = settings.spacing = 1;
        settings.joined = false;
    }
    tile.settings = &settings;
    w.tile = &tile;
    ptrdiff_t count = tile.batch * tile.columns, done = 0;
    ptrdiff_t run = (ptrdiff_t)settings.positions * settings.spacing;
    real *totals = peaks + room, *logits = totals + room;
    for (ptrdiff_t strip = 0; strip < tile.strips; strip++)
        for (ptrdiff_t item = 0; item < settings.items && (is_simple || done < count); item++) {
            ptrdiff_t at = (settings.joined ? strip * CHAINS : strip) * LANES + item * run;
            pack_rows(peaks + done, (real *)buffers->shifts + at, settings.spacing);
            pack_rows(totals + done, (real *)buffers->totals + at, settings.spacing);
            uint64_t label = settings.rule == CROSS_ENTROPY ? label_of(&tile, done) : classes;
            if (label < classes)
                logits[done] =
                    take_label(dtype, &w, buffers, strip, item * run, (ptrdiff_t)label)[0];
            done += is_simple ? 1 : smaller(settings.spacing, tile.columns);
        }
}

/* The rows' peaks, which are their shifts, and their totals are first packed together, so that
 * each logarithm serves a whole vector of them. */
INLINE void write_row_results(DType dtype, const TileWork *work, const Buffers buffers) {
    const TileWork w = *work;
    const Tile tile = *w.tile;
    const RowSettings settings = *tile.settings;
    ptrdiff_t count = tile.batch * tile.columns, room = (w.groups * CHAINS + 1) * LANES;
    ptrdiff_t run = (ptrdiff_t)settings.positions * settings.spacing;
    uint64_t classes = settings.strip_elements ? run : tile.extent;
    if (settings.rule == CROSS_ENTROPY && count == 1 &&
        (label_of(&tile, 0) >= classes || is_ignored(&tile, 0)))
        return; /* another segment has it, or it is ignored */
    real *peaks = (real *)buffers.spare, *totals = peaks + room, *logits = totals + room;
    if (settings.items == 1 && settings.spacing == 1 && !settings.joined)
        pack_tile(dtype, true, &w, &buffers, classes, peaks, room);
    else
        pack_tile(dtype, false, &w, &buffers, classes, peaks, room);
    char *results = (char *)peaks;
    for (ptrdiff_t done = 0; done < count; done += LANES) {
        vreal peak = (vreal)load_vector(peaks + done),
              log = log_of_sum((vreal)load_vector(totals + done));
        vreal result = settings.rule == LOGSUMEXP
                           ? peak + log
                           : log - ((vreal)load_vector(logits + done) - peak);
        store_real(dtype, results + done * size_of(dtype), result, LANES);
    }
    Grid target = tile.row_results,
         source = {results, tile.columns * size_of(dtype), size_of(dtype)};
    if (tile.columns == 1)
        PLAIN_KERNEL(copy)((Grid){target.data, 0, target.row_stride}, source, 1, count,
                           size_of(dtype), false);
    else
        PLAIN_KERNEL(copy)(target, source, tile.batch, tile.columns, size_of(dtype), false);
}
