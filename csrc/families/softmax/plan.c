#include "families/softmax/plan.h"

#include <math.h>

#include "base/loop.h"
#include "runtime/float_mode.h"

/* COMPANION is `where`, `grad` or the probabilities. TAG is the labels, or counts the queries of a
 * causal mask. */
enum { INPUT, OUTPUT, COMPANION, LANE_RESULTS, TAG, STREAMS };

/* Sizes of a tile in scratch. */
enum {
    TILE_BYTES = 8 << 10,       /* stays in the first cache beside its input and output */
    MAX_TILE_BYTES = 512 << 10, /* stays in the second; longer lanes are cut into segments */
    SEGMENT_BYTES = 64 << 10,
    PREFETCH_FROM_BYTES = 8 << 20, /* of the input */
    WORK_PER_COMPUTED_BYTE = 5,
};

typedef struct {
    Plan plan;
    LaneForm form;
    int8_t fields[STREAMS];
    ptrdiff_t companion_size; /* of an element */
    LoopAxis along, inner, batch;
    ptrdiff_t tile_positions, tile_columns, tile_batch; /* of along, inner and batch */
    ptrdiff_t segments, column_tiles, batch_tiles;
    bool strips_are_columns;   /* else they are items of the batch */
    ptrdiff_t kept_by_query_0; /* causal */
    Loop loop;
} LanePlan;

_Static_assert(sizeof(LanePlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

/* Whether each step along `axis` is `elements` contiguous elements, in every full-size stream. */
static bool steps_by(const LanePlan *p, const LoopAxis *axis, ptrdiff_t elements) {
    ptrdiff_t bytes = elements * size_of(p->form.dtype);
    ptrdiff_t companion_bytes = p->form.where_repeats ? 0 : elements * p->companion_size;
    return axis->extent <= 1 ||
           (axis->strides[INPUT] == bytes &&
            (p->fields[OUTPUT] == NO_FIELD || axis->strides[OUTPUT] == bytes) &&
            (p->fields[COMPANION] == NO_FIELD || axis->strides[COMPANION] == companion_bytes));
}

/* Whether rows can run along `axis`. */
static bool try_rows_along(LanePlan *p, const LoopAxis *axis) {
    p->form.where_repeats =
        p->companion_size == 1 && axis->extent > 1 && axis->strides[COMPANION] == 0;
    return steps_by(p, axis, 1);
}

/* False if the lanes' axes do not merge into one. */
static bool build_loop(LanePlan *p, const Call *call, const LaneOperands *operands) {
    const Tensor *input = &call->tensors[operands->input], *streams[STREAMS];
    Tensor per_lane[STREAMS - LANE_RESULTS];
    for (int stream = 0; stream < STREAMS; stream++) {
        streams[stream] = p->fields[stream] == NO_FIELD ? NULL : &call->tensors[p->fields[stream]];
        if (stream >= LANE_RESULTS && streams[stream] && streams[stream]->rank < input->rank) {
            Tensor *widened = &per_lane[stream - LANE_RESULTS];
            widened->rank = input->rank;
            for (int axis = 0, own = 0; axis < input->rank; axis++) {
                bool is_dropped = operands->axes >> axis & 1;
                widened->shape[axis] = is_dropped ? 1 : input->shape[axis];
                widened->strides[axis] = is_dropped ? 0 : streams[stream]->strides[own++];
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
    if (operands->axes && !(operands->axes & (operands->axes - 1))) {
        p->along = loop_axis(input, __builtin_ctzll(operands->axes), streams, STREAMS);
    } else if (!tensor_size(input)) {
        p->along = (LoopAxis){.extent = 0}; /* the lanes are empty, since the results are not */
    } else {
        loop_build(&p->loop, input, ~operands->axes, streams, STREAMS);
        p->along = loop_take_inner(&p->loop);
        if (p->loop.rank)
            return false;
    }
    loop_build(&p->loop, input, operands->axes, streams, STREAMS);
    return true;
}

/* Ways that share a lane wait longer for its reductions, but need fewer registers and streams,
 * which pays sooner with a second input. The batch has no say, so that a lane has
 * the same bits in any. */
static ptrdiff_t joined_from(const LaneForm *form) {
    switch (form->rule) {
    case SOFTMAX:
    case LOG_SOFTMAX: return 48;
    case SOFTMAX_GRAD: return size_of(form->dtype) == 2 ? 33 : 20;
    default: return 33;
    }
}

/* Each of these chooses how lanes lie in vectors, and returns their length in vectors. */

/* Positions follow each other in memory, so a vector holds as many as fit. */

static ptrdiff_t lay_along(LanePlan *p, int lanes) {
    LaneForm *form = &p->form;
    ptrdiff_t count = p->along.extent, width = count * p->inner.extent;
    form->spacing = (int)p->inner.extent;
    form->positions = (int)bounded(count, 1, lanes / form->spacing);
    form->vector_elements = form->positions * form->spacing;
    if (width && width <= lanes && !form->causal && steps_by(p, &p->batch, width)) {
        form->items = lanes / (int)width;
        form->strip_elements = form->items * (int)width;
    }
    ptrdiff_t length = width <= lanes ? 1 : divide_up(count, form->positions);
    form->joined = length >= joined_from(form);
    return length;
}

/* A vector holds one position of neighbouring lanes. Strips go along the batch if too few of them
 * would fill their groups otherwise. */
static ptrdiff_t lay_across(LanePlan *p, int lanes) {
    ptrdiff_t across = divide_up(p->inner.extent, lanes);
    p->form.positions = 1;
    p->form.spacing = lanes;
    p->strips_are_columns = across % WAYS == 0 || across > 3L * WAYS || p->batch.extent < WAYS;
    p->form.strip_elements = p->strips_are_columns ? lanes : 0;
    return p->along.extent;
}

static ptrdiff_t count_tiles(ptrdiff_t extent, ptrdiff_t tile) {
    return extent <= tile ? 1 : divide_up(extent, tile);
}

static void choose_tiles(LanePlan *p) {
    LaneForm *form = &p->form;
    ptrdiff_t vector_bytes = p->plan.target->vector_bytes;
    int lanes = (int)vector_bytes >> (form->dtype == F64 ? 3 : 2);
    bool is_dense = p->inner.extent == 1 ||
                    (p->inner.extent <= lanes && steps_by(p, &p->along, p->inner.extent));
    p->strips_are_columns = false;
    ptrdiff_t length = (is_dense ? lay_along : lay_across)(p, lanes);

    ptrdiff_t strips = form->joined ? 1 : WAYS;
    ptrdiff_t all = p->strips_are_columns ? divide_up(p->inner.extent, lanes)
                                          : count_tiles(p->batch.extent, form->items);
    p->tile_positions = p->along.extent;
    if (strips * length * vector_bytes > MAX_TILE_BYTES) {
        strips *= p->strips_are_columns && all > WAYS ? 2 : 1;
        length = SEGMENT_BYTES / (strips * vector_bytes);
        p->tile_positions = length * form->positions;
    } else if (all > strips) {
        strips *= bounded(TILE_BYTES / (strips * length * vector_bytes), 1, divide_up(all, strips));
    }
    p->tile_columns = p->strips_are_columns ? strips * lanes : form->spacing;
    p->tile_batch = p->strips_are_columns ? 1 : strips * form->items;
    p->segments = count_tiles(p->along.extent, p->tile_positions);
    p->column_tiles = count_tiles(p->inner.extent, p->tile_columns);
    p->batch_tiles = count_tiles(p->batch.extent, p->tile_batch);
    p->plan.needs.thread_bytes = tile_scratch_vectors(form, strips, length) * vector_bytes;
    if (p->segments > 1)
        p->plan.needs.shared_bytes =
            p->segments * 2 * WAYS * groups_of(form, strips) * vector_bytes;
}

/* Lanes that are taken one by one are never cut, and need no scratch. */
static void choose_single_lanes(LanePlan *p) {
    p->form.positions = p->form.spacing = 1;
    p->strips_are_columns = false;
    p->tile_positions = p->along.extent;
    p->tile_columns = p->segments = 1;
    p->tile_batch = divide_up(TILE_BYTES / size_of(p->form.dtype), larger(p->along.extent, 1));
    p->column_tiles = p->inner.extent;
    p->batch_tiles = count_tiles(p->batch.extent, p->tile_batch);
}

/* Beyond this range, float32 constants would overflow or subnormal numbers would matter. */
static bool is_extreme(double scale) {
    return scale != 0 && !(fabs(scale) >= 0x1p-60 && fabs(scale) <= 0x1p60);
}

static SplitScale split_scale(LaneRule rule, double scale) {
    const double ln2_rest = 0x1.abc9e3b39803fp-56; /* ln(2) - M_LN2 */
    if (scale == 1)                                /* spares the usual call the divisions */
        return (SplitScale){1, 1, 0x1.62e4p-1, (M_LN2 - 0x1.62e4p-1) + ln2_rest};
    SplitScale split = {copysign(1, scale), fabs(scale)};
    if (scale == 0) {
        split = (SplitScale){0, 1};
    } else if (split.after < 1 && (rule == LOG_SOFTMAX || is_extreme(scale))) {
        /* x - peak could overflow, though its product with the scale is in range and matters. */
        int exponent;
        split.after = 2 * frexp(split.after, &exponent);
        split.before = ldexp(split.before, exponent - 1);
    }
    /* Veltkamp's splitting keeps 15 bits. */
    double ln2 = M_LN2 / split.after, spread = ln2 * (0x1p38 + 1);
    split.ln2_high = spread - (spread - ln2);
    split.ln2_low = (fma(-split.ln2_high, split.after, M_LN2) + ln2_rest) / split.after;
    return split;
}

/* Stores that bypass the cache must be whole vectors that add up to whole lines. */
static bool fills_lines(const LanePlan *p) {
    const LaneForm *form = &p->form;
    ptrdiff_t run_stride = (form->vector_elements ? &p->batch : &p->along)->strides[OUTPUT];
    return form->dtype == real_type(form->dtype) && run_stride % CACHE_LINE_BYTES == 0 &&
           __builtin_popcount(form->positions * form->spacing) == 1;
}

bool lanes_plan(Call *call, const LaneOperands *operands, Plan *plan) {
    LanePlan *p = (LanePlan *)plan;
    const Tensor *input = &call->tensors[operands->input];
    p->form = (LaneForm){.rule = operands->rule,
                         .dtype = input->dtype,
                         .items = 1,
                         .scale = split_scale(operands->rule, operands->scale),
                         .labels = operands->label_form,
                         .one_by_one = is_extreme(operands->scale) ||
                                       operands->probabilities != NO_FIELD ||
                                       operands->label_form.smoothing != 0,
                         .causal = operands->causal};
    bool has_grad = operands->grad != NO_FIELD;
    int companion = has_grad                      ? operands->grad
                    : operands->where != NO_FIELD ? operands->where
                                                  : operands->probabilities;
    p->companion_size = companion == NO_FIELD ? 1 : size_of(call->tensors[companion].dtype);
    p->fields[INPUT] = (int8_t)operands->input;
    p->fields[OUTPUT] = (int8_t)operands->output;
    p->fields[COMPANION] = (int8_t)companion;
    p->fields[LANE_RESULTS] = (int8_t)operands->lane_results;
    p->fields[TAG] = (int8_t)operands->labels;
    p->kept_by_query_0 = 0;
    if (!build_loop(p, call, operands))
        return false;

    p->inner = (LoopAxis){.extent = 1};
    if (!try_rows_along(p, &p->along)) {
        p->inner = loop_take_inner(&p->loop);
        if (operands->causal || operands->rule == CROSS_ENTROPY || p->inner.extent == 1 ||
            !try_rows_along(p, &p->inner))
            return false;
    }
    p->batch = loop_take_inner(&p->loop);

    (p->form.one_by_one ? choose_single_lanes : choose_tiles)(p);
    /* Short rows of whole lines, read side by side, defeat the CPU's own prefetching. */
    p->form.prefetches = !p->form.joined && p->form.vector_elements && fills_lines(p) &&
                         tensor_bytes(input) >= PREFETCH_FROM_BYTES;
    p->form.bypass_cache =
        exceeds_cache((2.0 + has_grad) * (double)tensor_bytes(input)) && fills_lines(p);
    plan->needs.work = (double)tensor_size(input) *
                       (double)(size_of(real_type(input->dtype)) * WORK_PER_COMPUTED_BYTE);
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

/* For a tile that has its rows and columns. */
static void size_tile(const LanePlan *p, Tile *tile, ptrdiff_t positions) {
    const LaneForm *form = &p->form;
    ptrdiff_t width = positions * tile->columns;
    tile->strips = p->strips_are_columns ? divide_up(tile->columns, form->spacing)
                                         : count_tiles(tile->rows, form->items);
    tile->positions = positions;
    tile->length = count_tiles(positions, form->positions);
    tile->extent = !form->vector_elements ? tile->columns
                   : form->strip_elements ? tile->rows * width
                                          : width;
}

/* Makes one tile of `count` that are in line. */
static void locate_tile(const Job *job, ptrdiff_t index, ptrdiff_t count, ptrdiff_t segment,
                        Tile *tile) {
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
    char *data[STREAMS];
    for (int stream = 0; stream < STREAMS; stream++) {
        offsets[stream] += item * p->batch.strides[stream] + column * p->inner.strides[stream] +
                           position * p->along.strides[stream];
        data[stream] =
            p->fields[stream] == NO_FIELD ? NULL : job->data[p->fields[stream]] + offsets[stream];
    }
    TileView *views[] = {
        [INPUT] = &tile->input, [OUTPUT] = &tile->output, [COMPANION] = &tile->companion};
    for (int stream = 0; stream < LANE_RESULTS; stream++)
        *views[stream] =
            (TileView){data[stream],
                       p->strips_are_columns ? p->form.spacing * p->inner.strides[stream]
                                             : p->form.items * p->batch.strides[stream],
                       p->form.positions * p->along.strides[stream]};
    tile->form = &p->form;
    tile->phase = job->phase;
    tile->rows =
        smaller(p->tile_batch * (p->strips_are_columns ? 1 : count), p->batch.extent - item);
    tile->columns =
        smaller(p->tile_columns * (p->strips_are_columns ? count : 1), p->inner.extent - column);
    size_tile(p, tile, smaller(p->tile_positions, p->along.extent - position));
    tile->lane_results =
        (Grid){data[LANE_RESULTS], p->batch.strides[LANE_RESULTS], p->inner.strides[LANE_RESULTS]};
    tile->labels = (Grid){data[TAG], p->batch.strides[TAG]};
    tile->first_position = position;
    tile->kept = p->kept_by_query_0 + offsets[TAG] - position;
    tile->kept_step = p->batch.strides[TAG];
    tile->lookahead = p->segments > 1       ? p->tile_positions * p->along.strides[INPUT]
                      : p->column_tiles > 1 ? p->tile_columns * p->inner.strides[INPUT]
                                            : p->tile_batch * p->batch.strides[INPUT];
    tile->summary = job->summaries + segment * job->summary_stride;
}

/* How many tiles from this one on have strips that follow each other. */
static ptrdiff_t tiles_in_line(const LanePlan *p, ptrdiff_t index) {
    if (p->strips_are_columns)
        return p->column_tiles - index % p->column_tiles;
    return p->column_tiles > 1 ? 1 : p->batch_tiles - index % p->batch_tiles;
}

static void run_tiles(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const LanePlan *p = job->plan;
    bool whole = job->phase == WHOLE_LANES;
    for (ptrdiff_t index = begin, count = 1; index < end; index += count) {
        count = whole && sweeps(p->form.rule) && end - index > 1
                    ? smaller(tiles_in_line(p, index), end - index)
                    : 1;
        Tile tile;
        locate_tile(job, whole ? index : job->tile, count, whole ? 0 : index, &tile);
        REAL_VARIANT_FOR(p->plan.target, softmax, p->form.dtype)(&tile, scratch);
    }
    if (job->plan->form.bypass_cache)
        VARIANT_FOR(p->plan.target, fence)();
}

static void run_all_tiles(const Plan *plan, char *const *data, const Team *team) {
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
        Tile first;
        locate_tile(&job, job.tile, 1, 0, &first);
        ptrdiff_t slots = WAYS * groups_of(&p->form, first.strips);
        job.phase = MEASURE_SEGMENT;
        job.summary_stride = 2 * slots * plan->target->vector_bytes;
        team_run(team, run_tiles, &job, p->segments, 1 / (double)tiles);
        REAL_VARIANT_FOR(plan->target, merge_segments, p->form.dtype)(&p->form, job.summaries,
                                                                      p->segments, slots);
        job.phase = FINISH_SEGMENT;
        job.summary_stride = 0;
        team_run(team, run_tiles, &job, p->form.rule == LOGSUMEXP ? 1 : p->segments,
                 1 / (double)tiles);
    }
}

void lanes_run(const Plan *plan, char *const *data, const Team *team) {
    FloatMode mode = flush_subnormals();
    run_all_tiles(plan, data, team);
    float_mode_set(mode);
}
