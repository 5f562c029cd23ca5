#include "engine/copy.h"

#include "engine/loop.h"
#include "engine/targets.h"
#include "runtime/team.h"

typedef struct {
    const Tensor *target, *source;
    LoopAxis columns, rows;
    Loop loop;
} CopyJob;

/* Blocks this size keep both sides of a transposition in the cache. */
enum { COPY_BLOCK_ROWS = 32, COPY_BLOCK_COLUMNS = 256 };

static void copy_blocks(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    (void)scratch;
    const CopyJob *job = context;
    ptrdiff_t across = divide_up(job->columns.extent, COPY_BLOCK_COLUMNS);
    ptrdiff_t down = divide_up(job->rows.extent, COPY_BLOCK_ROWS), offsets[MAX_STREAMS];
    for (ptrdiff_t block = begin; block < end; block++) {
        ptrdiff_t column = block % across * COPY_BLOCK_COLUMNS,
                  row = block / across % down * COPY_BLOCK_ROWS;
        loop_offsets(&job->loop, block / across / down, offsets);
        Grid grids[2] = {{.data = job->target->data}, {.data = job->source->data}};
        for (int side = 0; side < 2; side++) {
            grids[side].row_stride = job->rows.strides[side];
            grids[side].stride = job->columns.strides[side];
            grids[side].data +=
                offsets[side] + row * grids[side].row_stride + column * grids[side].stride;
        }
        current_kernels()->copy(
            grids[0], grids[1], smaller(COPY_BLOCK_ROWS, job->rows.extent - row),
            smaller(COPY_BLOCK_COLUMNS, job->columns.extent - column), size_of(job->target->dtype),
            job->target->swapped != job->source->swapped);
    }
}

void tensor_copy(const Tensor *target, const Tensor *source) {
    if (!tensor_size(target))
        return;
    CopyJob job = {.target = target, .source = source};
    loop_build(&job.loop, target, 0, (const Tensor *[]){target, source}, 2);
    job.columns = loop_take_inner(&job.loop);
    job.rows = loop_take_inner(&job.loop);
    Team team;
    (void)team_open(&team,
                    &(Needs){.work = 4 * (double)tensor_bytes(target)}); /* needs no memory */
    team_run(&team, copy_blocks, &job,
             divide_up(job.columns.extent, COPY_BLOCK_COLUMNS) *
                 divide_up(job.rows.extent, COPY_BLOCK_ROWS) * loop_size(&job.loop),
             1);
    team_close(&team);
}
