/* Each row of the gradient is prepared once, as a line in a ring that holds those whose windows
 * cover the current row of the result. Around a line are zeros, for windows that do not exist. */
#include "kernels/real/argmax.h"

/* The pixels of a row that share a vector, or one pixel of more channels than that. Their taps are
 * the windows that may cover them, from right to left. */
typedef struct {
    ptrdiff_t offset, taps; /* of the first tap in a line; their number */
    vi32 picks;             /* the word of a tap that each word takes */
    vu32 distance;          /* of each word's pixel from the start of its first tap's window */
} Group;

_Static_assert(sizeof(Group) <= SPREAD_GROUP_VECTORS * sizeof(vbits), "the plan reserves this");

_Static_assert(SPREAD_MARGIN_VECTORS >= UNROLLED + 2, "before a line, and after it");

typedef struct {
    const Spread *spread;
    const Group *groups;
    Range windows; /* those that cover the patch's columns */
    char *grads,
        *other; /* the rings; the second holds places, or begins with the windows' widths */
    char *total;
    ptrdiff_t group_elements;
    Columns columns;
} Workspace;

/* The outputs whose windows overlap the inputs in `range`. */
INLINE Range windows_over(const WindowAxis *axis, Range range) {
    ptrdiff_t first =
        divide_up(larger(range.first + axis->pad - axis->kernel + 1, 0), axis->stride);
    ptrdiff_t end = (range.first + range.count - 1 + axis->pad) / axis->stride + 1;
    return (Range){first, larger(smaller(end, axis->outputs) - first, 0)};
}

INLINE ptrdiff_t pixels_per_group(const Window *w) {
    return 2 * w->channels <= LANES ? LANES / (int)w->channels : 1;
}

static void list_groups(const Window *w, Range columns, Range windows, Group *group) {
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
        *group = (Group){(window - first) * w->channels * size_of(REAL), end - first,
                         word_indices() + (further - pixel) * pixel_words,
                         distances + ((uint32_t)first - (vu32)further) * (uint32_t)stride};
    }
}

INLINE void read_line(DType dtype, const Workspace *ws, const char *source, ptrdiff_t height,
                      char *line) {
    const Window *w = &ws->spread->window;
    bool divides = !ws->spread->to_maximum;
    const char *widths = w->divisor ? NULL : ws->other;
    vreal cells = splat((double)(w->divisor ? w->divisor : height));
    for (ptrdiff_t index = 0, total = ws->windows.count * w->channels; index < total;
         index += LANES) {
        const char *at = source + index * size_of(dtype);
        bool whole = index + LANES <= total;
        vreal v = whole ? load_real(dtype, at, LANES) : load_real(dtype, at, total - index);
        if (divides)
            v /= widths ? cells * (vreal)load_vector(widths + index * size_of(REAL)) : cells;
        store_vector(line + index * size_of(REAL),
                     whole ? (vbits)v : (vbits)v & first_lanes(REAL, total - index));
    }
}

static void prepare_line(const Workspace *ws, const SpreadPatch *plane, ptrdiff_t y,
                         ptrdiff_t slot) {
    const Window *w = &ws->spread->window;
    const char *source = plane->grad + y * w->output_row_stride +
                         ws->windows.first * w->channels * size_of(w->dtype);
    ptrdiff_t offset = slot * ws->spread->line_bytes;
    WITH_STORAGE(w->dtype, read_line, ws, source, window_of(&w->y, y).count, ws->grads + offset);
    if (ws->spread->to_maximum)
        find_maxima(w, &ws->columns, plane->input, y, ws->other + offset);
}

/* `count` lines of a ring, from a slot on. */
typedef struct {
    const char *first, *ring, *ring_end;
    ptrdiff_t count, line_bytes;
    ptrdiff_t to_places;       /* bytes from a line to its places */
    uint32_t row_place, climb; /* of the row in the first line's windows; less this in the next's */
} Lines;

INLINE const char *next_line(const Lines *lines, const char *line) {
    return line + lines->line_bytes == lines->ring_end ? lines->ring : line + lines->line_bytes;
}

/* Averages are separable: the lines are summed first, and spread as one. */
static void sum_lines(Lines *lines, ptrdiff_t bytes, char *total) {
    for (ptrdiff_t offset = 0; offset < bytes; offset += VECTOR_BYTES) {
        const char *line = lines->first;
        vreal sum = (vreal)load_vector(line + offset);
        for (ptrdiff_t index = 1; index < lines->count; index++)
            sum += (vreal)load_vector((line = next_line(lines, line)) + offset);
        store_vector(total + offset, (vbits)sum);
    }
    lines->first = total;
    lines->count = 1;
}

typedef struct {
    bool to_maximum, shared; /* shared: a group has several pixels */
} Variant;

/* Gathers `ways` vectors: of as many groups if those are shared, else of one. A tap that only some
 * of the groups have is, for the others, a window too far away or the zeros of the margin. */
INLINE void gather(Variant variant, const Window *w, const Lines *lines, const Group *groups,
                   ptrdiff_t offset, int ways, vreal *sums) {
    ptrdiff_t taps = 0;
    FOR_EACH_OF (way, ways) {
        taps = larger(taps, groups[variant.shared ? way : 0].taps);
        sums[way] = splat(0);
    }
    const char *line = lines->first;
    uint32_t row_place = lines->row_place;
    for (ptrdiff_t index = 0; index < (variant.to_maximum ? lines->count : 1); index++) {
        for (ptrdiff_t tap = 0; tap < taps; tap++) {
            uint32_t further = (uint32_t)(tap * w->x.stride);
            FOR_EACH_OF (way, ways) {
                const Group *group = &groups[variant.shared ? way : 0];
                const char *at = line + offset - tap * w->channels * size_of(REAL) + group->offset +
                                 (variant.shared ? 0 : way * VECTOR_BYTES);
                vbits v = load_vector(at);
                if (variant.shared)
                    v = permute_words(v, group->picks) &
                        (group->distance + further < (uint32_t)w->x.kernel);
                if (variant.to_maximum) {
                    vbits places = load_vector(at + lines->to_places);
                    v &= (vu32)(variant.shared ? permute_words(places, group->picks) : places) ==
                         group->distance + (further + row_place);
                }
                sums[way] += (vreal)v;
            }
        }
        line = next_line(lines, line);
        row_place -= lines->climb;
    }
}

INLINE void store_within(DType dtype, char *target, ptrdiff_t index, ptrdiff_t room, vreal v,
                         bool bypass_cache) {
    target += index * size_of(dtype);
    if (index + LANES > room)
        store_real(dtype, target, v, room - index);
    else
        store_or_stream(REAL, dtype, target, (vbits)v, LANES, bypass_cache);
}

/* Writes up to `end` of the `room` elements at `target`, in vectors that are `step` apart. What is
 * stored past a vector's own elements is overwritten by the next. */
INLINE void spread_run(DType dtype, Variant variant, const Window *w, const Lines *lines,
                       const Group *group, char *target, ptrdiff_t step, ptrdiff_t end,
                       ptrdiff_t room, bool bypass_cache) {
    vreal sums[UNROLLED];
    ptrdiff_t index = 0;
    for (; index + (UNROLLED - 1) * step < end;
         index += UNROLLED * step, group += variant.shared ? UNROLLED : 0) {
        gather(variant, w, lines, group, variant.shared ? 0 : index * size_of(REAL), UNROLLED,
               sums);
        FOR_EACH_OF (way, UNROLLED)
            store_within(dtype, target, index + way * step, room, sums[way], bypass_cache);
    }
    for (; index < end; index += step, group += variant.shared) {
        gather(variant, w, lines, group, variant.shared ? 0 : index * size_of(REAL), 1, sums);
        store_within(dtype, target, index, room, sums[0], bypass_cache);
    }
}

INLINE void spread_row(DType dtype, Variant variant, const Workspace *ws, const Lines lines,
                       char *row, ptrdiff_t total) {
    const Window w = ws->spread->window;
    const Group *group = ws->groups;
    ptrdiff_t step = ws->group_elements;
    bool bypass_cache = w.bypass_cache && step % LANES == 0;
    if (variant.shared)
        spread_run(dtype, variant, &w, &lines, group, row, step, total, total, bypass_cache);
    else
        for (; total > 0; total -= step, row += step * size_of(dtype))
            spread_run(dtype, variant, &w, &lines, group++, row, LANES, step, total, bypass_cache);
}

INLINE void spread_row_as(DType dtype, const Workspace *ws, const Lines *lines, char *row,
                          ptrdiff_t total) {
    const Window *w = &ws->spread->window;
    bool shared = 2 * w->channels <= LANES;
    if (ws->spread->to_maximum && shared)
        spread_row(dtype, (Variant){true, true}, ws, *lines, row, total);
    else if (ws->spread->to_maximum)
        spread_row(dtype, (Variant){true, false}, ws, *lines, row, total);
    else if (shared)
        spread_row(dtype, (Variant){false, true}, ws, *lines, row, total);
    else
        spread_row(dtype, (Variant){false, false}, ws, *lines, row, total);
}

static void spread_plane(const Workspace *ws, const SpreadPatch *plane) {
    const Spread *s = ws->spread;
    const Window *w = &s->window;
    ptrdiff_t total = plane->columns.count * w->channels;
    ptrdiff_t first = plane->rows.first ? windows_over(&w->y, plane->rows).first : 0, end = first;
    ptrdiff_t first_slot = 0, end_slot = 0;
    for (ptrdiff_t y = plane->rows.first; y < plane->rows.first + plane->rows.count; y++) {
        for (; first < end && first * w->y.stride + w->y.kernel <= y + w->y.pad; first++)
            first_slot = first_slot + 1 < s->depth ? first_slot + 1 : 0;
        for (; ws->windows.count && end < w->y.outputs && end * w->y.stride <= y + w->y.pad;
             end++) {
            prepare_line(ws, plane, end, end_slot);
            end_slot = end_slot + 1 < s->depth ? end_slot + 1 : 0;
        }
        char *row = plane->result + y * w->input_row_stride +
                    plane->columns.first * w->channels * size_of(w->dtype);
        if (first == end) {
            memset(row, 0, total * size_of(w->dtype));
            continue;
        }
        Lines lines = {ws->grads + first_slot * s->line_bytes,
                       ws->grads,
                       ws->other,
                       end - first,
                       s->line_bytes,
                       ws->other - ws->grads,
                       (uint32_t)((y + w->y.pad - first * w->y.stride) * w->x.kernel),
                       (uint32_t)(w->y.stride * w->x.kernel)};
        if (!s->to_maximum && lines.count > 1)
            sum_lines(&lines, ws->windows.count * w->channels * size_of(REAL), ws->total);
        WITH_STORAGE(w->dtype, spread_row_as, ws, &lines, row, total);
    }
}

void REAL_KERNEL(spread, REAL_BITS)(const Spread *s, const SpreadPatch *patch, char *scratch) {
    const Window *w = &s->window;
    char *lines = scratch + s->table_bytes;
    Workspace ws = {s, (Group *)scratch, windows_over(&w->x, patch->columns),
                    lines + (ptrdiff_t)UNROLLED * VECTOR_BYTES};
    ws.group_elements = pixels_per_group(w) * w->channels;
    ws.other = ws.grads + s->depth * s->line_bytes;
    ws.total = ws.other + s->depth * s->line_bytes;
    memset(lines, 0, (2 * s->depth + 1) * s->line_bytes);
    list_groups(w, patch->columns, ws.windows, (Group *)scratch);
    if (s->to_maximum)
        ws.columns =
            columns_under(w, ws.windows, lines + (2 * s->depth + 1) * s->line_bytes, s->span_bytes);
    else
        count_widths(REAL, w, ws.windows, ws.other);

    ptrdiff_t index = patch->rows.first / w->y.size, y = patch->rows.first - index * w->y.size;
    for (ptrdiff_t left = patch->rows.count; left; index++, y = 0) {
        SpreadPatch plane = {patch->input + index * w->input_plane_stride,
                             patch->grad + index * w->output_plane_stride,
                             patch->result + index * w->input_plane_stride,
                             {y, smaller(left, w->y.size - y)},
                             patch->columns};
        spread_plane(&ws, &plane);
        left -= plane.rows.count;
    }
    if (w->bypass_cache)
        stream_fence();
}
