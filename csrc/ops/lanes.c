#include "ops/lanes.h"

#include "ops/loop.h"
#include "ops/targets.h"

/* COMPANION is `where` or `grad`. TAG is the labels, or counts the queries of a causal mask. */
enum { INPUT, OUTPUT, COMPANION, LANE_RESULTS, TAG, STREAMS };

/* Sizes of a tile in scratch. */
enum {
    TILE_BYTES = 8 << 10,       /* stays in the first cache beside its input and output */
    MAX_TILE_BYTES = 512 << 10, /* stays in the second; longer lanes are cut into segments */
    SEGMENT_BYTES = 64 << 10,
    MIN_RUN_BYTES = 256, /* of a row, when lanes run down the rows */
    WORK_PER_COMPUTED_BYTE = 4,
};

typedef struct {
    Plan plan;
    LaneForm form;
    int8_t fields[STREAMS];
    bool has_grad;
    LoopAxis along, inner, batch;
    ptrdiff_t tile_positions, tile_columns, tile_batch; /* of along, inner and batch */
    ptrdiff_t segments, column_tiles, batch_tiles;
    ptrdiff_t strips;          /* in a whole tile */
    ptrdiff_t kept_by_query_0; /* causal */
    Loop loop;
} LanePlan;

_Static_assert(sizeof(LanePlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

/* Whether each step along `axis` is `elements` contiguous elements, in every full-size stream. */
static bool steps_by(const LanePlan *p, const LoopAxis *axis, ptrdiff_t elements) {
    ptrdiff_t bytes = elements * size_of(p->form.dtype);
    ptrdiff_t companion_bytes = p->has_grad ? bytes : p->form.where_repeats ? 0 : elements;
    return axis->extent <= 1 ||
           (axis->strides[INPUT] == bytes &&
            (p->fields[OUTPUT] == NO_FIELD || axis->strides[OUTPUT] == bytes) &&
            (p->fields[COMPANION] == NO_FIELD || axis->strides[COMPANION] == companion_bytes));
}

/* Whether rows can run along `axis`. */
static bool try_rows_along(LanePlan *p, const LoopAxis *axis) {
    p->form.where_repeats = axis->extent > 1 && axis->strides[COMPANION] == 0;
    return steps_by(p, axis, 1);
}

static void build_loop(LanePlan *p, const Call *call, const LaneOperands *operands) {
    const Tensor *input = &call->tensors[operands->input], *streams[STREAMS];
    Tensor per_lane[STREAMS - LANE_RESULTS];
    for (int stream = 0; stream < STREAMS; stream++) {
        streams[stream] = p->fields[stream] == NO_FIELD ? NULL : &call->tensors[p->fields[stream]];
        if (stream >= LANE_RESULTS && streams[stream] && streams[stream]->rank < input->rank) {
            Tensor *widened = &per_lane[stream - LANE_RESULTS];
            widened->rank = input->rank;
            for (int axis = 0, own = 0; axis < input->rank; axis++) {
                widened->shape[axis] = axis == operands->axis ? 1 : input->shape[axis];
                widened->strides[axis] =
                    axis == operands->axis ? 0 : streams[stream]->strides[own++];
            }
            streams[stream] = widened;
        }
    }
    if (operands->causal) {
        Tensor *queries = &per_lane[TAG - LANE_RESULTS];
        *queries = (Tensor){.rank = 2, .shape = {input->shape[input->rank - 2], 1}, .strides = {1}};
        streams[TAG] = queries;
        p->kept_by_query_0 = input->shape[input->rank - 1] - queries->shape[0] + 1;
    }
    p->along = loop_axis(input, operands->axis, streams, STREAMS);
    loop_build(&p->loop, input, UINT64_C(1) << operands->axis, streams, STREAMS);
}

/* Each of these chooses the tile's shape, and returns the length of its strips in vectors. */

static ptrdiff_t tile_interleaved(LanePlan *p, ptrdiff_t lanes, ptrdiff_t vector_bytes) {
    LaneForm *form = &p->form;
    ptrdiff_t count = p->along.extent, width = count * p->inner.extent;
    form->spacing = (int)p->inner.extent;
    form->positions = (int)bounded(count, 1, (int)lanes / form->spacing);
    bool packed = width && width <= lanes && !form->causal && steps_by(p, &p->batch, width);
    form->layout = packed ? PACKED : ALONG;
    form->items_per_vector = packed ? (int)lanes / (int)width : 1;
    p->tile_columns = p->inner.extent;
    ptrdiff_t length = width <= lanes ? 1 : divide_up(count, form->positions);
    if (length * vector_bytes > MAX_TILE_BYTES) {
        length = SEGMENT_BYTES / vector_bytes;
        p->tile_positions = length * form->positions;
    }
    p->strips = 1;
    return length;
}

static ptrdiff_t tile_across(LanePlan *p, ptrdiff_t lanes, ptrdiff_t vector_bytes) {
    p->form.layout = ACROSS;
    p->form.spacing = p->form.positions = p->form.items_per_vector = 1;
    ptrdiff_t length = p->along.extent, all = divide_up(p->inner.extent, lanes);
    ptrdiff_t fewest = MIN_RUN_BYTES / (lanes * size_of(p->form.dtype));
    p->strips = smaller(larger(TILE_BYTES / (length * vector_bytes), fewest), all);
    if (p->strips * length * vector_bytes > MAX_TILE_BYTES) {
        p->strips = smaller(2 * fewest, all);
        p->tile_positions = length = 2L * SEGMENT_BYTES / (p->strips * vector_bytes);
    }
    p->tile_columns = p->strips * lanes;
    return length;
}

static ptrdiff_t count_tiles(ptrdiff_t extent, ptrdiff_t tile) {
    return extent <= tile ? 1 : divide_up(extent, tile);
}

bool lanes_plan(Call *call, const LaneOperands *operands, Plan *plan) {
    LanePlan *p = (LanePlan *)plan;
    const Tensor *input = &call->tensors[operands->input];
    p->form = (LaneForm){.rule = operands->rule,
                         .dtype = input->dtype,
                         .scale = operands->scale,
                         .causal = operands->causal};
    p->has_grad = operands->grad != NO_FIELD;
    p->fields[INPUT] = (int8_t)operands->input;
    p->fields[OUTPUT] = (int8_t)operands->output;
    p->fields[COMPANION] = (int8_t)(p->has_grad ? operands->grad : operands->where);
    p->fields[LANE_RESULTS] = (int8_t)operands->lane_results;
    p->fields[TAG] = (int8_t)operands->labels;
    p->kept_by_query_0 = 0;
    build_loop(p, call, operands);

    p->inner = (LoopAxis){.extent = 1};
    if (!try_rows_along(p, &p->along)) {
        p->inner = loop_take_inner(&p->loop);
        if (operands->causal || operands->labels != NO_FIELD || p->inner.extent == 1 ||
            !try_rows_along(p, &p->inner))
            return false;
    }
    p->batch = loop_take_inner(&p->loop);

    ptrdiff_t vector_bytes = plan->kernels->vector_bytes,
              real_bytes = size_of(real_type(input->dtype));
    ptrdiff_t lanes = vector_bytes >> __builtin_ctzl(real_bytes);
    bool interleaved = p->inner.extent == 1 ||
                       (2 * p->inner.extent <= lanes && steps_by(p, &p->along, p->inner.extent));
    p->tile_positions = p->along.extent;
    ptrdiff_t length = (interleaved ? tile_interleaved : tile_across)(p, lanes, vector_bytes);
    p->segments = count_tiles(p->along.extent, p->tile_positions);
    p->column_tiles = count_tiles(p->inner.extent, p->tile_columns);
    ptrdiff_t groups = count_tiles(p->batch.extent, p->form.items_per_vector);
    if (groups > 1)
        groups = p->column_tiles > 1
                     ? 1
                     : bounded(TILE_BYTES / (p->strips * length * vector_bytes), 1, groups);
    p->strips *= groups;
    p->tile_batch = groups * p->form.items_per_vector;
    p->batch_tiles = count_tiles(p->batch.extent, p->tile_batch);

    double elements = (double)tensor_size(input);
    p->form.bypass_cache = exceeds_cache(2 * elements * (double)size_of(input->dtype));
    plan->needs = (Needs){
        .work = elements * (double)(real_bytes * WORK_PER_COMPUTED_BYTE),
        .thread_bytes = tile_scratch_vectors(operands->rule, p->strips, length) * vector_bytes,
        .shared_bytes = p->segments > 1 ? p->segments * 2 * p->strips * vector_bytes : 0,
    };
    plan->bytes = BYTES_THROUGH_LOOP(p);
    return true;
}

typedef struct {
    const LanePlan *plan;
    char *const *data;
    /* For lanes in segments: */
    ptrdiff_t tile;
    LanePhase phase;
    char *summaries;
    ptrdiff_t summary_stride;
} Job;

static void run_tile(const Job *job, ptrdiff_t index, ptrdiff_t segment, char *scratch) {
    const LanePlan *p = job->plan;
    ptrdiff_t column = 0, item = 0, position = segment * p->tile_positions, offsets[MAX_STREAMS];
    if (p->column_tiles > 1) {
        column = index % p->column_tiles * p->tile_columns;
        index /= p->column_tiles;
    }
    if (p->batch_tiles > 1) {
        item = index % p->batch_tiles * p->tile_batch;
        index /= p->batch_tiles;
    }
    loop_offsets(&p->loop, index, offsets);
    TileView views[STREAMS];
    for (int stream = 0; stream < STREAMS; stream++) {
        offsets[stream] += item * p->batch.strides[stream] + column * p->inner.strides[stream] +
                           position * p->along.strides[stream];
        views[stream] = (TileView){
            p->fields[stream] == NO_FIELD ? NULL : job->data[p->fields[stream]] + offsets[stream],
            p->batch.strides[stream],
            (stream < LANE_RESULTS ? &p->along : &p->inner)->strides[stream]};
    }
    ptrdiff_t positions = smaller(p->tile_positions, p->along.extent - position);
    ptrdiff_t columns = smaller(p->tile_columns, p->inner.extent - column);
    bool across = p->form.layout == ACROSS;
    Tile tile = {
        .form = &p->form,
        .phase = job->phase,
        .batch = smaller(p->tile_batch, p->batch.extent - item),
        .rows = across ? positions : 1,
        .width = across ? columns : positions * columns,
        .input = views[INPUT],
        .output = views[OUTPUT],
        .where = p->has_grad ? (TileView){0} : views[COMPANION],
        .grad = views[COMPANION],
        .lane_results = views[LANE_RESULTS],
        .labels = views[TAG],
        .first_position = position,
        .kept = p->kept_by_query_0 + offsets[TAG] - position,
        .kept_step = p->batch.strides[TAG],
        .lookahead = p->segments > 1       ? p->tile_positions * p->along.strides[INPUT]
                     : p->column_tiles > 1 ? p->tile_columns * p->inner.strides[INPUT]
                                           : p->tile_batch * p->batch.strides[INPUT],
        .summary = job->summaries + segment * job->summary_stride,
    };
    real_kernels(p->plan.kernels, p->form.dtype)->softmax(&tile, scratch);
}

static void run_tiles(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    for (ptrdiff_t index = begin; index < end; index++)
        if (job->phase == WHOLE_LANES)
            run_tile(job, index, 0, scratch);
        else
            run_tile(job, job->tile, index, scratch);
    if (job->plan->form.bypass_cache)
        job->plan->plan.kernels->fence();
}

void lanes_run(const Plan *plan, char *const *data, const Team *team) {
    const LanePlan *p = (const LanePlan *)plan;
    ptrdiff_t tiles = loop_size(&p->loop) * p->batch_tiles * p->column_tiles;
    Job job = {p, data, .phase = WHOLE_LANES, .summaries = team->shared};
    if (p->segments == 1) {
        team_run(team, run_tiles, &job, tiles, 1);
        return;
    }
    /* Segments depend on the shape alone and are merged in order, so any number of threads gives
     * the same bits. */
    for (; job.tile < tiles; job.tile++) {
        ptrdiff_t columns = smaller(p->tile_columns,
                                    p->inner.extent - job.tile % p->column_tiles * p->tile_columns);
        ptrdiff_t strips = divide_up(columns * p->strips, p->tile_columns);
        job.phase = MEASURE_SEGMENT;
        job.summary_stride = 2 * strips * plan->kernels->vector_bytes;
        team_run(team, run_tiles, &job, p->segments, 1 / (double)tiles);
        real_kernels(plan->kernels, p->form.dtype)
            ->merge_segments(p->form.rule, job.summaries, p->segments, strips);
        job.phase = FINISH_SEGMENT;
        job.summary_stride = 0;
        team_run(team, run_tiles, &job, p->form.rule == LOGSUMEXP ? 1 : p->segments,
                 1 / (double)tiles);
    }
}
