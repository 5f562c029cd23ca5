/* Spreading is separable. Each row of the gradient is spread along the width once, a band of rows
 * at a time, into a ring of lines. A row of the result then sums the lines whose windows cover it.
 */
#include "kernels/real/argmax.h"
#include "kernels/real/spread_along.h"

_Static_assert((int)SPREAD_BAND == UNROLLED, "a band's lines are the ways of its loops");
_Static_assert(SPREAD_MARGIN_VECTORS >= UNROLLED + 1, "before a line, and after it");

/* The rows of the gradient are numbered from the first that the patch needs, on through the planes.
 * That number, within the depth, is a row's slot in the rings. */
typedef struct {
    const Spread *spread;
    const SpreadPatch *patch;
    const Group *groups;
    Range windows; /* those that cover the patch's columns */
    Span span;
    char *shares, *peak_rows;       /* rings */
    char *grads, *ranks, *columns;  /* bands */
    char *widths;                   /* of the windows; NULL if there is a divisor */
    ptrdiff_t prepared, needed;     /* rows of the gradient */
    ptrdiff_t next_plane, next_row; /* of the first that is not prepared */
} Workspace;

/* The outputs whose windows overlap the inputs in `range`. */
INLINE Range windows_over(const WindowAxis *axis, Range range) {
    ptrdiff_t first =
        divide_up(larger(range.first + axis->pad - axis->kernel + 1, 0), axis->stride);
    ptrdiff_t end = (range.first + range.count - 1 + axis->pad) / axis->stride + 1;
    return (Range){first, larger(smaller(end, axis->outputs) - first, 0)};
}

/* For averages, divides by the windows' cells. */
INLINE void read_grads(DType dtype, const Window *w, const Workspace *ws, const char *source,
                       ptrdiff_t height, char *line) {
    bool divides = !ws->spread->to_maximum;
    const char *widths = ws->widths;
    vreal cells = splat((double)(w->divisor ? w->divisor : height));
    for (ptrdiff_t index = 0, total = ws->windows.count * w->channels; index < total;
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

INLINE void read_band(DType dtype, Workspace *workspace, ptrdiff_t count, ptrdiff_t slot) {
    const Spread s = *workspace->spread;
    const Window *w = &s.window;
    Workspace ws = *workspace;
    const char *grad = ws.patch->grad + ws.windows.first * w->channels * size_of(dtype);
    for (ptrdiff_t line = 0; line < count; line++) {
        if (ws.next_row == w->y.outputs) {
            ws.next_row = 0;
            ws.next_plane++;
        }
        ptrdiff_t y = ws.next_row++, offset = line * s.line_bytes;
        read_grads(dtype, w, &ws,
                   grad + ws.next_plane * w->output_plane_stride + y * w->output_row_stride,
                   window_of(&w->y, y).count, ws.grads + offset);
        if (s.to_maximum)
            search_columns(
                dtype, w, &ws.span, ws.patch->input + ws.next_plane * w->input_plane_stride, y,
                (ColumnPeaks){ws.ranks + offset, ws.peak_rows + slot * s.line_bytes + offset});
    }
    workspace->next_plane = ws.next_plane;
    workspace->next_row = ws.next_row;
}

/* Spreads `ways` lines of the band, from `line` on. */
INLINE void spread_band(int ways, const Workspace *ws, ptrdiff_t line, ptrdiff_t slot) {
    const Spread *s = ws->spread;
    ptrdiff_t in_band = line * s->line_bytes, in_ring = slot * s->line_bytes + in_band;
    Band band = {ws->grads + in_band, NULL, ws->shares + in_ring, s->line_bytes};
    if (s->to_maximum) {
        ColumnPeaks peaks = {ws->ranks + in_band - ws->span.before,
                             ws->peak_rows + in_ring - ws->span.before};
        search_windows(ways, s->window, peaks, ws->windows.count, s->line_bytes,
                       ws->columns + in_band);
        band.columns = ws->columns + in_band;
    }
    spread_along(ways, &s->window, &band, ws->groups, ws->patch->columns.count);
}

NOINLINE void prepare_band(Workspace *ws) {
    const Spread *s = ws->spread;
    ptrdiff_t count = smaller(s->band, ws->needed - ws->prepared),
              slot = ws->prepared & (s->depth - 1);
    WITH_STORAGE(s->window.dtype, read_band, ws, count, slot);
    if (count == UNROLLED)
        spread_band(UNROLLED, ws, 0, slot);
    else
        for (ptrdiff_t line = 0; line < count; line++)
            spread_band(1, ws, line, slot);
    ws->prepared += count;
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

INLINE void write_rows(DType dtype, bool to_maximum, Workspace *ws) {
    const Spread s = *ws->spread;
    const Window *w = &s.window;
    const SpreadPatch patch = *ws->patch;
    ptrdiff_t total = patch.columns.count * w->channels, y = patch.rows.first % w->y.size;
    char *plane = patch.result + ws->next_plane * w->input_plane_stride +
                  patch.columns.first * w->channels * size_of(dtype);
    Cover cover = {ws->shares};
    if (to_maximum)
        cover.to_peak_rows = ws->peak_rows - ws->shares +
                             (patch.columns.first - ws->span.first) * w->channels * size_of(REAL);
    /* The plane's windows from `first` up to `end` cover y; `line_0` is the line of its first. */
    ptrdiff_t first = ws->next_row, end = first, line_0 = -first;
    ptrdiff_t outputs = ws->windows.count ? w->y.outputs : 0;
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
        while (ws->prepared < line_0 + end)
            prepare_band(ws);
        cover.lines = (Range){line_0 + first, end - first};
        cover.row = (int32_t)(y + w->y.pad - first * w->y.stride);
        write_row(dtype, to_maximum, &s, &cover, plane + y * w->input_row_stride, total);
    }
}

/* Where the patch begins and ends in the gradient. */
static void find_rows(Workspace *ws) {
    const WindowAxis *y = &ws->spread->window.y;
    ptrdiff_t first = ws->patch->rows.first, last = first + ws->patch->rows.count - 1;
    Range top = windows_over(y, (Range){first % y->size, 1}),
          all = windows_over(y, (Range){0, last % y->size + 1});
    ws->next_plane = first / y->size;
    ws->next_row = smaller(top.first, y->outputs);
    ws->needed = (last / y->size - ws->next_plane) * y->outputs + all.count - ws->next_row;
}

static void lay_out_lines(Workspace *ws, char *lines) {
    const Spread *s = ws->spread;
    const Window *w = &s->window;
    ptrdiff_t ring = s->depth * s->line_bytes, band = s->band * s->line_bytes;
    ptrdiff_t pixel_bytes = w->channels * size_of(REAL);
    ws->shares = lines;
    ws->grads = lines + ring + VECTOR_BYTES;
    for (char *line = ws->grads; line < ws->grads + band; line += s->line_bytes) {
        store_vector(line - VECTOR_BYTES, (vbits){0});
        store_vector(line + ws->windows.count * pixel_bytes, (vbits){0});
    }
    if (!s->to_maximum) {
        ws->widths = w->divisor ? NULL : lines + ring + band;
        if (ws->widths)
            count_widths(REAL, w, ws->windows, ws->widths);
        return;
    }
    ws->span = ws->windows.count ? span_under(w, ws->windows) : (Span){ws->patch->columns.first};
    ptrdiff_t before =
        larger(ws->span.before, (ws->span.first - ws->patch->columns.first) * pixel_bytes);
    before += -before & (VECTOR_BYTES - 1);
    ws->columns = ws->grads + band;
    ws->ranks = lines + ring + 2 * band + before;
    ws->peak_rows = ws->ranks + band;
    for (ptrdiff_t line = 0; line < s->band; line++)
        pad_ranks(&ws->span, ws->ranks + line * s->line_bytes);
}

void REAL_KERNEL(spread, REAL_BITS)(const Spread *s, const SpreadPatch *patch, char *scratch) {
    const Window *w = &s->window;
    Workspace ws = {s, patch, (Group *)scratch, windows_over(&w->x, patch->columns)};
    find_rows(&ws);
    lay_out_lines(&ws, scratch + s->table_bytes);
    list_groups(w, patch->columns, ws.windows, (Group *)scratch);
    if (s->to_maximum)
        WITH_STORAGE(w->dtype, write_rows, true, &ws);
    else
        WITH_STORAGE(w->dtype, write_rows, false, &ws);
    if (w->bypass_cache)
        stream_fence();
}
