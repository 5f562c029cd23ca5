#include "engine/elementwise.h"

#include "engine/loop.h"
#include "engine/targets.h"

enum {
    BLOCK_BYTES = 8192,    /* of a buffered stream */
    SHORT_ROW_BYTES = 128, /* shorter rows are worth a copy to be taken several at a time */
    GRAIN = 64,            /* elements; threads then write to different cache lines */
};

typedef struct {
    Plan plan;
    ElementParameters parameters;
    StreamList streams;
    uint8_t sizes[MAX_STREAMS];
    uint8_t repeated, buffered;
    bool bypass_cache;
    ptrdiff_t rows_at_once, columns_at_once; /* a block */
    bool takes_many_blocks;                  /* no buffer changes from one to the next */
    ptrdiff_t block_strides[MAX_STREAMS];
    LoopAxis columns, rows;
    Loop loop;
} Elementwise;

_Static_assert(sizeof(Elementwise) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

/* Marks the streams that the kernel cannot take as they lie, a block of `rows` rows at a time. */
static void classify(Elementwise *e, bool several_rows) {
    e->repeated = e->buffered = 0;
    for (int stream = 0; stream < e->streams.count; stream++) {
        ptrdiff_t stride = e->columns.strides[stream], size = e->sizes[stream];
        bool even = !several_rows || e->rows.strides[stream] == stride * e->columns.extent;
        if (even && stride == 0 && e->streams.may_repeat >> stream & 1)
            e->repeated |= 1 << stream;
        else if (!even || (stride != size && e->columns.extent > 1))
            e->buffered |= 1 << stream;
    }
}

/* The buffered streams that have to be copied again for each block. */
static int recopied_streams(const Elementwise *e) {
    int count = 0;
    FOR_EACH_FIELD (stream, e->buffered)
        count += e->rows.strides[stream] != 0;
    return count;
}

/* Blocks that are whole cache lines all have the same alignment. */
static ptrdiff_t rows_per_block(const Elementwise *e, ptrdiff_t row_bytes) {
    ptrdiff_t most = BLOCK_BYTES / row_bytes, written = e->columns.extent * e->sizes[0];
    ptrdiff_t aligned = CACHE_LINE_BYTES >> __builtin_ctzl(written | CACHE_LINE_BYTES);
    return most > aligned ? most & -aligned : most;
}

bool elementwise_plan(const Call *call, const StreamList *streams,
                      const ElementParameters *parameters, double cost, Plan *plan) {
    Elementwise *e = (Elementwise *)plan;
    const Tensor *tensors[MAX_STREAMS];
    ptrdiff_t widest = 1;
    e->parameters = *parameters;
    e->streams = *streams;
    for (int stream = 0; stream < streams->count; stream++) {
        tensors[stream] = &call->tensors[streams->fields[stream]];
        e->sizes[stream] = (uint8_t)size_of(tensors[stream]->dtype);
        widest = larger(widest, e->sizes[stream]);
    }
    const Tensor *model = &call->tensors[streams->fields[0]];
    loop_build(&e->loop, model, 0, tensors, streams->count);
    e->columns = loop_take_inner(&e->loop);
    e->rows = loop_take_inner(&e->loop);

    ptrdiff_t row_bytes = e->columns.extent * widest;
    bool several_rows = e->rows.extent > 1 && 2 * row_bytes <= BLOCK_BYTES;
    classify(e, several_rows);
    if (several_rows && row_bytes >= SHORT_ROW_BYTES && recopied_streams(e))
        classify(e, several_rows = false);
    e->takes_many_blocks = !recopied_streams(e);
    e->rows_at_once = several_rows ? rows_per_block(e, row_bytes) : 1;
    for (int stream = 0; stream < MAX_STREAMS; stream++)
        e->block_strides[stream] =
            stream < streams->count ? e->rows_at_once * e->rows.strides[stream] : 0;
    e->columns_at_once = e->buffered ? BLOCK_BYTES / widest : e->columns.extent;

    ptrdiff_t element_bytes = 0;
    FOR_EACH_FIELD (stream, (BIT(streams->count) - 1) & ~e->repeated)
        element_bytes += e->sizes[stream];
    double bytes = (double)tensor_size(model) * (double)element_bytes;
    e->bypass_cache = streams->unread & ~e->buffered & 1 && exceeds_cache(bytes);
    plan->needs.work = bytes * (e->buffered ? cost + 1 : cost);
    plan->needs.thread_bytes = e->buffered ? (size_t)streams->count * BLOCK_BYTES : 0;
    plan->bytes = BYTES_THROUGH_LOOP(e);
    return true;
}

typedef struct {
    alignas(CACHE_LINE_BYTES) const Elementwise *elementwise;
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
    const Elementwise *e = job->elementwise;
    Grid arrays[MAX_STREAMS], buffers[MAX_STREAMS];
    FOR_EACH_FIELD (stream, e->buffered) {
        ptrdiff_t size = e->sizes[stream];
        Block *block = &held[stream];
        arrays[stream] =
            (Grid){streams->data[stream], e->rows.strides[stream], e->columns.strides[stream]};
        buffers[stream] = (Grid){scratch + (ptrdiff_t)stream * BLOCK_BYTES, columns * size, size};
        bool is_held = block->source == arrays[stream].data && block->columns == columns &&
                       block->rows >= rows;
        if (!is_held && !(e->streams.unread >> stream & 1)) {
            e->plan.kernels->copy(buffers[stream], arrays[stream], rows, columns, size, false);
            *block = (Block){arrays[stream].data, rows, columns};
        }
        streams->data[stream] = buffers[stream].data;
    }
    e->streams.kernel(&e->parameters, streams);
    FOR_EACH_FIELD (stream, e->buffered & e->streams.written)
        e->plan.kernels->copy(arrays[stream], buffers[stream], rows, columns, e->sizes[stream],
                              false);
}

static void run_grains(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const Elementwise *e = job->elementwise;
    ptrdiff_t width = e->columns.extent, left = smaller(end * GRAIN, job->size) - begin * GRAIN;
    ptrdiff_t column = begin * GRAIN % width, row = begin * GRAIN / width % e->rows.extent;
    ptrdiff_t iteration = begin * GRAIN / width / e->rows.extent, offsets[MAX_STREAMS];
    Streams streams = {
        .row_strides = e->block_strides, .repeated = e->repeated, .bypass_cache = e->bypass_cache};
    for (int stream = e->streams.count; stream < MAX_STREAMS; stream++)
        streams.data[stream] = job->data[0]; /* unused, but kernels add its stride of 0 */
    Block held[MAX_STREAMS] = {0};
    for (; left; iteration++, row = 0) {
        loop_offsets(&e->loop, iteration, offsets);
        while (left && row < e->rows.extent) {
            ptrdiff_t columns = smaller(smaller(width - column, left), e->columns_at_once),
                      rows = 1;
            streams.rows = 1;
            if (columns == width) {
                /* A block that starts between two whole ones ends at the next. */
                ptrdiff_t ahead = smaller(e->rows.extent - row, left / width);
                rows = smaller(e->rows_at_once - row % e->rows_at_once, ahead);
                if (rows == e->rows_at_once && e->takes_many_blocks)
                    streams.rows = ahead / rows;
            }
            for (int stream = 0; stream < e->streams.count; stream++)
                streams.data[stream] = job->data[stream] + offsets[stream] +
                                       row * e->rows.strides[stream] +
                                       column * e->columns.strides[stream];
            streams.count = rows * columns;
            if (e->buffered)
                run_buffered(job, &streams, rows, columns, scratch, held);
            else
                e->streams.kernel(&e->parameters, &streams);
            rows *= streams.rows;
            left -= rows * columns;
            column += columns;
            if (column == width) {
                column = 0;
                row += rows;
            }
        }
    }
    if (e->bypass_cache)
        e->plan.kernels->fence();
}

void elementwise_run(const Plan *plan, char *const *data, const Team *team) {
    const Elementwise *e = (const Elementwise *)plan;
    if (team->threads == 1 && e->rows.extent == 1 && !e->buffered && !e->bypass_cache) {
        /* One run on one thread: a small call spends most of its time getting here. */
        Streams streams = {.count = e->columns.extent, .rows = 1, .repeated = e->repeated};
        for (int stream = 0; stream < e->streams.count; stream++)
            streams.data[stream] = data[e->streams.fields[stream]];
        e->streams.kernel(&e->parameters, &streams);
        return;
    }
    Job job = {e, e->columns.extent * e->rows.extent * loop_size(&e->loop)};
    for (int stream = 0; stream < e->streams.count; stream++)
        job.data[stream] = data[e->streams.fields[stream]];
    team_run(team, run_grains, &job, divide_up(job.size, GRAIN), 1);
}
