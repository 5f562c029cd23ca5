/* Spreading is separable. Each row of the gradient is spread along the width once, a band of rows
 * at a time, into a ring of lines. A row of the result then sums the lines whose windows cover it.
 */
#include "families/pool/kernels/argmax.h"
#include "families/pool/kernels/spread_along.h"

_Static_assert((int)SPREAD_BAND == UNROLLED, "a band's lines are the ways of its loops");
_Static_assert(SPREAD_MARGIN_VECTORS >= UNROLLED + 1, "before a line, and after it");

/* The rows of the gradient are numbered from the first that the patch needs, on through the planes.
 * That number, within the depth, is a row's slot in the rings. */
typedef struct {
    const Spread *spread;
    const SpreadPatch *patch;
    const PixelGroup *groups;
    Range windows;                  /* those that cover the patch's columns */
    Range span;                     /* the pixels under those */
    char *shares, *peak_rows;       /* rings */
    char *grads, *ranks, *columns;  /* bands */
    char *widths;                   /* of the windows; NULL if all have one divisor */
    ptrdiff_t prepared, needed;     /* rows of the gradient */
    ptrdiff_t next_plane, next_row; /* of the first that is not prepared */
} Progress;

/* The outputs whose windows overlap the inputs in `range`. */
INLINE Range windows_over(const WindowAxis *axis, Range range) {
    ptrdiff_t first =
        divide_up(larger(range.first + axis->pad - axis->kernel + 1, 0), axis->stride);
    ptrdiff_t end = (range.first + range.count - 1 + axis->pad) / axis->stride + 1;
    return (Range){first, larger(smaller(end, axis->outputs) - first, 0)};
}

/* For averages, divides row `y` by the windows' cells. */
INLINE void read_grads(DType dtype, const Window *w, const Progress *p, const char *source,
                       ptrdiff_t y, char *line) {
    bool divides = !p->spread->to_maximum;
    const char *widths = p->widths;
    ptrdiff_t height = w->divisor ? padded_count(&w->y, y) : window_of(&w->y, y).count;
    vreal cells = splat((double)(widths ? height : w->divisor));
    for (ptrdiff_t index = 0, total = p->windows.count * w->channels; index < total;
         index += LANES) {
        const char *at = source + index * size_of(dtype);
        bool whole = index + LANES <= total;
        if (w->prefetches)
            prefetch((uintptr_t)at + SPREAD_BAND * w->output_row_stride);
        vreal v = whole ? load_real(dtype, at, LANES) : load_real(dtype, at, total - index);
        if (divides)
            v /= widths ? cells * (vreal)load_vector(widths + index * size_of(REAL)) : cells;
        store_vector(line + index * size_of(REAL),
                     whole ? (vbits)v : (vbits)v & first_lanes(REAL, total - index));
    }
}

INLINE void read_band(DType dtype, Progress *progress, ptrdiff_t count, ptrdiff_t slot) {
    const Spread s = *progress->spread;
    const Window *w = &s.window;
    Progress p = *progress;
    const char *grad = p.patch->grad + p.windows.first * w->channels * size_of(dtype);
    for (ptrdiff_t line = 0; line < count; line++) {
        if (p.next_row == w->y.outputs) {
            p.next_row = 0;
            p.next_plane++;
        }
        ptrdiff_t y = p.next_row++, offset = line * s.line_bytes;
        read_grads(dtype, w, &p,
                   grad + p.next_plane * w->output_plane_stride + y * w->output_row_stride, y,
                   p.grads + offset);
        if (s.to_maximum)
            search_columns(
                dtype, w, p.span, p.patch->input + p.next_plane * w->input_plane_stride, y,
                (ColumnPeaks){p.ranks + offset, p.peak_rows + slot * s.line_bytes + offset});
    }
    progress->next_plane = p.next_plane;
    progress->next_row = p.next_row;
}

/* Spreads `ways` lines of the band, from `line` on. */
INLINE void spread_band(int ways, const Progress *p, ptrdiff_t line, ptrdiff_t slot) {
    const Spread *s = p->spread;
    ptrdiff_t in_band = line * s->line_bytes, in_ring = slot * s->line_bytes + in_band;
    Band band = {p->grads + in_band, NULL, p->shares + in_ring, s->line_bytes};
    if (s->to_maximum) {
        search_windows(ways, s->window, (ColumnPeaks){p->ranks + in_band, p->peak_rows + in_ring},
                       p->span, p->windows, s->line_bytes, p->columns + in_band);
        band.columns = p->columns + in_band;
    }
    spread_along(ways, &s->window, &band, p->groups, p->patch->columns.count);
}

NOINLINE void prepare_band(Progress *p) {
    const Spread *s = p->spread;
    ptrdiff_t count = smaller(s->band, p->needed - p->prepared),
              slot = p->prepared & (s->depth - 1);
    WITH_STORAGE(s->window.dtype, read_band, p, count, slot);
    if (count == UNROLLED)
        spread_band(UNROLLED, p, 0, slot);
    else
        for (ptrdiff_t line = 0; line < count; line++)
            spread_band(1, p, line, slot);
    p->prepared += count;
}

/* The prepared rows whose windows cover a row of the result. */
typedef struct {
    const char *shares;
    ptrdiff_t to_peak_rows; /* bytes from a share to the row of its column's maximum */
    Range lines;
    int32_t row; /* of the result, within the first line's windows */
} Cover;

INLINE void sum_down(bool to_maximum, const Spread *s, const Cover *cover, ptrdiff_t offset,
                     vreal sums[UNROLLED]) {
    FOR_EACH_OF (way, UNROLLED)
        sums[way] = splat(0);
    vi32 row = SPLAT(vi32, cover->row);
    for (ptrdiff_t line = cover->lines.first; line < cover->lines.first + cover->lines.count;
         line++) {
        const char *at = cover->shares + (line & (s->depth - 1)) * s->line_bytes + offset;
        FOR_EACH_OF (way, UNROLLED) {
            vbits v = load_vector(at + way * sizeof(vbits));
            if (to_maximum)
                v &= load_vector(at + way * sizeof(vbits) + cover->to_peak_rows) == row;
            sums[way] += (vreal)v;
        }
        row -= (int32_t)s->window.y.stride;
    }
}

INLINE void write_row(DType dtype, bool to_maximum, const Spread *s, const Cover *cover,
                      char *target, ptrdiff_t total) {
    for (ptrdiff_t index = 0; index < total; index += UNROLLED * LANES) {
        vreal sums[UNROLLED];
        sum_down(to_maximum, s, cover, index * size_of(REAL), sums);
        FOR_EACH_OF (way, UNROLLED) {
            ptrdiff_t left = total - index - way * LANES;
            char *at = target + (index + way * LANES) * size_of(dtype);
            if (left < LANES) {
                store_real(dtype, at, sums[way], left);
                return;
            }
            store_or_stream(REAL, dtype, at, (vbits)sums[way], LANES, s->window.bypass_cache);
        }
    }
}

INLINE void write_rows(DType dtype, bool to_maximum, Progress *p) {
    const Spread s = *p->spread;
    const Window *w = &s.window;
    const SpreadPatch patch = *p->patch;
    ptrdiff_t total = patch.columns.count * w->channels, y = patch.rows.first % w->y.size;
    char *plane = patch.result + p->next_plane * w->input_plane_stride +
                  patch.columns.first * w->channels * size_of(dtype);
    Cover cover = {p->shares};
    if (to_maximum)
        cover.to_peak_rows = p->peak_rows - p->shares +
                             (patch.columns.first - p->span.first) * w->channels * size_of(REAL);
    /* The plane's windows from `first` up to `end` cover y; `line_0` is the line of its first. */
    ptrdiff_t first = p->next_row, end = first, line_0 = -first;
    ptrdiff_t outputs = p->windows.count ? w->y.outputs : 0;
    for (ptrdiff_t left = patch.rows.count; left; left--, y++) {
        if (y == w->y.size) {
            plane += w->input_plane_stride;
            line_0 += outputs;
            y = first = end = 0;
        }
        while (end < outputs && end * w->y.stride <= y + w->y.pad)
            end++;
        while (first < end && first * w->y.stride + w->y.kernel <= y + w->y.pad)
            first++;
        while (p->prepared < line_0 + end)
            prepare_band(p);
        cover.lines = (Range){line_0 + first, end - first};
        cover.row = (int32_t)(y + w->y.pad - first * w->y.stride);
        write_row(dtype, to_maximum, &s, &cover, plane + y * w->input_row_stride, total);
    }
}

/* Where the patch begins and ends in the gradient. */
static void find_rows(Progress *p) {
    const WindowAxis *y = &p->spread->window.y;
    ptrdiff_t first = p->patch->rows.first, last = first + p->patch->rows.count - 1;
    Range top = windows_over(y, (Range){first % y->size, 1}),
          all = windows_over(y, (Range){0, last % y->size + 1});
    p->next_plane = first / y->size;
    p->next_row = smaller(top.first, y->outputs);
    p->needed = (last / y->size - p->next_plane) * y->outputs + all.count - p->next_row;
}

/* As count_widths, but with the padding. Only the last window can differ. */
static void count_padded_widths(const Window *w, Range windows, char *widths) {
    ptrdiff_t pixel_bytes = w->channels * size_of(REAL), last = larger(windows.count - 1, 0);
    fill_vectors(widths, last * pixel_bytes, splat_count(REAL, w->x.kernel));
    fill_vectors(widths + last * pixel_bytes, pixel_bytes + VECTOR_BYTES,
                 splat_count(REAL, padded_count(&w->x, windows.first + last)));
}

static void lay_out_lines(Progress *p, char *lines) {
    const Spread *s = p->spread;
    const Window *w = &s->window;
    ptrdiff_t ring = s->depth * s->line_bytes, band = s->band * s->line_bytes;
    ptrdiff_t pixel_bytes = w->channels * size_of(REAL);
    p->shares = lines;
    p->grads = lines + ring + VECTOR_BYTES; /* which the last line's margin makes up for */
    for (char *line = p->grads; line < p->grads + band; line += s->line_bytes) {
        store_vector(line - VECTOR_BYTES, (vbits){0});
        store_vector(line + p->windows.count * pixel_bytes, (vbits){0});
    }
    if (!s->to_maximum) {
        p->widths = !w->divisor || has_lesser_divisors(w) ? lines + ring + band : NULL;
        if (!w->divisor)
            count_widths(REAL, w, p->windows, p->widths);
        else if (p->widths)
            count_padded_widths(w, p->windows, p->widths);
        return;
    }
    ptrdiff_t first = p->patch->columns.first;
    p->span = p->windows.count ? pixels_under(&w->x, p->windows) : (Range){first};
    /* Rows are also read for columns that no window covers, whose shares are 0. */
    ptrdiff_t before = larger((p->span.first - first) * pixel_bytes, VECTOR_BYTES);
    before += -before & (VECTOR_BYTES - 1);
    p->columns = p->grads + band;
    p->ranks = lines + ring + 2 * band + before;
    p->peak_rows = p->ranks + band;
    for (ptrdiff_t line = 0; line < s->band; line++)
        pad_ranks(p->ranks + line * s->line_bytes, p->span.count * pixel_bytes);
}

void KERNEL(spread)(const Spread *s, const SpreadPatch *patch, char *scratch) {
    const Window *w = &s->window;
    Progress p = {s, patch, (PixelGroup *)scratch, windows_over(&w->x, patch->columns)};
    find_rows(&p);
    lay_out_lines(&p, scratch + s->table_bytes);
    list_groups(w, patch->columns, p.windows, (PixelGroup *)scratch);
    if (s->to_maximum)
        WITH_STORAGE(w->dtype, write_rows, true, &p);
    else
        WITH_STORAGE(w->dtype, write_rows, false, &p);
    if (w->bypass_cache)
        stream_fence();
}
