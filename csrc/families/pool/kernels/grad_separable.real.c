/* Sharing out is separable. Each row of the gradient is shared out along the width once, a band of
 * rows at a time, into a ring of lines. A row of the result then sums the lines whose windows cover
 * it.
 */
#include "families/pool/kernels/argmax.h"
#include "families/pool/kernels/grad_along.h"

_Static_assert((int)GRAD_BAND == UNROLLED, "a band's lines are the chains of its loops");
_Static_assert(GRAD_MARGIN_VECTORS >= UNROLLED + 1, "before a line, and after it");

/* The rows of the gradient are numbered from the first that the patch needs, on through the planes.
 * That number, within the depth, is a row's slot in the rings. */
typedef struct {
    const PoolGrad *pool;
    const GradPatch *patch;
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
    bool divides = !p->pool->to_maximum;
    const char *widths = p->widths;
    ptrdiff_t height = w->divisor ? padded_count(&w->y, y) : window_of(&w->y, y).count;
    vreal cells = splat((double)(widths ? height : w->divisor));
    for (ptrdiff_t index = 0, total = p->windows.count * w->channels; index < total;
         index += LANES) {
        const char *at = source + index * size_of(dtype);
        bool whole = index + LANES <= total;
        if (w->prefetches)
            prefetch((uintptr_t)at + GRAD_BAND * w->output_row_stride);
        vreal v = whole ? load_real(dtype, at, LANES) : load_real(dtype, at, total - index);
        if (divides)
            v /= widths ? cells * (vreal)load_vector(widths + index * size_of(REAL)) : cells;
        store_vector(line + index * size_of(REAL),
                     whole ? (vbits)v : (vbits)v & first_lanes(REAL, total - index));
    }
}

INLINE void read_band(DType dtype, Progress *progress, ptrdiff_t count, ptrdiff_t slot) {
    const PoolGrad g = *progress->pool;
    const Window *w = &g.window;
    Progress p = *progress;
    const char *grad = p.patch->grad + p.windows.first * w->channels * size_of(dtype);
    for (ptrdiff_t line = 0; line < count; line++) {
        if (p.next_row == w->y.outputs) {
            p.next_row = 0;
            p.next_plane++;
        }
        ptrdiff_t y = p.next_row++, offset = line * g.line_bytes;
        read_grads(dtype, w, &p,
                   grad + p.next_plane * w->output_plane_stride + y * w->output_row_stride, y,
                   p.grads + offset);
        if (g.to_maximum)
            search_columns(
                dtype, w, p.span, p.patch->input + p.next_plane * w->input_plane_stride, y,
                (ColumnPeaks){p.ranks + offset, p.peak_rows + slot * g.line_bytes + offset});
    }
    progress->next_plane = p.next_plane;
    progress->next_row = p.next_row;
}

/* Shares out `chains` lines of the band, from `line` on. */
INLINE void share_band(int chains, const Progress *p, ptrdiff_t line, ptrdiff_t slot) {
    const PoolGrad *g = p->pool;
    ptrdiff_t in_band = line * g->line_bytes, in_ring = slot * g->line_bytes + in_band;
    Band band = {p->grads + in_band, NULL, p->shares + in_ring, g->line_bytes};
    if (g->to_maximum) {
        search_windows(chains, g->window, (ColumnPeaks){p->ranks + in_band, p->peak_rows + in_ring},
                       p->span, p->windows, g->line_bytes, p->columns + in_band);
        band.columns = p->columns + in_band;
    }
    share_along(chains, &g->window, &band, p->groups, p->patch->columns.count);
}

NOINLINE void prepare_band(Progress *p) {
    const PoolGrad *g = p->pool;
    ptrdiff_t count = smaller(g->band, p->needed - p->prepared),
              slot = p->prepared & (g->depth - 1);
    WITH_STORAGE(g->window.dtype, read_band, p, count, slot);
    if (count == UNROLLED)
        share_band(UNROLLED, p, 0, slot);
    else
        for (ptrdiff_t line = 0; line < count; line++)
            share_band(1, p, line, slot);
    p->prepared += count;
}

/* The prepared rows whose windows cover a row of the result. */
typedef struct {
    const char *shares;
    ptrdiff_t to_peak_rows; /* bytes from a share to the row of its column's maximum */
    Range lines;
    int32_t row; /* of the result, within the first line's windows */
} Cover;

INLINE void sum_down(bool to_maximum, const PoolGrad *g, const Cover *cover, ptrdiff_t offset,
                     vreal sums[UNROLLED]) {
    FOR_EACH_OF (chain, UNROLLED)
        sums[chain] = splat(0);
    vi32 row = SPLAT(vi32, cover->row);
    for (ptrdiff_t line = cover->lines.first; line < cover->lines.first + cover->lines.count;
         line++) {
        const char *at = cover->shares + (line & (g->depth - 1)) * g->line_bytes + offset;
        FOR_EACH_OF (chain, UNROLLED) {
            vbits v = load_vector(at + chain * sizeof(vbits));
            if (to_maximum)
                v &= load_vector(at + chain * sizeof(vbits) + cover->to_peak_rows) == row;
            sums[chain] += (vreal)v;
        }
        row -= (int32_t)g->window.y.stride;
    }
}

INLINE void write_row(DType dtype, bool to_maximum, const PoolGrad *g, const Cover *cover,
                      char *target, ptrdiff_t total) {
    for (ptrdiff_t index = 0; index < total; index += UNROLLED * LANES) {
        vreal sums[UNROLLED];
        sum_down(to_maximum, g, cover, index * size_of(REAL), sums);
        FOR_EACH_OF (chain, UNROLLED) {
            ptrdiff_t left = total - index - chain * LANES;
            char *at = target + (index + chain * LANES) * size_of(dtype);
            if (left < LANES) {
                store_real(dtype, at, sums[chain], left);
                return;
            }
            store_or_stream(REAL, dtype, at, (vbits)sums[chain], LANES, g->window.bypass_cache);
        }
    }
}

INLINE void write_rows(DType dtype, bool to_maximum, Progress *p) {
    const PoolGrad g = *p->pool;
    const Window *w = &g.window;
    const GradPatch patch = *p->patch;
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
        write_row(dtype, to_maximum, &g, &cover, plane + y * w->input_row_stride, total);
    }
}

/* Where the patch begins and ends in the gradient. */
static void find_rows(Progress *p) {
    const WindowAxis *y = &p->pool->window.y;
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
    const PoolGrad *g = p->pool;
    const Window *w = &g->window;
    ptrdiff_t ring = g->depth * g->line_bytes, band = g->band * g->line_bytes;
    ptrdiff_t pixel_bytes = w->channels * size_of(REAL);
    p->shares = lines;
    p->grads = lines + ring + VECTOR_BYTES; /* which the last line's margin makes up for */
    for (char *line = p->grads; line < p->grads + band; line += g->line_bytes) {
        store_vector(line - VECTOR_BYTES, (vbits){0});
        store_vector(line + p->windows.count * pixel_bytes, (vbits){0});
    }
    if (!g->to_maximum) {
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
    for (ptrdiff_t line = 0; line < g->band; line++)
        pad_ranks(p->ranks + line * g->line_bytes, p->span.count * pixel_bytes);
}

void KERNEL(pool_grad_separable)(const PoolGrad *g, const GradPatch *patch, char *scratch) {
    const Window *w = &g->window;
    Progress p = {g, patch, (PixelGroup *)scratch, windows_over(&w->x, patch->columns)};
    find_rows(&p);
    lay_out_lines(&p, scratch + g->table_bytes);
    list_groups(w, patch->columns, p.windows, (PixelGroup *)scratch);
    if (g->to_maximum)
        WITH_STORAGE(w->dtype, write_rows, true, &p);
    else
        WITH_STORAGE(w->dtype, write_rows, false, &p);
    if (w->bypass_cache)
        stream_fence();
}
