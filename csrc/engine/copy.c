#include "engine/copy.h"

#include <stdlib.h>

#include "engine/copy_kernel.h"

/* Blocks this size keep both sides of a transposition in the cache. One that is short on one side
 * is longer on the other. */
enum { BLOCK_ELEMENTS = 8192, BLOCK_ROWS = 32, WORK_PER_BYTE = 4 };

typedef struct {
    const CopyPlan *plan;
    char *data[2];
    ptrdiff_t across, down;
} Job;

static void copy_blocks(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    (void)scratch;
    const Job *job = context;
    const CopyPlan *p = job->plan;
    ptrdiff_t offsets[MAX_STREAMS];
    for (ptrdiff_t block = begin; block < end; block++) {
        ptrdiff_t column = block % job->across * p->block_columns,
                  row = block / job->across % job->down * p->block_rows;
        loop_offsets(&p->loop, block / job->across / job->down, offsets);
        Grid grids[2];
        for (int side = 0; side < 2; side++) {
            ptrdiff_t row_stride = p->rows.strides[side], stride = p->columns.strides[side];
            grids[side] =
                (Grid){job->data[side] + offsets[side] + row * row_stride + column * stride,
                       row_stride, stride};
        }
        CopyKernel *kernel = VARIANT_FOR(p->plan.target, copy);
        kernel(grids[0], grids[1], smaller(p->block_rows, p->rows.extent - row),
               smaller(p->block_columns, p->columns.extent - column), p->size, p->swaps_bytes);
    }
}

/* In a transposition, a block's rows go along the axis that is innermost in the source. */
static void bring_source_rows_inward(Loop *loop, ptrdiff_t column_stride) {
    ptrdiff_t shortest = labs(column_stride);
    for (int axis = 0; axis < loop->rank; axis++) {
        LoopAxis candidate = loop->axes[axis];
        if (!candidate.strides[1] || labs(candidate.strides[1]) >= shortest)
            continue;
        shortest = labs(candidate.strides[1]);
        loop->axes[axis] = loop->axes[0];
        loop->axes[0] = candidate;
    }
}

void copy_plan(CopyPlan *p, const Tensor *target, const Tensor *source) {
    p->size = size_of(target->dtype);
    p->swaps_bytes = target->swapped != source->swapped;
    loop_build(&p->loop, target, 0, (const Tensor *[]){target, source}, 2);
    p->columns = loop_take_inner(&p->loop);
    bring_source_rows_inward(&p->loop, p->columns.strides[1]);
    p->rows = loop_take_inner(&p->loop);
    p->block_columns =
        smaller(p->columns.extent, BLOCK_ELEMENTS / smaller(p->rows.extent, BLOCK_ROWS));
    p->block_rows = BLOCK_ELEMENTS / p->block_columns;
    p->plan.needs = (Needs){.work = WORK_PER_BYTE * (double)tensor_bytes(target)};
    p->plan.bytes = BYTES_THROUGH_LOOP(p);
}

void end_plan_in_copy(Plan *whole, CopyPlan *copy, const Tensor *target, const Tensor *source) {
    copy->plan.target = whole->target;
    copy_plan(copy, target, source);
    whole->needs = copy->plan.needs;
    whole->bytes = (size_t)((char *)copy - (char *)whole) + copy->plan.bytes;
}

void copy_run(const CopyPlan *p, char *target, char *source, const Team *team) {
    Job job = {p, {target, source}};
    job.across = divide_up(p->columns.extent, p->block_columns);
    job.down = divide_up(p->rows.extent, p->block_rows);
    team_run(team, copy_blocks, &job, job.across * job.down * loop_size(&p->loop), 1);
}

void tensor_copy(const Tensor *target, const Tensor *source) {
    if (!tensor_size(target))
        return;
    CopyPlan plan;
    plan.plan.target = current_target();
    copy_plan(&plan, target, source);
    Team team;
    char no_scratch;
    team_open(&team, &plan.plan.needs, thread_count(), &no_scratch);
    copy_run(&plan, target->data, source->data, &team);
}
