#include "engine/spread_plan.h"

#include "engine/planes.h"
#include "engine/targets.h"

enum {
    TILE_BYTES = 16 << 10, /* of a row of the result, in scratch's type */
    RING_BYTES = 256 << 10,
    FEW_COLUMNS = 256,
};

typedef struct {
    Plan plan;
    Spread spread;
    SpreadOperands operands;
    ptrdiff_t rows; /* of the result, in all planes */
    ptrdiff_t tile_columns;
    Loop loop;
} SpreadPlan;

_Static_assert(sizeof(SpreadPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

bool spread_check(Call *call, WindowFields fields, int grad, int result) {
    Tensor pooled, *unpooled = &call->tensors[result];
    tensor_assign(&pooled, unpooled);
    if (!require_float(call, grad) || !window_check(call, fields, &pooled) ||
        !require_shape(call, grad, &pooled, "the pooled input"))
        return false;
    tensor_assume_rank(unpooled, pooled.rank);
    int height_axis = window_shape(call, fields, &pooled).height_axis;
    for (int axis = 0; axis < pooled.rank; axis++)
        if (axis != height_axis && axis != height_axis + 1)
            unpooled->shape[axis] = pooled.shape[axis];
    return true;
}

static void choose_tiles(SpreadPlan *p, ptrdiff_t vector_bytes) {
    Spread *s = &p->spread;
    const Window *w = &s->window;
    ptrdiff_t pixel_bytes = w->channels * size_of(real_type(w->dtype));
    s->depth = smaller(divide_up(w->y.kernel, w->y.stride), w->y.outputs);
    /* Neighbouring tiles both prepare the windows that they share, so a tile is several wide. */
    ptrdiff_t most = larger(smaller(TILE_BYTES, RING_BYTES / s->depth) / pixel_bytes, 1);
    bool shares_work = s->to_maximum || w->x.kernel > w->x.stride;
    most = larger(most, shares_work ? 4 * w->x.kernel : smaller(4 * w->x.kernel, FEW_COLUMNS));
    p->tile_columns = divide_up(w->x.size, divide_up(w->x.size, most));

    ptrdiff_t windows =
        smaller((p->tile_columns + w->x.kernel - 2) / w->x.stride + 1, w->x.outputs);
    ptrdiff_t groups = divide_up(p->tile_columns, larger(vector_bytes / pixel_bytes, 1));
    ptrdiff_t margins = (SPREAD_MARGIN_VECTORS + 1) * vector_bytes;
    s->table_bytes = groups * SPREAD_GROUP_VECTORS * vector_bytes;
    s->line_bytes = (windows * pixel_bytes + margins) & -vector_bytes;
    s->span_bytes =
        s->to_maximum ? (span_of(&w->x, windows) * pixel_bytes + margins) & -vector_bytes : 0;
    p->plan.needs.thread_bytes =
        s->table_bytes + (2 * s->depth + 1) * s->line_bytes + 2 * s->span_bytes;
}

bool spread_plan(const Call *call, WindowFields fields, SpreadOperands operands, Plan *plan) {
    SpreadPlan *p = (SpreadPlan *)plan;
    const Tensor *grad = &call->tensors[operands.grad], *result = &call->tensors[operands.result];
    bool to_maximum = operands.input != NO_FIELD;
    p->operands = operands;
    p->spread = (Spread){{.divisor = operands.divisor}, to_maximum};
    Window *w = &p->spread.window;
    w->bypass_cache =
        exceeds_cache((double)tensor_bytes(result) * (1 + to_maximum) + (double)tensor_bytes(grad));
    fields.input = operands.result;
    /* Never swapped: which maximum is the first depends on which way the rows run. */
    ptrdiff_t planes =
        find_planes(w, &p->loop, result, grad, window_shape(call, fields, grad), false);
    if (!planes || !has_dense_rows(w) ||
        (to_maximum && !tensor_same_layout(result, &call->tensors[operands.input])))
        return false;
    if (!to_maximum)
        planes = flatten_global_windows(w, planes);
    p->rows = planes * w->y.size;
    choose_tiles(p, plan->kernels->vector_bytes);
    double rows = (double)p->spread.depth,
           taps = (double)smaller(divide_up(w->x.kernel, w->x.stride), w->x.outputs);
    plan->needs.work =
        (double)tensor_size(result) * 4 * (to_maximum ? 4 + rows * taps : rows + taps);
    plan->bytes = BYTES_THROUGH_LOOP(p);
    return true;
}

typedef struct {
    const SpreadPlan *plan;
    char *const *data;
    ptrdiff_t column_tiles;
} Job;

/* An item is one row of one tile. */
static void run_rows(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const SpreadPlan *p = job->plan;
    const SpreadOperands *fields = &p->operands;
    ptrdiff_t offsets[MAX_STREAMS];
    while (begin < end) {
        ptrdiff_t row = begin % p->rows, tile = begin / p->rows;
        ptrdiff_t column = tile % job->column_tiles * p->tile_columns;
        loop_offsets(&p->loop, tile / job->column_tiles, offsets);
        SpreadPatch patch = {
            .input = job->data[p->spread.to_maximum ? fields->input : fields->result] +
                     offsets[UNPOOLED],
            .grad = job->data[fields->grad] + offsets[POOLED],
            .result = job->data[fields->result] + offsets[UNPOOLED],
            .rows = {row, smaller(p->rows - row, end - begin)},
            .columns = {column, smaller(p->tile_columns, p->spread.window.x.size - column)},
        };
        real_kernels(p->plan.kernels, p->spread.window.dtype)->spread(&p->spread, &patch, scratch);
        begin += patch.rows.count;
    }
}

void spread_run(const Plan *plan, char *const *data, const Team *team) {
    const SpreadPlan *p = (const SpreadPlan *)plan;
    Job job = {p, data, divide_up(p->spread.window.x.size, p->tile_columns)};
    team_run(team, run_rows, &job, loop_size(&p->loop) * job.column_tiles * p->rows, 1);
}
