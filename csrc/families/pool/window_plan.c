#include "families/pool/window_plan.h"

enum {
    /* It has a say in the method, and so in the order of sums: it must not follow the caches. */
    MAX_LINE_BYTES = 1 << 20,

    LITTLE_WORK = 12 << 10, /* is not cut for threads */
    FEW_PATCHES = 16,       /* to share among threads */
};

/* The padded pixels under `count` windows. */
static ptrdiff_t span_of(const WindowAxis *axis, ptrdiff_t count) {
    return (count - 1) * axis->stride + axis->kernel;
}

/* Picks the method with the fewest vector operations for each output pixel. */
static double choose_method(Window *w, ptrdiff_t vector_bytes, DType computed, DType packed) {
    enum { PIXEL_OVERHEAD = 12, TREE_COST = 10, STORE_AND_RELOAD = 2 };
    ptrdiff_t lanes = vector_bytes / size_of(computed),
              packed_lanes = vector_bytes / size_of(packed);
    double height = (double)smaller(w->y.kernel, w->y.size),
           width = (double)smaller(w->x.kernel, w->x.size);
    double channels = (double)w->channels, vectors = (double)divide_up(w->channels, packed_lanes);

    double direct = vectors * height * width + PIXEL_OVERHEAD, in_vector = direct,
           separable = direct;
    if (!has_every_method(w->dtype)) {
        w->method = DIRECT;
        w->computed = packed;
        return direct;
    }
    if (2 * w->channels <= lanes)
        in_vector =
            height * (width / (double)(int)(lanes / w->channels) + 2) + TREE_COST + PIXEL_OVERHEAD;

    bool picked = w->x.stride > 1 && w->channels <= lanes;
    double line_lanes = (double)(picked ? lanes : packed_lanes), stride = (double)w->x.stride;
    if ((double)w->x.kernel * channels * (double)size_of(computed) <= MAX_LINE_BYTES / 2.0) {
        double down =
            (double)span_of(&w->x, w->x.outputs) / (double)w->x.outputs * channels / line_lanes;
        double along = w->x.stride == 1 ? channels / line_lanes
                       : picked
                           ? 1 / (double)(int)(((double)lanes - channels) / (stride * channels) + 1)
                           : vectors;
        separable = down * (height + STORE_AND_RELOAD) + along * (double)(w->x.kernel + 1) +
                    (w->x.stride == 1 || picked ? 0 : PIXEL_OVERHEAD / 2) +
                    2.0 * PIXEL_OVERHEAD / (double)w->x.outputs;
    }

    w->method = separable < direct && separable < in_vector ? SEPARABLE
                : in_vector < direct                        ? IN_VECTOR
                                                            : DIRECT;
    w->computed = w->method == IN_VECTOR || (w->method == SEPARABLE && picked) ? computed : packed;
    return w->method == SEPARABLE ? separable : w->method == IN_VECTOR ? in_vector : direct;
}

static void choose_tiles(WindowPlan *p, ptrdiff_t vector_bytes) {
    Window *w = &p->window;
    ptrdiff_t patches = p->rows * loop_size(&p->loop),
              pixel_bytes = w->channels * size_of(w->computed);
    p->tile_columns = w->x.outputs;
    p->tile_channels = w->channels;
    if (patches < FEW_PATCHES && p->plan.needs.work > LITTLE_WORK) {
        ptrdiff_t parts = FEW_PATCHES / patches, unit = 4 * vector_bytes / size_of(w->computed);
        if (w->method != SEPARABLE)
            p->tile_columns = divide_up(w->x.outputs, parts);
        if (w->method == DIRECT && w->x.outputs < parts)
            p->tile_channels = divide_up(divide_up(w->channels, parts / w->x.outputs), unit) * unit;
    }
    if (w->method != SEPARABLE)
        return;
    ptrdiff_t band_bytes = cache_sizes().first / 4;
    if (span_of(&w->x, w->x.outputs) * pixel_bytes > band_bytes) {
        /* Neighbouring tiles both reduce the columns that their windows share, so a tile is several
         * windows wide. */
        ptrdiff_t span = smaller(larger(band_bytes / pixel_bytes, 8 * w->x.kernel),
                                 MAX_LINE_BYTES / pixel_bytes);
        ptrdiff_t most = (span - w->x.kernel) / w->x.stride + 1;
        p->tile_columns = divide_up(w->x.outputs, divide_up(w->x.outputs, most));
    }
    w->line_bytes =
        (span_of(&w->x, p->tile_columns) * pixel_bytes + 4 * vector_bytes) & -vector_bytes;
    w->band = bounded(band_bytes / w->line_bytes, 1, smaller(MAX_BAND, p->rows));
    p->plan.needs.thread_bytes = (w->band + 1) * w->line_bytes;
}

/* A slice of many channels need not be copied. */
static bool has_usable_rows(const Window *w) {
    return has_dense_rows(w) || w->channels * size_of(w->dtype) >= CACHE_LINE_BYTES;
}

bool window_plan(const Call *call, WindowFields fields, int output, DType computed, DType packed,
                 WindowPlan *p) {
    const Tensor *source = &call->tensors[fields.input], *pooled = &call->tensors[output];
    p->input = fields.input;
    p->output = output;

    WindowShape shape = window_shape(call, fields, pooled);
    /* Rows run along the width, unless memory has them along the height or the width is 1. */
    bool swapped = shape.axes[1].size == 1 && shape.axes[0].size > 1;
    ptrdiff_t planes = find_planes(&p->window, &p->loop, source, pooled, shape, swapped);
    if (!planes || !has_usable_rows(&p->window))
        planes = find_planes(&p->window, &p->loop, source, pooled, shape, !swapped);
    if (!planes || !has_usable_rows(&p->window))
        return false;
    planes = flatten_global_windows(&p->window, planes);
    p->rows = planes * p->window.y.outputs;
    ptrdiff_t vector_bytes = p->plan.target->vector_bytes;
    double cost = choose_method(&p->window, vector_bytes, computed, packed);
    if (p->window.method != DIRECT && !has_dense_rows(&p->window))
        return false;
    double pixels = (double)tensor_size(pooled) / (double)p->window.channels;
    p->plan.needs.work = pixels * cost * 32 + (double)tensor_bytes(source);
    choose_tiles(p, vector_bytes);
    Window *w = &p->window;
    bool is_large = w->method == DIRECT &&
                    exceeds_cache((double)tensor_bytes(source) + (double)tensor_bytes(pooled));
    w->prefetches = is_large && has_dense_rows(w) && w->x.stride <= w->x.kernel;
    w->bypass_cache = is_large && w->channels * size_of(w->dtype) % CACHE_LINE_BYTES == 0;
    p->plan.bytes = BYTES_THROUGH_LOOP(p);
    return true;
}

typedef struct {
    const WindowPlan *plan;
    const char *input;
    char *output;
    ptrdiff_t column_tiles, channel_tiles;
} Job;

/* Those at the start of `outputs` that have the same padded count. */
static Range leading_alike(const WindowAxis *axis, Range outputs) {
    ptrdiff_t before_last = axis->outputs - 1 - outputs.first % axis->outputs;
    return axis->overhang ? (Range){outputs.first, bounded(before_last, 1, outputs.count)}
                          : outputs;
}

static Range after(Range whole, Range start) {
    return (Range){whole.first + start.count, whole.count - start.count};
}

/* Pools a patch in parts whose windows all have one divisor. */
static void pool_by_divisor(const WindowPlan *p, const Patch *patch, char *scratch) {
    Window w = p->window;
    Patch part = *patch;
    for (Range rows = patch->rows; rows.count; rows = after(rows, part.rows)) {
        part.rows = leading_alike(&w.y, rows);
        for (Range columns = patch->columns; columns.count;
             columns = after(columns, part.columns)) {
            part.columns = leading_alike(&w.x, columns);
            w.divisor =
                padded_count(&w.y, rows.first % w.y.outputs) * padded_count(&w.x, columns.first);
            p->kernel(&w, &part, scratch);
        }
    }
}

/* An item is one row of one tile. Rows are the fastest, since they share their input. */
static void run_rows(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const WindowPlan *p = job->plan;
    ptrdiff_t offsets[MAX_STREAMS];
    while (begin < end) {
        ptrdiff_t row = begin % p->rows, tile = begin / p->rows;
        ptrdiff_t channel = tile % job->channel_tiles * p->tile_channels;
        ptrdiff_t column = tile / job->channel_tiles % job->column_tiles * p->tile_columns;
        loop_offsets(&p->loop, tile / job->channel_tiles / job->column_tiles, offsets);
        Patch patch = {
            .input = job->input + offsets[UNPOOLED],
            .output = job->output + offsets[POOLED],
            .rows = {row, smaller(p->rows - row, end - begin)},
            .columns = {column, smaller(p->tile_columns, p->window.x.outputs - column)},
            .channels = {channel, smaller(p->tile_channels, p->window.channels - channel)},
        };
        if (has_lesser_divisors(&p->window))
            pool_by_divisor(p, &patch, scratch);
        else
            p->kernel(&p->window, &patch, scratch);
        begin += patch.rows.count;
    }
}

void window_run(const Plan *plan, char *const *data, const Team *team) {
    const WindowPlan *p = (const WindowPlan *)plan;
    Job job = {p, data[p->input], data[p->output], divide_up(p->window.x.outputs, p->tile_columns),
               divide_up(p->window.channels, p->tile_channels)};
    team_run(team, run_rows, &job,
             loop_size(&p->loop) * job.column_tiles * job.channel_tiles * p->rows, 1);
}
