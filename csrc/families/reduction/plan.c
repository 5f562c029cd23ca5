#include "families/reduction/plan.h"

#include <stdlib.h>

#include "base/loop.h"
#include "engine/copy_kernel.h"

/* These three fix the order of a sum, and so its bits. */
enum { MOST_DEPTH = 64, USUAL_DEPTH = 32, PART_MULTIPLE = 16 };

enum {
    BLOCK_ELEMENTS = 16 << 10, /* that are read */
    FEWEST_COLUMNS = 8,        /* that are worth a vector as they lie */
    COPIED_COLUMNS = 64,
    WORK_PER_ELEMENT = 4,
};

enum { RESULT_STREAM, INPUT_STREAM };

/* A fold's results have three axes: the parts, and the two innermost axes that are kept. The loop
 * is over the others. */
enum { PARTS, NEAR, FAR, FOLD_AXES };

typedef struct {
    Plan plan;
    Folding folding;
    bool ignores_nan;
    bool parts_are_inner; /* in the partial results, as the axis is in the input */
    DType input_dtype, result_dtype;
    ptrdiff_t length, stride; /* of the axis */
    ptrdiff_t results;
    LoopAxis near, far;
    Loop loop;
} FoldPlan;

_Static_assert(sizeof(FoldPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

/* An odd multiple, so that the elements of a part seldom compete for one set of the cache. */
static ptrdiff_t parts_of(ptrdiff_t length) {
    if (length <= MOST_DEPTH)
        return 1;
    return (divide_up(length, (ptrdiff_t)USUAL_DEPTH * PART_MULTIPLE) | 1) * PART_MULTIPLE;
}

/* Of the partial results of a fold. Argmax has as many again after them, for the indices. */
static ptrdiff_t partial_bytes(const FoldPlan *p, ptrdiff_t parts) {
    return parts == 1 ? 0 : p->results * parts * size_of(folded_type(p->input_dtype));
}

static ptrdiff_t planes_of(const FoldPlan *p) {
    return p->folding == FOLD_ARGMAX ? 2 : 1;
}

void plan_folds(Plan *plan, Folding folding, bool ignores_nan, const Tensor *result,
                const Tensor *input, int axis) {
    FoldPlan *p = (FoldPlan *)plan;
    p->folding = folding;
    p->ignores_nan = ignores_nan;
    p->input_dtype = input->dtype;
    p->result_dtype = result->dtype;
    p->length = input->shape[axis];
    p->stride = input->strides[axis];
    p->results = tensor_size(result);
    loop_build(&p->loop, input, UINT64_C(1) << axis, (const Tensor *[]){result, input}, 2);
    p->near = loop_take_inner(&p->loop);
    p->far = loop_take_inner(&p->loop);
    p->parts_are_inner =
        p->near.extent < FEWEST_COLUMNS || labs(p->stride) < labs(p->near.strides[INPUT_STREAM]);

    plan->needs.work = WORK_PER_ELEMENT * (double)p->results * (double)(p->length + 1);
    for (ptrdiff_t parts = parts_of(p->length); parts > 1; parts = parts_of(parts))
        plan->needs.shared_bytes += planes_of(p) * partial_bytes(p, parts);
    plan->needs.thread_bytes = planes_of(p) * (smaller(p->length, MOST_DEPTH) + 1) *
                               COPIED_COLUMNS * size_of(folded_type(input->dtype));
    plan->bytes = BYTES_THROUGH_LOOP(p);
}

/* What a fold reads or writes: the input, partial results or the result. */
typedef struct {
    char *data;
    DType dtype;
    ptrdiff_t length, strides[FOLD_AXES];
    ptrdiff_t bytes; /* of partial results; 0 for an operand, whose other strides are the loop's */
} Stage;

static Stage operand_stage(const FoldPlan *p, int stream, char *data) {
    bool is_input = stream == INPUT_STREAM;
    return (Stage){data,
                   is_input ? p->input_dtype : p->result_dtype,
                   is_input ? p->length : 1,
                   {is_input ? p->stride : 0, p->near.strides[stream], p->far.strides[stream]}};
}

static Stage partial_stage(const FoldPlan *p, ptrdiff_t parts, char *data) {
    DType dtype = folded_type(p->input_dtype);
    ptrdiff_t size = size_of(dtype);
    return (Stage){data,
                   dtype,
                   parts,
                   {p->parts_are_inner ? size : p->near.extent * size,
                    p->parts_are_inner ? parts * size : size, parts * p->near.extent * size},
                   partial_bytes(p, parts)};
}

typedef struct {
    const FoldPlan *plan;
    Stage source, target;
    Fold fold;
    FoldAxis columns, rows, layers;
    ptrdiff_t block_columns, block_rows, across, down;
} Job;

static bool is_contiguous(const Job *job, const FoldAxis *axis) {
    return axis->source_stride == size_of(job->source.dtype);
}

/* Lanes go along an axis that is contiguous, if it is long enough, and else along the longest. */
static void choose_axes(Job *job) {
    const FoldPlan *p = job->plan;
    const ptrdiff_t extents[] = {job->target.length, p->near.extent, p->far.extent};
    FoldAxis axes[FOLD_AXES];
    int best = 0;
    for (ptrdiff_t axis = 0, best_merit = 0; axis < FOLD_AXES; axis++) {
        axes[axis] = (FoldAxis){extents[axis], job->source.strides[axis], job->target.strides[axis],
                                axis == PARTS};
        bool suits = extents[axis] >= FEWEST_COLUMNS && is_contiguous(job, &axes[axis]);
        ptrdiff_t merit = suits ? PTRDIFF_MAX : extents[axis];
        if (merit > best_merit) {
            best = (int)axis;
            best_merit = merit;
        }
    }
    FoldAxis inner = axes[best == PARTS ? NEAR : PARTS], outer = axes[best == FAR ? NEAR : FAR];
    job->columns = axes[best];
    job->rows = inner.extent > 1 ? inner : outer;
    job->layers = inner.extent > 1 ? outer : inner;
}

static void cut_into_blocks(Job *job) {
    ptrdiff_t results = (ptrdiff_t)round_up(BLOCK_ELEMENTS / (job->fold.depth + 1), COPIED_COLUMNS);
    job->block_columns = smaller(job->columns.extent, results);
    job->block_rows = results / job->block_columns;
    job->across = divide_up(job->columns.extent, job->block_columns);
    job->down = divide_up(job->rows.extent, job->block_rows);
}

/* Folds one row of a few columns whose sources are apart, from a copy in which they are not. */
static void fold_copy(const Job *job, FoldBlock block, char *scratch) {
    const Target *target = job->plan->plan.target;
    CopyKernel *copy = VARIANT_FOR(target, copy);
    Fold fold = job->fold;
    ptrdiff_t size = size_of(fold.source_dtype), count = block.columns.extent;
    ptrdiff_t longer = count_longer(&fold, block.part, block.columns.part_step, count);
    fold.depth_stride = COPIED_COLUMNS * size;
    fold.source_indices = fold.source_indices ? (fold.depth + 1) * fold.depth_stride : 0;
    for (int plane = 0; plane <= (fold.source_indices > 0); plane++) {
        Grid to = {scratch + plane * fold.source_indices, fold.depth_stride, size},
             from = {block.source + plane * job->fold.source_indices, job->fold.depth_stride,
                     block.columns.source_stride};
        copy(to, from, fold.depth, count, size, false);
        if (longer) {
            to.data += fold.depth * to.row_stride;
            from.data += fold.depth * from.row_stride;
            copy(to, from, 1, longer, size, false);
        }
    }
    block.source = scratch;
    VARIANT_FOR(target, fold)(&fold, &block);
}

/* The part of a block that starts at a row and a column, and has at most these extents. */
static FoldBlock part_of(FoldBlock block, ptrdiff_t row, ptrdiff_t column, ptrdiff_t rows,
                         ptrdiff_t columns) {
    block.target += row * block.rows.target_stride + column * block.columns.target_stride;
    block.source += row * block.rows.source_stride + column * block.columns.source_stride;
    block.part += row * block.rows.part_step + column * block.columns.part_step;
    block.rows.extent = smaller(rows, block.rows.extent - row);
    block.columns.extent = smaller(columns, block.columns.extent - column);
    return block;
}

static char *start_of(const Job *job, const Stage *stage, ptrdiff_t iteration, ptrdiff_t offset) {
    return stage->data +
           (stage->bytes ? iteration * job->plan->far.extent * stage->strides[FAR] : offset);
}

static FoldBlock nth_layer(const Job *job, ptrdiff_t index) {
    const FoldAxis *layers = &job->layers;
    ptrdiff_t layer = index % layers->extent, iteration = index / layers->extent,
              offsets[MAX_STREAMS];
    loop_offsets(&job->plan->loop, iteration, offsets);
    return (FoldBlock){start_of(job, &job->target, iteration, offsets[RESULT_STREAM]) +
                           layer * layers->target_stride,
                       start_of(job, &job->source, iteration, offsets[INPUT_STREAM]) +
                           layer * layers->source_stride,
                       layer * layers->part_step, job->rows, job->columns};
}

static void fold_blocks(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    bool is_direct =
        is_contiguous(job, &job->columns) || job->columns.extent == 1 || !job->fold.depth;
    for (ptrdiff_t index = begin; index < end; index++) {
        FoldBlock block =
            part_of(nth_layer(job, index / job->across / job->down),
                    index / job->across % job->down * job->block_rows,
                    index % job->across * job->block_columns, job->block_rows, job->block_columns);
        if (is_direct) {
            VARIANT_FOR(job->plan->plan.target, fold)(&job->fold, &block);
            continue;
        }
        for (ptrdiff_t row = 0; row < block.rows.extent; row++)
            for (ptrdiff_t column = 0; column < block.columns.extent; column += COPIED_COLUMNS)
                fold_copy(job, part_of(block, row, column, 1, COPIED_COLUMNS), scratch);
    }
}

static void run_fold(const FoldPlan *p, Stage source, Stage target, const Team *team) {
    bool has_indices = p->folding == FOLD_ARGMAX;
    Job job = {p,
               source,
               target,
               {.folding = p->folding,
                .ignores_nan = p->ignores_nan,
                .source_dtype = source.dtype,
                .target_dtype = target.dtype,
                .input_dtype = p->input_dtype,
                .parts = target.length,
                .depth = source.length / target.length,
                .longer = source.length % target.length,
                .depth_stride = target.length * source.strides[PARTS],
                .source_indices = has_indices ? source.bytes : 0,
                .target_indices = has_indices ? target.bytes : 0}};
    choose_axes(&job);
    cut_into_blocks(&job);
    team_run(team, fold_blocks, &job,
             job.across * job.down * job.layers.extent * loop_size(&p->loop),
             (double)(source.length + 1) / (double)(p->length + 1));
}

void run_folds(const Plan *plan, char *result, char *input, const Team *team) {
    const FoldPlan *p = (const FoldPlan *)plan;
    Stage source = operand_stage(p, INPUT_STREAM, input);
    char *unused = team->shared;
    for (ptrdiff_t parts = parts_of(p->length); parts > 1; parts = parts_of(parts)) {
        Stage target = partial_stage(p, parts, unused);
        unused += planes_of(p) * target.bytes;
        run_fold(p, source, target, team);
        source = target;
    }
    run_fold(p, source, operand_stage(p, RESULT_STREAM, result), team);
}
