#include "engine/streams.h"

#include <assert.h>
#include <stdalign.h>
#include <string.h>

#include "base/loop.h"
#include "engine/copy_kernel.h"

enum {
    BLOCK_BYTES = 8192,    /* of a buffered stream */
    SHORT_ROW_BYTES = 128, /* shorter rows are worth a copy to be taken several at a time */
    PARAMETER_WORDS = 12,
    GRAIN = 64, /* elements; threads then write to different cache lines */
};

typedef struct {
    Plan plan;
    StreamList streams;
    uint8_t sizes[MAX_STREAMS];
    uint8_t repeated, buffered;
    bool bypass_cache;
    ptrdiff_t rows_at_once, columns_at_once; /* a block */
    bool takes_many_blocks;                  /* no buffer changes from one to the next */
    ptrdiff_t block_strides[MAX_STREAMS];
    LoopAxis columns, rows;
    uint64_t parameters[PARAMETER_WORDS];
    Loop loop;
} StreamPlan;

_Static_assert(sizeof(StreamPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

/* Marks the streams that the kernel cannot take as they lie, a block of `rows` rows at a time. */
static void classify(StreamPlan *p, bool several_rows) {
    p->repeated = p->buffered = 0;
    for (int stream = 0; stream < p->streams.count; stream++) {
        ptrdiff_t stride = p->columns.strides[stream], size = p->sizes[stream];
        bool even = !several_rows || p->rows.strides[stream] == stride * p->columns.extent;
        if (even && stride == 0 && p->streams.may_repeat >> stream & 1)
            p->repeated |= 1 << stream;
        else if (!even || (stride != size && p->columns.extent > 1))
            p->buffered |= 1 << stream;
    }
}

/* The buffered streams that have to be copied again for each block. */
static int recopied_streams(const StreamPlan *p) {
    int count = 0;
    FOR_EACH_FIELD (stream, p->buffered)
        count += p->rows.strides[stream] != 0;
    return count;
}

/* Blocks that are whole cache lines all have the same alignment. */
static ptrdiff_t rows_per_block(const StreamPlan *p, ptrdiff_t row_bytes) {
    ptrdiff_t most = BLOCK_BYTES / row_bytes, written = p->columns.extent * p->sizes[0];
    ptrdiff_t aligned = CACHE_LINE_BYTES >> __builtin_ctzl(written | CACHE_LINE_BYTES);
    return most > aligned ? most & -aligned : most;
}

bool streams_plan(const Call *call, const StreamList *streams, const void *parameters,
                  size_t parameter_bytes, double cost, Plan *plan) {
    StreamPlan *p = (StreamPlan *)plan;
    const Tensor *tensors[MAX_STREAMS];
    ptrdiff_t widest = 1;
    assert(parameter_bytes <= sizeof p->parameters);
    memcpy(p->parameters, parameters, parameter_bytes);
    p->streams = *streams;
    for (int stream = 0; stream < streams->count; stream++) {
        tensors[stream] = &call->tensors[streams->fields[stream]];
        p->sizes[stream] = (uint8_t)size_of(tensors[stream]->dtype);
        widest = larger(widest, p->sizes[stream]);
    }
    const Tensor *model = &call->tensors[streams->fields[0]];
    loop_build(&p->loop, model, 0, tensors, streams->count);
    p->columns = loop_take_inner(&p->loop);
    p->rows = loop_take_inner(&p->loop);

    ptrdiff_t row_bytes = p->columns.extent * widest;
    bool several_rows = p->rows.extent > 1 && 2 * row_bytes <= BLOCK_BYTES;
    classify(p, several_rows);
    if (several_rows && row_bytes >= SHORT_ROW_BYTES && recopied_streams(p))
        classify(p, several_rows = false);
    p->takes_many_blocks = !recopied_streams(p);
    p->rows_at_once = several_rows ? rows_per_block(p, row_bytes) : 1;
    for (int stream = 0; stream < MAX_STREAMS; stream++)
        p->block_strides[stream] =
            stream < streams->count ? p->rows_at_once * p->rows.strides[stream] : 0;
    p->columns_at_once = p->buffered ? BLOCK_BYTES / widest : p->columns.extent;

    ptrdiff_t element_bytes = 0;
    FOR_EACH_FIELD (stream, (BIT(streams->count) - 1) & ~p->repeated)
        element_bytes += p->sizes[stream];
    double bytes = (double)tensor_size(model) * (double)element_bytes;
    p->bypass_cache = streams->unread & ~p->buffered & 1 && exceeds_cache(bytes);
    plan->needs.work = bytes * (p->buffered ? cost + 1 : cost);
    plan->needs.thread_bytes = p->buffered ? (size_t)streams->count * BLOCK_BYTES : 0;
    plan->bytes = BYTES_THROUGH_LOOP(p);
    return true;
}

typedef struct {
    alignas(CACHE_LINE_BYTES) const StreamPlan *plan;
    const void *parameters;
    ptrdiff_t size;
    char *data[MAX_STREAMS];
} Job;

/* What a buffer holds: a broadcast operand's block is copied once and used many times. */
typedef struct {
    const char *source;
    ptrdiff_t rows, columns;
} Block;

static void run_buffered(const Job *job, Streams *streams, ptrdiff_t rows, ptrdiff_t columns,
                         char *scratch, Block *held) {
    const StreamPlan *p = job->plan;
    CopyKernel *copy = VARIANT_FOR(p->plan.target, copy);
    Grid arrays[MAX_STREAMS], buffers[MAX_STREAMS];
    FOR_EACH_FIELD (stream, p->buffered) {
        ptrdiff_t size = p->sizes[stream];
        Block *block = &held[stream];
        arrays[stream] =
            (Grid){streams->data[stream], p->rows.strides[stream], p->columns.strides[stream]};
        buffers[stream] = (Grid){scratch + (ptrdiff_t)stream * BLOCK_BYTES, columns * size, size};
        bool is_held = block->source == arrays[stream].data && block->columns == columns &&
                       block->rows >= rows;
        if (!is_held && !(p->streams.unread >> stream & 1)) {
            copy(buffers[stream], arrays[stream], rows, columns, size, false);
            *block = (Block){arrays[stream].data, rows, columns};
        }
        streams->data[stream] = buffers[stream].data;
    }
    p->streams.kernel(job->parameters, streams);
    FOR_EACH_FIELD (stream, p->buffered & p->streams.written)
        copy(arrays[stream], buffers[stream], rows, columns, p->sizes[stream], false);
}

static void run_grains(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const StreamPlan *p = job->plan;
    ptrdiff_t width = p->columns.extent, left = smaller(end * GRAIN, job->size) - begin * GRAIN;
    ptrdiff_t column = begin * GRAIN % width, row = begin * GRAIN / width % p->rows.extent;
    ptrdiff_t iteration = begin * GRAIN / width / p->rows.extent, offsets[MAX_STREAMS];
    Streams streams = {
        .row_strides = p->block_strides, .repeated = p->repeated, .bypass_cache = p->bypass_cache};
    for (int stream = p->streams.count; stream < MAX_STREAMS; stream++)
        streams.data[stream] = job->data[0]; /* unused, but kernels add its stride of 0 */
    Block held[MAX_STREAMS] = {0};
    for (; left; iteration++, row = 0) {
        loop_offsets(&p->loop, iteration, offsets);
        while (left && row < p->rows.extent) {
            ptrdiff_t columns = smaller(smaller(width - column, left), p->columns_at_once),
                      rows = 1;
            streams.rows = 1;
            if (columns == width) {
                /* A block that starts between two whole ones ends at the next. */
                ptrdiff_t ahead = smaller(p->rows.extent - row, left / width);
                rows = smaller(p->rows_at_once - row % p->rows_at_once, ahead);
                if (rows == p->rows_at_once && p->takes_many_blocks)
                    streams.rows = ahead / rows;
            }
            for (int stream = 0; stream < p->streams.count; stream++)
                streams.data[stream] = job->data[stream] + offsets[stream] +
                                       row * p->rows.strides[stream] +
                                       column * p->columns.strides[stream];
            streams.count = rows * columns;
            if (p->buffered)
                run_buffered(job, &streams, rows, columns, scratch, held);
            else
                p->streams.kernel(job->parameters, &streams);
            rows *= streams.rows;
            left -= rows * columns;
            column += columns;
            if (column == width) {
                column = 0;
                row += rows;
            }
        }
    }
    if (p->bypass_cache)
        VARIANT_FOR(p->plan.target, fence)();
}

void streams_run_with(const void *parameters, const Plan *plan, char *const *data,
                      const Team *team) {
    const StreamPlan *p = (const StreamPlan *)plan;
    if (team->threads == 1 && p->rows.extent == 1 && !p->buffered && !p->bypass_cache) {
        /* One run on one thread: a small call spends most of its time getting here. */
        Streams streams = {.count = p->columns.extent, .rows = 1, .repeated = p->repeated};
        for (int stream = 0; stream < p->streams.count; stream++)
            streams.data[stream] = data[p->streams.fields[stream]];
        p->streams.kernel(parameters, &streams);
        return;
    }
    Job job = {p, parameters, p->columns.extent * p->rows.extent * loop_size(&p->loop)};
    for (int stream = 0; stream < p->streams.count; stream++)
        job.data[stream] = data[p->streams.fields[stream]];
    team_run(team, run_grains, &job, divide_up(job.size, GRAIN), 1);
}

const void *stream_parameters(const Plan *plan) {
    return ((const StreamPlan *)plan)->parameters;
}

void streams_run(const Plan *plan, char *const *data, const Team *team) {
    streams_run_with(stream_parameters(plan), plan, data, team);
}
