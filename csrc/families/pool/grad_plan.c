#include "families/pool/grad_plan.h"

#include <math.h>

#include "families/pool/planes.h"
#include "families/pool/kernels/grad.h"

enum {
    MAX_DIRECT_CELLS = 1024, /* threads cannot share one window */
    SET_PERIOD_BYTES = 4096, /* addresses this far apart compete for a set of the first cache */

    FEW_PATCHES = 16, /* to share among threads */
    FEW_COLUMNS = 8,
    SHORT_REACH = 4, /* rows */
};

typedef struct {
    Plan plan;
    PoolGrad pool;
    GradOperands operands;
    GradKernel *kernel;
    ptrdiff_t planes, rows, columns; /* that the kernel's patches count */
    ptrdiff_t strips;                /* of rows in each plane; threads share no less than one */
    ptrdiff_t tile_columns;
    Loop loop;
} GradPlan;

_Static_assert(sizeof(GradPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

bool pool_grad_check(Call *call, WindowFields fields, int grad, int result) {
    Tensor pooled, *unpooled = &call->tensors[result];
    tensor_assign(&pooled, unpooled);
    if (!window_check(call, fields, &pooled) ||
        !require_shape(call, grad, &pooled, "the pool's result"))
        return false;
    tensor_assume_rank(unpooled, pooled.rank);
    int height_axis = height_axis_of(call, fields);
    for (int axis = 0; axis < pooled.rank; axis++)
        if (axis != height_axis && axis != height_axis + 1)
            unpooled->shape[axis] = pooled.shape[axis];
    return true;
}

static ptrdiff_t most_overlapping(const WindowAxis *axis) {
    return smaller(divide_up(axis->kernel, axis->stride), axis->outputs);
}

/* pool_grad_direct visits a window's cells in turn, so they must not all fall in one set of the
 * cache.
 */
static bool suits_direct(const Window *w) {
    ptrdiff_t most_cells = w->input_pixel_stride % SET_PERIOD_BYTES
                               ? MAX_DIRECT_CELLS
                               : cache_sizes().first / SET_PERIOD_BYTES;
    return most_overlapping(&w->y) == 1 && most_overlapping(&w->x) == 1 &&
           smaller(w->y.kernel, w->y.size) * smaller(w->x.kernel, w->x.size) <= most_cells;
}

static void choose_direct_tiles(GradPlan *p) {
    Window *w = &p->pool.window;
    p->rows = p->strips = w->y.outputs;
    p->columns = w->x.outputs;
    p->tile_columns =
        larger(divide_up(p->columns, divide_up(FEW_PATCHES, p->planes * p->rows)), FEW_COLUMNS);
    w->bypass_cache &= w->input_pixel_stride % CACHE_LINE_BYTES == 0;
}

/* Both sides of a cut between rows prepare the windows that cross it, so a strip is several times
 * as high as those reach. Short windows get lower strips, since they come with small images. */
static ptrdiff_t count_strips(const PoolGrad *g) {
    const Window *w = &g->window;
    ptrdiff_t reach = w->y.kernel - 1;
    /* An average's rows are cheap to prepare, unless its windows also overlap along them. */
    if (!g->to_maximum)
        reach = smaller(reach, (most_overlapping(&w->x) - 1) * w->y.stride);
    /* Windows that overlap along a row are shared out far faster in a whole band. */
    ptrdiff_t least = most_overlapping(&w->x) > 1 ? GRAD_BAND : 1;
    ptrdiff_t height = larger((reach <= SHORT_REACH ? 2 : 5) * reach, least);
    return larger(w->y.size / height, 1);
}

static void choose_tiles(GradPlan *p, ptrdiff_t vector_bytes) {
    PoolGrad *g = &p->pool;
    const Window *w = &g->window;
    p->rows = w->y.size;
    p->strips = count_strips(g);
    p->columns = w->x.size;
    ptrdiff_t pixel_bytes = w->channels * size_of(real_type(w->dtype));
    ptrdiff_t overlapping = most_overlapping(&w->y);
    Caches caches = cache_sizes();
    ptrdiff_t row_bytes = caches.first / 3, ring_bytes = caches.second / 4;
    /* Neighbouring tiles both prepare the windows that they share, so a tile is several wide. */
    ptrdiff_t most = larger(smaller(row_bytes, ring_bytes / overlapping) / pixel_bytes, 1);
    if (g->to_maximum || w->x.kernel > w->x.stride)
        most = larger(most, 4 * w->x.kernel);
    p->tile_columns = divide_up(w->x.size, divide_up(w->x.size, most));

    ptrdiff_t groups = divide_up(p->tile_columns, larger(vector_bytes / pixel_bytes, 1));
    ptrdiff_t windows =
        smaller((p->tile_columns + w->x.kernel - 2) / w->x.stride + 1, w->x.outputs);
    ptrdiff_t under = smaller(p->tile_columns + 2 * (w->x.kernel - 1), w->x.size);
    ptrdiff_t reach = larger(g->to_maximum ? under : p->tile_columns, windows);
    g->table_bytes = groups * GRAD_GROUP_VECTORS * vector_bytes;
    g->line_bytes =
        (divide_up(reach * pixel_bytes, vector_bytes) + GRAD_MARGIN_VECTORS) * vector_bytes;
    bool band_fits = g->line_bytes <= caches.second / 32; /* with its rings, some 30 lines */
    g->band = band_fits && p->planes * w->y.outputs >= GRAD_BAND ? GRAD_BAND : 1;
    for (g->depth = 1; g->depth < overlapping + g->band - 1;)
        g->depth *= 2;
    p->plan.needs.thread_bytes = g->table_bytes + grad_lines(g) * g->line_bytes;
}

/* The work for each element of the result. */
static double element_work(const PoolGrad *g, ptrdiff_t vector_bytes) {
    const Window *w = &g->window;
    ptrdiff_t computed_bytes = size_of(real_type(w->dtype));
    /* Wide padding can give the gradient more rows than the result. */
    double lines = (double)w->y.outputs / (double)w->y.size;
    double taps =
        (double)most_overlapping(&w->y) + (double)most_overlapping(&w->x) * fmax(lines, 1);
    if (!g->to_maximum)
        return (double)computed_bytes * taps;
    /* A search along a line takes whole vectors, however few windows start in each. */
    double lanes =
        fmin((double)w->x.stride, (double)vector_bytes / (double)(w->channels * computed_bytes));
    double search = lines * (double)w->x.outputs / (double)w->x.size *
                    (double)smaller(w->x.kernel, w->x.size) * fmax(lanes, 1);
    return (double)computed_bytes * (2 + 2 * fmax(taps, search));
}

bool pool_grad_plan(const Call *call, WindowFields fields, GradOperands operands, Plan *plan) {
    GradPlan *p = (GradPlan *)plan;
    const Tensor *grad = &call->tensors[operands.grad], *result = &call->tensors[operands.result];
    bool to_maximum = operands.input != NO_FIELD;
    p->operands = operands;
    fields.input = operands.result;
    WindowShape shape = window_shape(call, fields, grad);
    p->pool = (PoolGrad){{.divisor = operands.counts_pad ? kernel_area(shape) : 0}, to_maximum};
    Window *w = &p->pool.window;
    w->prefetches = w->bypass_cache =
        exceeds_cache((double)tensor_bytes(result) * (1 + to_maximum) + (double)tensor_bytes(grad));
    /* Never swapped: which maximum is the first depends on which way the rows run. */
    p->planes = find_planes(w, &p->loop, result, grad, shape, false);
    if (!p->planes || !has_dense_rows(w) ||
        (to_maximum && !tensor_same_layout(result, &call->tensors[operands.input])))
        return false;
    bool half_fills_vectors =
        2 * w->channels * size_of(real_type(w->dtype)) >= plan->target->vector_bytes;
    if (half_fills_vectors && suits_direct(w)) {
        p->kernel = REAL_VARIANT_FOR(plan->target, pool_grad_direct, w->dtype);
        choose_direct_tiles(p);
    } else {
        if (!to_maximum && !half_fills_vectors)
            flatten_global_windows(w, 1);
        p->kernel = REAL_VARIANT_FOR(plan->target, pool_grad_separable, w->dtype);
        choose_tiles(p, plan->target->vector_bytes);
    }
    plan->needs.work =
        (double)tensor_size(result) * element_work(&p->pool, plan->target->vector_bytes);
    plan->bytes = BYTES_THROUGH_LOOP(p);
    return true;
}

typedef struct {
    const GradPlan *plan;
    char *const *data;
    ptrdiff_t column_tiles;
} Job;

/* Strips and rows both count on from one plane into the next. */
static ptrdiff_t first_row_of(const GradPlan *p, ptrdiff_t strip) {
    ptrdiff_t within = strip % p->strips;
    return strip / p->strips * p->rows + within * (p->rows / p->strips) +
           smaller(within, p->rows % p->strips);
}

/* An item is one strip of one tile. */
static void run_strips(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const GradPlan *p = job->plan;
    const GradOperands *fields = &p->operands;
    ptrdiff_t offsets[MAX_STREAMS], strips = p->planes * p->strips;
    while (begin < end) {
        ptrdiff_t strip = begin % strips, tile = begin / strips;
        ptrdiff_t count = smaller(strips - strip, end - begin), row = first_row_of(p, strip);
        ptrdiff_t column = tile % job->column_tiles * p->tile_columns;
        loop_offsets(&p->loop, tile / job->column_tiles, offsets);
        GradPatch patch = {
            .input =
                job->data[p->pool.to_maximum ? fields->input : fields->result] + offsets[UNPOOLED],
            .grad = job->data[fields->grad] + offsets[POOLED],
            .result = job->data[fields->result] + offsets[UNPOOLED],
            .rows = {row, first_row_of(p, strip + count) - row},
            .columns = {column, smaller(p->tile_columns, p->columns - column)},
        };
        p->kernel(&p->pool, &patch, scratch);
        begin += count;
    }
}

void pool_grad_run(const Plan *plan, char *const *data, const Team *team) {
    const GradPlan *p = (const GradPlan *)plan;
    Job job = {p, data, divide_up(p->columns, p->tile_columns)};
    team_run(team, run_strips, &job, loop_size(&p->loop) * job.column_tiles * p->planes * p->strips,
             1);
}
