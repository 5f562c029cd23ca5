#include "families/depthwise/plan.h"

enum {
    BAND_ROWS = 2 * TILE_OUTPUTS, /* fill tiles down an edge, while those rows are in the cache */
    PATCH_OUTPUTS = 16 * TILE_OUTPUTS,
    ENOUGH_ITEMS = 16, /* for threads to share evenly */
    WORK_PER_VECTOR = 64,
    WORK_PER_PRODUCT = 20, /* of two vectors */
};

void depthwise_plan(DepthwisePlan *plan) {
    ptrdiff_t rows = plan->images * plan->down.outputs, width = plan->across.outputs;
    plan->segment_outputs = larger(divide_up(width, divide_up(ENOUGH_ITEMS, rows)), PATCH_OUTPUTS);

    ptrdiff_t cells = smaller(plan->down.kernel, plan->down.size) *
                      smaller(plan->across.kernel, plan->across.size);
    ptrdiff_t lanes = plan->plan.target->vector_bytes / size_of(computed_type(plan->filters.dtype));
    ptrdiff_t vectors = rows * width * divide_up(plan->filters.channels, lanes);
    plan->plan.needs = (Needs){
        .work = (double)vectors * (WORK_PER_VECTOR + WORK_PER_PRODUCT * (double)cells),
        .thread_bytes = (PATCH_OUTPUTS + cells) * sizeof(Offsets),
    };
    plan->plan.bytes = sizeof *plan;
}

/* Neighbouring outputs along an axis, whose windows have the same cells inside the image. */
typedef struct {
    ptrdiff_t first, end, first_cell, cells;
} Stretch;

static Stretch single_output(const WindowAxis *axis, ptrdiff_t output) {
    ptrdiff_t start = output * axis->stride - axis->pad, room = larger(axis->size - start, 0);
    ptrdiff_t first = start < 0 ? divide_up(-start, axis->dilation) : 0;
    ptrdiff_t end =
        (axis->kernel - 1) * axis->dilation < room ? axis->kernel : divide_up(room, axis->dilation);
    return first < end ? (Stretch){output, output + 1, first, end - first}
                       : (Stretch){output, output + 1};
}

static Stretch longest_stretch(const WindowAxis *axis, ptrdiff_t first, ptrdiff_t limit) {
    Stretch stretch = single_output(axis, first);
    for (; stretch.end < limit; stretch.end++) {
        Stretch next = single_output(axis, stretch.end);
        if (next.first_cell != stretch.first_cell || next.cells != stretch.cells)
            break;
    }
    return stretch;
}

/* Of the first cell that is inside the image. */
static Offsets output_offsets(const WindowAxis *axis, const Stretch *stretch, ptrdiff_t output) {
    ptrdiff_t index = output * axis->stride - axis->pad + stretch->first_cell * axis->dilation;
    return (Offsets){stretch->cells ? index * axis->input_bytes : 0, output * axis->result_bytes};
}

/* Of the cell that is so far down and across from the first inside the image. */
static Offsets cell_offsets(const DepthwisePlan *plan, const Stretch *rows, const Stretch *columns,
                            ptrdiff_t y, ptrdiff_t x) {
    const WindowAxis *down = &plan->down, *across = &plan->across;
    ptrdiff_t cell = (rows->first_cell + y) * across->kernel + columns->first_cell + x;
    return (Offsets){y * down->dilation * down->input_bytes +
                         x * across->dilation * across->input_bytes,
                     cell * plan->cell_bytes};
}

static Offsets add_offsets(Offsets a, Offsets b) {
    return (Offsets){a.input + b.input, a.other + b.other};
}

typedef struct {
    const DepthwisePlan *plan;
    DepthwiseData data;
    PatchKernel *kernel;
} Job;

static void run_rectangle(const Job *job, ptrdiff_t image, Stretch rows, Stretch columns,
                          Offsets *scratch) {
    const WindowAxis down = job->plan->down, across = job->plan->across;
    Offsets *outputs = scratch, *cells = scratch + PATCH_OUTPUTS;
    Patch patch = {
        .input = job->data.input + image * job->plan->input_image_bytes,
        .weight = job->data.weight,
        .bias = job->data.bias,
        .result = job->data.result + image * job->plan->result_image_bytes,
        .cells = cells,
        .cell_count = rows.cells * columns.cells,
        .outputs = outputs,
    };
    for (ptrdiff_t y = 0; y < rows.cells; y++)
        for (ptrdiff_t x = 0; x < columns.cells; x++)
            *cells++ = cell_offsets(job->plan, &rows, &columns, y, x);

    ptrdiff_t count = 0;
    for (ptrdiff_t y = rows.first; y < rows.end; y++)
        for (ptrdiff_t x = columns.first; x < columns.end; x++) {
            outputs[count++] =
                add_offsets(output_offsets(&down, &rows, y), output_offsets(&across, &columns, x));
            if (count == PATCH_OUTPUTS || (y + 1 == rows.end && x + 1 == columns.end)) {
                patch.output_count = count;
                job->kernel(&job->plan->filters, &patch);
                count = 0;
            }
        }
}

static void run_items(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const DepthwisePlan *plan = job->plan;
    const ptrdiff_t height = plan->down.outputs;
    for (ptrdiff_t item = begin; item < end;) {
        ptrdiff_t y = item % height, image = item / height % plan->images;
        ptrdiff_t x = item / height / plan->images * plan->segment_outputs;
        ptrdiff_t x_limit = smaller(x + plan->segment_outputs, plan->across.outputs);
        ptrdiff_t y_limit = smaller(y + smaller(end - item, BAND_ROWS), height);
        Stretch rows = longest_stretch(&plan->down, y, y_limit);
        while (x < x_limit) {
            Stretch columns = longest_stretch(&plan->across, x, x_limit);
            run_rectangle(job, image, rows, columns, (Offsets *)scratch);
            x = columns.end;
        }
        item += rows.end - rows.first;
    }
}

void depthwise_run(const DepthwisePlan *plan, DepthwiseData data, const Team *team) {
    const Target *target = plan->plan.target;
    Job job = {plan, data,
               plan->filters.dtype == I8 ? DOT_VARIANT_FOR(target, depthwise_patch)
                                         : VARIANT_FOR(target, depthwise_patch)};
    ptrdiff_t segments = divide_up(plan->across.outputs, plan->segment_outputs);
    team_run(team, run_items, &job, segments * plan->images * plan->down.outputs, 1);
}
