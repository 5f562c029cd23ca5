/* The loops that every pooling kernel shares. The file that includes this defines `finish`.
 *
 * An output depends on its own window only: nothing is carried from one to the next. */
#pragma once

#include <math.h>

#include "families/pool/kernels/window_lines.h"

/* Constant in each instance of the loops. */
typedef struct {
    Reduction reduction;
    DType dtype, computed;
} Reducer;

/* Turns reduced windows into results. `cells` is how many elements of the input each one had, in
 * the lanes' float type. */
INLINE vbits finish(Reducer r, const Window *window, vbits reduced, vbits cells);

/* `rows` x `columns` vectors to reduce to one. Strides are in bytes. */
typedef struct {
    ptrdiff_t rows, row_stride, columns, column_stride;
} Taps;

/* Whether loops also take several rows or windows at once, which triples their code. */
INLINE bool takes_neighbours(Reducer r) {
    return IS_TUNED && has_every_method(r.dtype) &&
           (r.reduction != MAXIMUM_IGNORING_NAN || r.dtype == F32);
}

/* Integers are widened for a maximum only where lanes must move within a vector. */
INLINE bool is_widened_maximum(Reducer r) {
    return r.reduction == MAXIMUM && r.computed != r.dtype;
}

/* For lines. The maximum of integers needs no wider lanes until pixels are picked. */
INLINE Reducer on_lines(Reducer r) {
    return (Reducer){r.reduction, r.dtype, r.reduction == MAXIMUM ? r.dtype : r.computed};
}

INLINE vbits scale_counts(DType computed, vbits a, vbits b) {
    return computed == F64 ? (vbits)((vf64)a * (vf64)b) : (vbits)((vf32)a * (vf32)b);
}

INLINE vbits identity_of(Reducer r) {
    if (r.reduction == SUM)
        return (vbits){0};
    if (!is_float(r.computed))
        return load_repeated(r.computed, &(int64_t){lowest_of(r.computed)});
    float least = r.reduction == MAXIMUM_IGNORING_NAN ? NAN : -INFINITY;
    return r.computed == F64 ? (vbits)SPLAT(vf64, (double)least) : (vbits)SPLAT(vf32, least);
}

/* Reduces the taps at `chains` places that are `apart` bytes from each other. Rows are reduced on
 * their own first, so a sum's error grows with rows + columns, not with their product. */
INLINE void reduce_taps(Reducer r, DType from, const char *source, Taps taps, int chains,
                        ptrdiff_t apart, ptrdiff_t count, vbits *reduced) {
    ptrdiff_t row = 0;
    do {
        const char *tap = source + row * taps.row_stride;
        vbits along[UNROLLED];
        FOR_EACH_OF (chain, chains)
            along[chain] = load_lanes(r.computed, from, tap + chain * apart, count);
        for (ptrdiff_t column = 1; column < taps.columns; column++) {
            tap += taps.column_stride;
            FOR_EACH_OF (chain, chains)
                along[chain] = combine(r.reduction, r.computed, along[chain],
                                       load_lanes(r.computed, from, tap + chain * apart, count));
        }
        FOR_EACH_OF (chain, chains)
            reduced[chain] =
                row ? combine(r.reduction, r.computed, reduced[chain], along[chain]) : along[chain];
    } while (++row < taps.rows);
}

/* `total` consecutive outputs, `per_vector` to a vector, whose sources are `apart` bytes apart. */
typedef struct {
    const char *source;
    char *target;
    ptrdiff_t total, per_vector, apart;
    vbits cells;
    const char *widths; /* if not NULL, a further factor of `cells` for each output */
    vi32 picks;         /* the words of a reduced vector that are outputs */
    ptrdiff_t source_pitch, target_pitch; /* bytes to the same place in the next row */
} Stretch;

typedef enum { INPUT_TO_LINE, INPUT_TO_OUTPUT, LINE_TO_OUTPUT, LINE_PICKED_TO_OUTPUT } Route;

INLINE void deliver(Reducer r, Route route, const Window *window, const Stretch *s, ptrdiff_t index,
                    vbits reduced, ptrdiff_t count) {
    if (route == INPUT_TO_LINE) {
        /* A whole vector, which leaves the line's padding as it was. */
        if (count < lanes_of(r.computed))
            reduced = SELECT(first_lanes(r.computed, count), reduced, identity_of(r));
        store_vector(s->target + index * size_of(r.computed), reduced);
        return;
    }
    if (route != INPUT_TO_OUTPUT && on_lines(r).computed != r.computed)
        reduced = widen_to_words(r.dtype, reduced);
    if (route == LINE_PICKED_TO_OUTPUT)
        reduced = permute_words(reduced, s->picks);
    vbits cells = s->cells;
    if (r.reduction == SUM && route != INPUT_TO_OUTPUT && s->widths)
        cells =
            scale_counts(r.computed, cells, load_vector(s->widths + index * size_of(r.computed)));
    /* What is stored past `per_vector` is overwritten by the next vector. */
    store_or_stream(r.computed, r.dtype, s->target + index * size_of(r.dtype),
                    finish(r, window, reduced, cells), count,
                    route == INPUT_TO_OUTPUT && window->bypass_cache);
}

INLINE bool reads_input(Route route) {
    return route == INPUT_TO_LINE || route == INPUT_TO_OUTPUT;
}

/* A line can be read past its end. */
INLINE void reduce_source(Reducer r, Route route, const char *source, Taps taps, int chains,
                          ptrdiff_t apart, ptrdiff_t count, vbits *reduced) {
    if (reads_input(route))
        reduce_taps(r, r.dtype, source, taps, chains, apart, count, reduced);
    else
        reduce_taps(on_lines(r), on_lines(r).computed, source, taps, chains, apart,
                    lanes_of(r.computed), reduced);
}

/* One vector of each of `rows` rows. */
INLINE void pool_vector(Reducer r, Route route, const Window *window, Taps taps, Stretch s,
                        int rows, ptrdiff_t index, ptrdiff_t count) {
    vbits reduced[UNROLLED] = {0};
    reduce_source(r, route, s.source, taps, rows, s.source_pitch, count, reduced);
    FOR_EACH_OF (row, rows) {
        deliver(r, route, window, &s, index, reduced[row], count);
        s.target += s.target_pitch;
    }
}

/* Takes UNROLLED rows at once, or else that many vectors of one. */
INLINE void pool_stretch(Reducer r, Route route, const Window *window, Taps taps, Stretch s,
                         int rows) {
    DType from = reads_input(route) ? r.dtype : on_lines(r).computed;
    ptrdiff_t lanes = lanes_of(r.computed), index = 0;
    ptrdiff_t per_vector = route == LINE_PICKED_TO_OUTPUT ? s.per_vector : lanes;
    ptrdiff_t apart = route == LINE_PICKED_TO_OUTPUT ? s.apart : lanes * size_of(from);
    for (; rows == 1 && index + (UNROLLED - 1) * per_vector + lanes <= s.total;
         index += UNROLLED * per_vector) {
        vbits reduced[UNROLLED] = {0};
        reduce_source(r, route, s.source, taps, UNROLLED, apart, lanes, reduced);
        FOR_EACH_OF (chain, UNROLLED)
            deliver(r, route, window, &s, index + chain * per_vector, reduced[chain], lanes);
        s.source += UNROLLED * apart;
    }
    for (; index + lanes <= s.total; index += per_vector, s.source += apart)
        pool_vector(r, route, window, taps, s, rows, index, lanes);
    for (; index < s.total; index += per_vector, s.source += apart)
        pool_vector(r, route, window, taps, s, rows, index, s.total - index);
}

INLINE void pool_stretches(Reducer r, Route route, const Window *window, Taps taps, Stretch s,
                           int rows) {
    if (takes_neighbours(r) && rows == UNROLLED)
        pool_stretch(r, route, window, taps, s, UNROLLED);
    else
        pool_stretch(r, route, window, taps, s, 1);
}

/* Walks the output rows of a patch. */
typedef struct {
    const char *input_plane;
    char *output_plane;
    ptrdiff_t y;
} RowCursor;

typedef struct {
    const char *input; /* the first row of the windows */
    char *output;
    ptrdiff_t height;
    int count; /* this row and those that go with it */
} Row;

INLINE RowCursor first_row(const Window *w, const Patch *patch) {
    ptrdiff_t plane = patch->rows.first / w->y.outputs;
    return (RowCursor){patch->input + plane * w->input_plane_stride,
                       patch->output + plane * w->output_plane_stride,
                       patch->rows.first - plane * w->y.outputs};
}

/* Takes UNROLLED rows if there are `most` and their windows are whole, and otherwise one. */
INLINE Row next_rows(const Window *w, RowCursor *cursor, ptrdiff_t most) {
    if (cursor->y == w->y.outputs)
        *cursor = (RowCursor){cursor->input_plane + w->input_plane_stride,
                              cursor->output_plane + w->output_plane_stride, 0};
    ptrdiff_t y = cursor->y;
    Range rows = window_of(&w->y, y);
    bool alike = most >= UNROLLED && y + UNROLLED <= w->y.outputs && rows.count == w->y.kernel &&
                 rows.first + (UNROLLED - 1) * w->y.stride + rows.count <= w->y.size;
    Row row = {cursor->input_plane + rows.first * w->input_row_stride,
               cursor->output_plane + y * w->output_row_stride, rows.count, alike ? UNROLLED : 1};
    cursor->y += row.count;
    return row;
}

/* Reduces `height` runs of `total` elements, `per_vector` to a vector, to one vector; and so for
 * each of `chains` windows that are `apart` bytes from each other. */
INLINE void reduce_runs(Reducer r, const char *source, Taps runs, ptrdiff_t per_vector, int chains,
                        ptrdiff_t apart, vbits *reduced) {
    ptrdiff_t lanes = lanes_of(r.computed), size = size_of(r.dtype), total = runs.columns;
    for (ptrdiff_t row = 0; row < runs.rows; row++, source += runs.row_stride) {
        vbits along[UNROLLED];
        FOR_EACH_OF (chain, chains)
            along[chain] = identity_of(r);
        ptrdiff_t index = 0;
        for (; index + (UNROLLED - 1) * per_vector + lanes <= total;
             index += UNROLLED * per_vector) {
            vbits block[UNROLLED] = {0};
            reduce_taps(r, r.dtype, source + index * size,
                        (Taps){1, 0, UNROLLED, per_vector * size}, chains, apart, lanes, block);
            FOR_EACH_OF (chain, chains)
                along[chain] = combine(r.reduction, r.computed, along[chain], block[chain]);
        }
        for (; index < total; index += per_vector) {
            ptrdiff_t count = smaller(total - index, lanes);
            FOR_EACH_OF (chain, chains) {
                vbits v =
                    load_lanes(r.computed, r.dtype, source + chain * apart + index * size, count);
                along[chain] = combine(r.reduction, r.computed, along[chain],
                                       SELECT(first_lanes(r.computed, count), v, identity_of(r)));
            }
        }
        FOR_EACH_OF (chain, chains)
            reduced[chain] =
                row ? combine(r.reduction, r.computed, reduced[chain], along[chain]) : along[chain];
    }
}

/* `chains` neighbouring windows of one size, each reduced within a vector. */
INLINE void pool_in_vectors(Reducer r, const Window *w, const ReductionTree *tree,
                            ptrdiff_t per_vector, Taps taps, const Stretch *s, int chains) {
    vbits reduced[UNROLLED] = {0};
    taps.columns *= w->channels;
    reduce_runs(r, s->source, taps, per_vector, chains, s->apart, reduced);
    reduce_lanes(tree, r.reduction, r.computed, reduced, chains);
    FOR_EACH_OF (chain, chains)
        deliver(r, INPUT_TO_OUTPUT, w, s, chain * w->channels, reduced[chain], w->channels);
}

/* `count` channels of UNROLLED neighbouring windows of one size. */
INLINE void pool_channels(Reducer r, const Window *w, Taps taps, const Stretch *s,
                          ptrdiff_t channel, ptrdiff_t count) {
    const char *source = s->source + channel * size_of(r.dtype);
    vbits reduced[UNROLLED] = {0};
    reduce_taps(r, r.dtype, source, taps, UNROLLED, s->apart, count, reduced);
    FOR_EACH_OF (chain, UNROLLED)
        deliver(r, INPUT_TO_OUTPUT, w, s, chain * w->channels + channel, reduced[chain], count);
}

INLINE void pool_pixels(Reducer r, WindowMethod method, const Window w, const Patch patch) {
    ptrdiff_t lanes = lanes_of(r.computed), pixel_bytes = w.channels * size_of(r.dtype);
    ptrdiff_t channel_offset = patch.channels.first * size_of(r.dtype);
    ptrdiff_t positions = method == IN_VECTOR ? lanes / w.channels : 1;
    ptrdiff_t end = patch.columns.first + patch.columns.count;
    ReductionTree tree;
    if (method == IN_VECTOR)
        build_tree(&tree, r.computed, smaller(positions, w.x.kernel), w.channels);
    RowCursor cursor = first_row(&w, &patch);
    for (ptrdiff_t done = 0; done < patch.rows.count; done++) {
        Row row = next_rows(&w, &cursor, 1);
        for (ptrdiff_t x = patch.columns.first; x < end;) {
            Range columns = window_of(&w.x, x);
            Taps taps = {row.height, w.input_row_stride, columns.count, w.input_pixel_stride};
            Stretch s = {.source =
                             row.input + columns.first * w.input_pixel_stride + channel_offset,
                         .target = row.output + x * pixel_bytes + channel_offset,
                         .total = patch.channels.count,
                         .cells = splat_count(r.computed, row.height * columns.count)};
            bool several =
                takes_neighbours(r) && has_like_neighbours(&w.x, x, end, s.total / lanes);
            x += several ? UNROLLED : 1;
            s.apart = several ? w.x.stride * w.input_pixel_stride : 0;
            if (method == IN_VECTOR && several) {
                pool_in_vectors(r, &w, &tree, positions * w.channels, taps, &s, UNROLLED);
            } else if (method == IN_VECTOR) {
                pool_in_vectors(r, &w, &tree, positions * w.channels, taps, &s, 1);
            } else if (several) {
                if (w.prefetches)
                    prefetch_below(&w, s.source, taps.rows, UNROLLED * s.apart);
                ptrdiff_t channel = 0;
                for (; channel + lanes <= s.total; channel += lanes)
                    pool_channels(r, &w, taps, &s, channel, lanes);
                if (channel < s.total)
                    pool_channels(r, &w, taps, &s, channel, s.total - channel);
            } else {
                pool_stretch(r, INPUT_TO_OUTPUT, &w, taps, s, 1);
            }
        }
    }
    if (w.bypass_cache)
        stream_fence();
}

INLINE void pool_separably(Reducer r, const Window w, const Patch patch, char *scratch) {
    Reducer down = on_lines(r);
    /* A line holds the padding too, as the reduction's identity. */
    ptrdiff_t start = patch.columns.first * w.x.stride - w.x.pad, first = larger(start, 0);
    ptrdiff_t end = start + (patch.columns.count - 1) * w.x.stride + w.x.kernel;
    ptrdiff_t inside = smaller(end, w.x.size) - first;
    ptrdiff_t pixel_bytes = w.channels * size_of(r.dtype),
              line_pixel = w.channels * size_of(down.computed);
    ptrdiff_t margin = (first - start) * line_pixel, band = smaller(w.band, patch.rows.count);
    char *lines = scratch + (-margin & (VECTOR_BYTES - 1)); /* aligns what is not padding */
    bool padded = inside < end - start;
    for (ptrdiff_t line = 0; padded && line < band; line++) {
        char *at = lines + line * w.line_bytes;
        fill_vectors(at, margin, identity_of(down));
        fill_vectors(at + margin + inside * line_pixel, (end - first - inside) * line_pixel,
                     identity_of(down));
    }
    char *widths = NULL;
    if (r.reduction == SUM && padded) {
        widths = scratch + w.band * w.line_bytes;
        count_widths(r.computed, &w, patch.columns, widths);
    }

    Stretch along = {.total = patch.columns.count * w.channels,
                     .source_pitch = w.line_bytes,
                     .target_pitch = w.output_row_stride};
    bool picked = is_widened_maximum(r) || (size_of(r.computed) >= 4 && w.x.stride > 1 &&
                                            w.channels <= lanes_of(r.computed));
    if (picked) {
        ptrdiff_t pixels = pick_pixels(r.computed, &w, &along.picks);
        along.per_vector = pixels * w.channels;
        along.apart = pixels * w.x.stride * line_pixel;
    }
    /* At stride 1 a row is one run; otherwise each pixel is. */
    ptrdiff_t runs = picked || w.x.stride == 1 ? 1 : patch.columns.count;
    along.total /= runs;
    Taps taps = {1, 0, w.x.kernel, line_pixel};

    /* A band of lines is written before any is read: a load that straddles two recent stores
     * would wait for both to retire. */
    RowCursor cursor = first_row(&w, &patch);
    for (ptrdiff_t left = patch.rows.count; left;) {
        Row rows[MAX_BAND], *last = rows;
        for (ptrdiff_t line = 0; left && line + smaller(band, UNROLLED) <= band; last++) {
            *last = next_rows(&w, &cursor, takes_neighbours(r) ? smaller(left, band) : 1);
            pool_stretches(down, INPUT_TO_LINE, &w, (Taps){1, 0, last->height, w.input_row_stride},
                           (Stretch){.source = last->input + first * pixel_bytes,
                                     .target = lines + line * w.line_bytes + margin,
                                     .total = inside * w.channels,
                                     .source_pitch = w.y.stride * w.input_row_stride,
                                     .target_pitch = w.line_bytes},
                           last->count);
            line += last->count;
            left -= last->count;
        }
        const char *line = lines;
        for (const Row *row = rows; row < last; line += row++->count * w.line_bytes) {
            along.source = line;
            along.target = row->output + patch.columns.first * pixel_bytes;
            along.cells = splat_count(r.computed, row->height * (widths ? 1 : w.x.kernel));
            along.widths = widths;
            if (picked) {
                pool_stretches(r, LINE_PICKED_TO_OUTPUT, &w, taps, along, row->count);
                continue;
            }
            for (ptrdiff_t run = 0; run < runs; run++) {
                along.widths = widths ? widths + run * line_pixel : NULL;
                pool_stretches(r, LINE_TO_OUTPUT, &w, taps, along, row->count);
                along.source += w.x.stride * line_pixel;
                along.target += pixel_bytes;
            }
        }
    }
}

INLINE void pool_patch(Reducer r, const Window *window, const Patch *patch, char *scratch) {
    if (has_every_method(r.dtype) && window->method == SEPARABLE)
        pool_separably(r, *window, *patch, scratch);
    else if (!has_every_method(r.dtype) || size_of(r.computed) < 4 ||
             (window->method == DIRECT && !is_widened_maximum(r)))
        pool_pixels(r, DIRECT, *window, *patch);
    else
        pool_pixels(r, IN_VECTOR, *window, *patch);
}

/* A function for each Reducer, since compile time grows faster than a function does. */
#define DEFINE_POOL(name, ...)                                                                     \
    NOINLINE void name(const Window *window, const Patch *patch, char *scratch) {                  \
        pool_patch((Reducer){__VA_ARGS__}, window, patch, scratch);                                \
    }
