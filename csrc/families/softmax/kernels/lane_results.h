/* Results with one element for each lane: logsumexp, and the loss of a cross-entropy. */
#pragma once

#include "families/softmax/kernels/exp_log.h"
#include "families/softmax/kernels/labels.h"
#include "families/softmax/kernels/tile.h"

/* A whole tile in scratch. */
typedef struct {
    Ways *shifts, *totals; /* of each group; a lane's shift is its peak, which its total omits */
    Ways *values, *spare;
} Stage;

/* Takes 1 from the probability at a label, which is still a term over its total, and returns the
 * label's logit. `lane` is where the label's lane starts in the slot's vectors. */
INLINE vreal take_label(DType dtype, const Workspace *w, const Stage *stage, ptrdiff_t strip,
                        ptrdiff_t lane, ptrdiff_t label) {
    const Tile *tile = w->tile;
    size_t slot = tile->form->joined ? strip * WAYS : strip, place = lane + label;
    vreal *values = stage->values[slot / WAYS * w->steps] + slot % WAYS;
    values += place / LANES * (tile->form->joined ? 1 : WAYS);
    real *term = (real *)values + place % LANES;
    /* A peak's term cancels with the 1 that the total omits, before any digit is lost. */
    real cancelled = *term == (real)BOOST ? (real)BOOST : 0;
    *term = (*term - cancelled) -
            (((real *)stage->totals)[slot * LANES + lane] + ((real)BOOST - cancelled));
    return load_real(
        dtype,
        tile->input.data + strip * tile->input.strip_stride + (lane + label) * size_of(dtype), 1);
}

/* May overrun into the next lanes' place. */
INLINE void pack_lanes(real *target, const real *source, int count) {
    if (count == 1)
        *target = *source;
    else
        store_vector(target, load_vector(source));
}

/* Fills three rows of `room` numbers with the peaks, the totals and the labels' logits.
 * `is_simple`: each way holds one lane. */
INLINE void pack_tile(DType dtype, bool is_simple, const Workspace *workspace, const Stage *stage,
                      uint64_t classes, real *peaks, ptrdiff_t room) {
    Workspace w = *workspace;
    Tile tile = *w.tile;
    LaneForm form = *tile.form;
    if (is_simple) {
        form.items = form.spacing = 1;
        form.joined = false;
    }
    tile.form = &form;
    w.tile = &tile;
    ptrdiff_t count = tile.rows * tile.columns, done = 0;
    ptrdiff_t run = (ptrdiff_t)form.positions * form.spacing;
    real *totals = peaks + room, *logits = totals + room;
    for (ptrdiff_t strip = 0; strip < tile.strips; strip++)
        for (ptrdiff_t item = 0; item < form.items && (is_simple || done < count); item++) {
            ptrdiff_t at = (form.joined ? strip * WAYS : strip) * LANES + item * run;
            pack_lanes(peaks + done, (real *)stage->shifts + at, form.spacing);
            pack_lanes(totals + done, (real *)stage->totals + at, form.spacing);
            uint64_t label = form.rule == CROSS_ENTROPY ? label_of(&tile, done) : classes;
            if (label < classes)
                logits[done] = take_label(dtype, &w, stage, strip, item * run, (ptrdiff_t)label)[0];
            done += is_simple ? 1 : smaller(form.spacing, tile.columns);
        }
}

/* The lanes' peaks, which are their shifts, and their totals are first packed together, so that
 * each logarithm serves a whole vector of them. */
INLINE void write_lane_results(DType dtype, const Workspace *workspace, const Stage stage) {
    const Workspace w = *workspace;
    const Tile tile = *w.tile;
    const LaneForm form = *tile.form;
    ptrdiff_t count = tile.rows * tile.columns, room = (w.groups * WAYS + 1) * LANES;
    ptrdiff_t run = (ptrdiff_t)form.positions * form.spacing;
    uint64_t classes = form.strip_elements ? run : tile.extent;
    if (form.rule == CROSS_ENTROPY && count == 1 &&
        (label_of(&tile, 0) >= classes || is_ignored(&tile, 0)))
        return; /* another segment has it, or it is ignored */
    real *peaks = (real *)stage.spare, *totals = peaks + room, *logits = totals + room;
    if (form.items == 1 && form.spacing == 1 && !form.joined)
        pack_tile(dtype, true, &w, &stage, classes, peaks, room);
    else
        pack_tile(dtype, false, &w, &stage, classes, peaks, room);
    char *results = (char *)peaks;
    for (ptrdiff_t done = 0; done < count; done += LANES) {
        vreal peak = (vreal)load_vector(peaks + done),
              log = log_of_sum((vreal)load_vector(totals + done));
        vreal result =
            form.rule == LOGSUMEXP ? peak + log : log - ((vreal)load_vector(logits + done) - peak);
        store_real(dtype, results + done * size_of(dtype), result, LANES);
    }
    Grid target = tile.lane_results,
         source = {results, tile.columns * size_of(dtype), size_of(dtype)};
    if (tile.columns == 1)
        PLAIN_KERNEL(copy)((Grid){target.data, 0, target.row_stride}, source, 1, count,
                           size_of(dtype), false);
    else
        PLAIN_KERNEL(copy)(target, source, tile.rows, tile.columns, size_of(dtype), false);
}
