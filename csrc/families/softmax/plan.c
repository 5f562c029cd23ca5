#include "families/softmax/plan.h"

#include <math.h>

#include "base/loop.h"
#include "runtime/float_mode.h"

/* COMPANION is `where`, `grad` or the probabilities. TAG is the labels, or counts the queries of a
 * causal mask. */
enum { INPUT, OUTPUT, COMPANION, ROW_RESULTS, TAG, STREAMS };

/* Longer rows are cut into segments. That fixes the order of their sums, so these sizes suit a
 * common second cache, and must not follow this machine's. */
enum { MAX_TILE_BYTES = 512 << 10, SEGMENT_BYTES = 64 << 10 };

enum { WORK_PER_COMPUTED_BYTE = 5 };

/* In scratch. It stays in the first cache beside its input and output. */
static ptrdiff_t tile_bytes(void) {
    return cache_sizes().first / 6;
}

typedef struct {
    Plan plan;
    RowSettings settings;
    int8_t fields[STREAMS];
    ptrdiff_t companion_size; /* of an element */
    LoopAxis along, inner, batch;
    ptrdiff_t tile_positions, tile_columns, tile_batch; /* of along, inner and batch */
    ptrdiff_t segments, column_tiles, batch_tiles;
    bool strips_are_columns;   /* else they are items of the batch */
    ptrdiff_t kept_by_query_0; /* causal */
    Loop loop;
} RowPlan;

_Static_assert(sizeof(RowPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

/* Whether the stride of `axis` is `elements` contiguous elements, in every full-size stream. */
static bool has_stride(const RowPlan *p, const LoopAxis *axis, ptrdiff_t elements) {
    ptrdiff_t bytes = elements * size_of(p->settings.dtype);
    ptrdiff_t companion_bytes = p->settings.where_repeats ? 0 : elements * p->companion_size;
    return axis->extent <= 1 ||
           (axis->strides[INPUT] == bytes &&
            (p->fields[OUTPUT] == NO_FIELD || axis->strides[OUTPUT] == bytes) &&
            (p->fields[COMPANION] == NO_FIELD || axis->strides[COMPANION] == companion_bytes));
}

/* Whether vectors can run along `axis`. */
static bool try_vectors_along(RowPlan *p, const LoopAxis *axis) {
    p->settings.where_repeats =
        p->companion_size == 1 && axis->extent > 1 && axis->strides[COMPANION] == 0;
    return has_stride(p, axis, 1);
}

/* False if the rows' axes do not merge into one. */
static bool build_loop(RowPlan *p, const Call *call, const RowOperands *operands) {
    const Tensor *input = &call->tensors[operands->input], *streams[STREAMS];
    Tensor per_row[STREAMS - ROW_RESULTS];
    for (int stream = 0; stream < STREAMS; stream++) {
        streams[stream] = p->fields[stream] == NO_FIELD ? NULL : &call->tensors[p->fields[stream]];
        if (stream >= ROW_RESULTS && streams[stream] && streams[stream]->rank < input->rank) {
            Tensor *widened = &per_row[stream - ROW_RESULTS];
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
        Tensor *queries = &per_row[TAG - ROW_RESULTS];
        *queries = (Tensor){.rank = 2, .shape = {input->shape[input->rank - 2], 1}, .strides = {1}};
        streams[TAG] = queries;
        p->kept_by_query_0 = input->shape[input->rank - 1] - queries->shape[0] + 1;
    }
    if (operands->axes && !(operands->axes & (operands->axes - 1))) {
        p->along = loop_axis(input, __builtin_ctzll(operands->axes), streams, STREAMS);
    } else if (!tensor_size(input)) {
        p->along = (LoopAxis){.extent = 0}; /* the rows are empty, since the results are not */
    } else {
        loop_build(&p->loop, input, ~operands->axes, streams, STREAMS);
        p->along = loop_take_inner(&p->loop);
        if (p->loop.rank)
            return false;
    }
    loop_build(&p->loop, input, operands->axes, streams, STREAMS);
    return true;
}

/* Chains that share a row wait longer for its reductions, but need fewer registers and streams,
 * which pays sooner with a second input. The batch has no say, so that a row has
 * the same bits in any. */
static ptrdiff_t joined_from(const RowSettings *settings) {
    switch (settings->rule) {
    case SOFTMAX:
    case LOG_SOFTMAX: return 48;
    case SOFTMAX_GRAD: return size_of(settings->dtype) == 2 ? 33 : 20;
    default: return 33;
    }
}

/* Each of these chooses how rows lie in vectors, and returns their length in vectors. */

/* Positions follow each other in memory, so a vector holds as many as fit. */

static ptrdiff_t lay_along(RowPlan *p, int lanes) {
    RowSettings *settings = &p->settings;
    ptrdiff_t count = p->along.extent, width = count * p->inner.extent;
    settings->spacing = (int)p->inner.extent;
    settings->positions = (int)bounded(count, 1, lanes / settings->spacing);
    settings->vector_elements = settings->positions * settings->spacing;
    if (width && width <= lanes && !settings->causal && has_stride(p, &p->batch, width)) {
        settings->items = lanes / (int)width;
        settings->strip_elements = settings->items * (int)width;
    }
    ptrdiff_t length = width <= lanes ? 1 : divide_up(count, settings->positions);
    settings->joined = length >= joined_from(settings);
    return length;
}

/* A vector holds one position of neighbouring rows. Strips go along the batch if too few of them
 * would fill their groups otherwise. */
static ptrdiff_t lay_across(RowPlan *p, int lanes) {
    ptrdiff_t across = divide_up(p->inner.extent, lanes);
    p->settings.positions = 1;
    p->settings.spacing = lanes;
    p->strips_are_columns =
        across % CHAINS == 0 || across > 3L * CHAINS || p->batch.extent < CHAINS;
    p->settings.strip_elements = p->strips_are_columns ? lanes : 0;
    return p->along.extent;
}

static ptrdiff_t count_tiles(ptrdiff_t extent, ptrdiff_t tile) {
    return extent <= tile ? 1 : divide_up(extent, tile);
}

static void choose_tiles(RowPlan *p) {
    RowSettings *settings = &p->settings;
    ptrdiff_t vector_bytes = p->plan.target->vector_bytes;
    int lanes = (int)vector_bytes >> (settings->dtype == F64 ? 3 : 2);
    bool is_dense = p->inner.extent == 1 ||
                    (p->inner.extent <= lanes && has_stride(p, &p->along, p->inner.extent));
    p->strips_are_columns = false;
    ptrdiff_t length = (is_dense ? lay_along : lay_across)(p, lanes);

    ptrdiff_t strips = settings->joined ? 1 : CHAINS;
    ptrdiff_t all = p->strips_are_columns ? divide_up(p->inner.extent, lanes)
                                          : count_tiles(p->batch.extent, settings->items);
    p->tile_positions = p->along.extent;
    if (strips * length * vector_bytes > MAX_TILE_BYTES) {
        strips *= p->strips_are_columns && all > CHAINS ? 2 : 1;
        length = SEGMENT_BYTES / (strips * vector_bytes);
        p->tile_positions = length * settings->positions;
    } else if (all > strips) {
        strips *=
            bounded(tile_bytes() / (strips * length * vector_bytes), 1, divide_up(all, strips));
    }
    p->tile_columns = p->strips_are_columns ? strips * lanes : settings->spacing;
    p->tile_batch = p->strips_are_columns ? 1 : strips * settings->items;
    p->segments = count_tiles(p->along.extent, p->tile_positions);
    p->column_tiles = count_tiles(p->inner.extent, p->tile_columns);
    p->batch_tiles = count_tiles(p->batch.extent, p->tile_batch);
    p->plan.needs.thread_bytes = tile_scratch_vectors(settings, strips, length) * vector_bytes;
    if (p->segments > 1)
        p->plan.needs.shared_bytes =
            p->segments * 2 * CHAINS * groups_of(settings, strips) * vector_bytes;
}

/* Rows that are taken one by one are never cut, and need no scratch. */
static void choose_single_rows(RowPlan *p) {
    p->settings.positions = p->settings.spacing = 1;
    p->strips_are_columns = false;
    p->tile_positions = p->along.extent;
    p->tile_columns = p->segments = 1;
    p->tile_batch =
        divide_up(tile_bytes() / size_of(p->settings.dtype), larger(p->along.extent, 1));
    p->column_tiles = p->inner.extent;
    p->batch_tiles = count_tiles(p->batch.extent, p->tile_batch);
}

/* Beyond this range, float32 constants would overflow or subnormal numbers would matter. */
static bool is_extreme(double scale) {
    return scale != 0 && !(fabs(scale) >= 0x1p-60 && fabs(scale) <= 0x1p60);
}

static SplitScale split_scale(RowRule rule, double scale) {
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
    double ln2 = M_LN2 / split.after, magnified = ln2 * (0x1p38 + 1);
    split.ln2_high = magnified - (magnified - ln2);
    split.ln2_low = (fma(-split.ln2_high, split.after, M_LN2) + ln2_rest) / split.after;
    return split;
}

/* Stores that bypass the cache must be whole vectors that add up to whole lines. */
static bool fills_lines(const RowPlan *p) {
    const RowSettings *settings = &p->settings;
    ptrdiff_t run_stride = (settings->vector_elements ? &p->batch : &p->along)->strides[OUTPUT];
    return settings->dtype == real_type(settings->dtype) && run_stride % CACHE_LINE_BYTES == 0 &&
           __builtin_popcount(settings->positions * settings->spacing) == 1;
}

bool rows_plan(Call *call, const RowOperands *operands, Plan *plan) {
    RowPlan *p = (RowPlan *)plan;
    const Tensor *input = &call->tensors[operands->input];
    p->settings = (RowSettings){.rule = operands->rule,
                                .dtype = input->dtype,
                                .items = 1,
                                .scale = split_scale(operands->rule, operands->scale),
                                .labels = operands->label_settings,
                                .one_by_one = is_extreme(operands->scale) ||
                                              operands->probabilities != NO_FIELD ||
                                              operands->label_settings.smoothing != 0,
                                .causal = operands->causal};
    bool has_grad = operands->grad != NO_FIELD;
    int companion = has_grad                      ? operands->grad
                    : operands->where != NO_FIELD ? operands->where
                                                  : operands->probabilities;
    p->companion_size = companion == NO_FIELD ? 1 : size_of(call->tensors[companion].dtype);
    p->fields[INPUT] = (int8_t)operands->input;
    p->fields[OUTPUT] = (int8_t)operands->output;
    p->fields[COMPANION] = (int8_t)companion;
    p->fields[ROW_RESULTS] = (int8_t)operands->row_results;
    p->fields[TAG] = (int8_t)operands->labels;
    p->kept_by_query_0 = 0;
    if (!build_loop(p, call, operands))
        return false;

    p->inner = (LoopAxis){.extent = 1};
    if (!try_vectors_along(p, &p->along)) {
        p->inner = loop_take_inner(&p->loop);
        if (operands->causal || operands->rule == CROSS_ENTROPY || p->inner.extent == 1 ||
            !try_vectors_along(p, &p->inner))
            return false;
    }
    p->batch = loop_take_inner(&p->loop);

    (p->settings.one_by_one ? choose_single_rows : choose_tiles)(p);
    /* Short rows of whole lines, read side by side, defeat the CPU's own prefetching. */
    p->settings.prefetches = !p->settings.joined && p->settings.vector_elements && fills_lines(p) &&
                             tensor_bytes(input) >= cache_sizes().last / 4;
    p->settings.bypass_cache =
        exceeds_cache((2.0 + has_grad) * (double)tensor_bytes(input)) && fills_lines(p);
    plan->needs.work = (double)tensor_size(input) *
                       (double)(size_of(real_type(input->dtype)) * WORK_PER_COMPUTED_BYTE);
    plan->bytes = BYTES_THROUGH_LOOP(p);
    return true;
}

typedef struct {
    const RowPlan *plan;
    char *const *data;
    /* For rows in segments: */
    ptrdiff_t tile;
    RowPhase phase;
    char *summaries;
    ptrdiff_t summary_stride;
} Job;

/* For a tile that has its batch and columns. */
static void size_tile(const RowPlan *p, Tile *tile, ptrdiff_t positions) {
    const RowSettings *settings = &p->settings;
    ptrdiff_t width = positions * tile->columns;
    tile->strips = p->strips_are_columns ? divide_up(tile->columns, settings->spacing)
                                         : count_tiles(tile->batch, settings->items);
    tile->positions = positions;
    tile->length = count_tiles(positions, settings->positions);
    tile->extent = !settings->vector_elements ? tile->columns
                   : settings->strip_elements ? tile->batch * width
                                              : width;
}

/* Makes one tile of `count` that are in line. */
static void locate_tile(const Job *job, ptrdiff_t index, ptrdiff_t count, ptrdiff_t segment,
                        Tile *tile) {
    const RowPlan *p = job->plan;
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
    for (int stream = 0; stream < ROW_RESULTS; stream++)
        *views[stream] =
            (TileView){data[stream],
                       p->strips_are_columns ? p->settings.spacing * p->inner.strides[stream]
                                             : p->settings.items * p->batch.strides[stream],
                       p->settings.positions * p->along.strides[stream]};
    tile->settings = &p->settings;
    tile->phase = job->phase;
    tile->batch =
        smaller(p->tile_batch * (p->strips_are_columns ? 1 : count), p->batch.extent - item);
    tile->columns =
        smaller(p->tile_columns * (p->strips_are_columns ? count : 1), p->inner.extent - column);
    size_tile(p, tile, smaller(p->tile_positions, p->along.extent - position));
    tile->row_results =
        (Grid){data[ROW_RESULTS], p->batch.strides[ROW_RESULTS], p->inner.strides[ROW_RESULTS]};
    tile->labels = (Grid){data[TAG], p->batch.strides[TAG]};
    tile->first_position = position;
    tile->kept = p->kept_by_query_0 + offsets[TAG] - position;
    tile->kept_stride = p->batch.strides[TAG];
    tile->lookahead = p->segments > 1       ? p->tile_positions * p->along.strides[INPUT]
                      : p->column_tiles > 1 ? p->tile_columns * p->inner.strides[INPUT]
                                            : p->tile_batch * p->batch.strides[INPUT];
    tile->summary = job->summaries + segment * job->summary_stride;
}

/* How many tiles from this one on have strips that follow each other. */
static ptrdiff_t tiles_in_line(const RowPlan *p, ptrdiff_t index) {
    if (p->strips_are_columns)
        return p->column_tiles - index % p->column_tiles;
    return p->column_tiles > 1 ? 1 : p->batch_tiles - index % p->batch_tiles;
}

static void run_tiles(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const RowPlan *p = job->plan;
    bool whole = job->phase == WHOLE_ROWS;
    for (ptrdiff_t index = begin, count = 1; index < end; index += count) {
        count = whole && is_pipelined(p->settings.rule) && end - index > 1
                    ? smaller(tiles_in_line(p, index), end - index)
                    : 1;
        Tile tile;
        locate_tile(job, whole ? index : job->tile, count, whole ? 0 : index, &tile);
        REAL_VARIANT_FOR(p->plan.target, softmax, p->settings.dtype)(&tile, scratch);
    }
    if (job->plan->settings.bypass_cache)
        VARIANT_FOR(p->plan.target, fence)();
}

static void run_all_tiles(const Plan *plan, char *const *data, const Team *team) {
    const RowPlan *p = (const RowPlan *)plan;
    ptrdiff_t tiles = loop_size(&p->loop) * p->batch_tiles * p->column_tiles;
    Job job = {p, data, .phase = WHOLE_ROWS, .summaries = team->shared};
    if (p->segments == 1) {
        team_run(team, run_tiles, &job, tiles, 1);
        return;
    }
    /* Segments depend on the shape alone and are merged in order, so any number of threads gives
     * the same bits. */
    for (; job.tile < tiles; job.tile++) {
        Tile first;
        locate_tile(&job, job.tile, 1, 0, &first);
        ptrdiff_t slots = CHAINS * groups_of(&p->settings, first.strips);
        job.phase = MEASURE_SEGMENT;
        job.summary_stride = 2 * slots * plan->target->vector_bytes;
        team_run(team, run_tiles, &job, p->segments, 1 / (double)tiles);
        REAL_VARIANT_FOR(plan->target, merge_segments,
                         p->settings.dtype)(&p->settings, job.summaries, p->segments, slots);
        job.phase = FINISH_SEGMENT;
        job.summary_stride = 0;
        team_run(team, run_tiles, &job, p->settings.rule == LOGSUMEXP ? 1 : p->segments,
                 1 / (double)tiles);
    }
}

void rows_run(const Plan *plan, char *const *data, const Team *team) {
    FloatMode mode = flush_subnormals();
    run_all_tiles(plan, data, team);
    float_mode_set(mode);
}
