/* TOSA's pad. */
#include "engine/copy_kernel.h"
#include "families/movement/rearrange.h"

enum { PADDING = FIRST_OWN_FIELD, PAD_CONST, OUT };

static bool check_constant(Call *call) {
    Tensor one = {.rank = 1, .shape = {1}};
    const Tensor *constant = tensor_if_given(call, PAD_CONST);
    return !constant || (!constant->rank && !is_strict(call)) || tensor_refine(&one, constant) ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must %shave shape (1,)",
                field_name(call, PAD_CONST), shape_text(constant).text,
                is_strict(call) ? "" : "be a number or ");
}

static bool check(Call *call) {
    if (!start_from_list(call, PADDING, 2, 0))
        return false;
    Tensor *result = &call->tensors[OUTPUT];
    const int64_t *padding = ints_of(&call->attributes[PADDING]);
    for (int entry = 0; entry < 2 * result->rank; entry++) {
        ptrdiff_t *extent = &result->shape[entry / 2];
        if (*extent != UNKNOWN && __builtin_add_overflow(*extent, padding[entry], extent))
            return fail_too_long(call, PADDING, entry / 2);
    }
    return check_constant(call);
}

typedef struct {
    ptrdiff_t begin, end;
} Interval;

/* An axis of the result, of which the input fills `inside`. Strides are in bytes. */
typedef struct {
    ptrdiff_t extent;
    Interval inside;
    ptrdiff_t stride, input_stride;
} PaddedAxis;

/* The result is written once, a block of rows and columns at a time. */
typedef struct {
    Plan plan;
    ptrdiff_t size, block_rows, block_columns, across, down, blocks;
    bool has_constant;
    int rank;
    PaddedAxis axes[MAX_RANK]; /* the columns, the rows, and then outwards */
} PadPlan;

enum { COLUMNS, ROWS, BLOCK_BYTES = 16 << 10 };

_Static_assert(sizeof(PadPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

static bool is_padded(const PaddedAxis *axis) {
    return axis->inside.end - axis->inside.begin < axis->extent;
}

/* An axis without padding merges with the next one, if the strides allow it. */
static void add_axis(PadPlan *p, PaddedAxis axis) {
    if (axis.extent == 1 && !is_padded(&axis))
        return;
    PaddedAxis *inner = &p->axes[larger(p->rank - 1, 0)];
    if (p->rank && !is_padded(inner) && axis.stride == inner->stride * inner->extent &&
        axis.input_stride == inner->input_stride * inner->extent) {
        inner->inside =
            (Interval){axis.inside.begin * inner->extent, axis.inside.end * inner->extent};
        inner->extent *= axis.extent;
    } else {
        p->axes[p->rank++] = axis;
    }
}

static bool plan(Call *call, Plan *plan) {
    PadPlan *p = (PadPlan *)plan;
    const Tensor *input = &call->tensors[INPUT1], *result = &call->tensors[OUTPUT];
    int order[MAX_RANK];
    tensor_axis_order(result, order);
    p->rank = 0;
    for (int place = result->rank - 1; place >= 0; place--) {
        int axis = order[place];
        ptrdiff_t before = ints_of(&call->attributes[PADDING])[2L * axis];
        add_axis(p, (PaddedAxis){result->shape[axis],
                                 {before, before + input->shape[axis]},
                                 result->strides[axis],
                                 input->strides[axis]});
    }
    while (p->rank <= ROWS)
        p->axes[p->rank++] = (PaddedAxis){1, {0, 1}};

    ptrdiff_t columns = p->axes[COLUMNS].extent, rows = p->axes[ROWS].extent;
    p->size = size_of(result->dtype);
    p->has_constant = has(call, PAD_CONST);
    p->block_columns = smaller(columns, BLOCK_BYTES / p->size);
    p->block_rows = BLOCK_BYTES / p->size / p->block_columns;
    p->across = divide_up(columns, p->block_columns);
    p->down = divide_up(rows, p->block_rows);
    p->blocks = tensor_size(result) / columns / rows * p->across * p->down;
    plan->needs.work = 2 * (double)tensor_bytes(result);
    plan->bytes = offsetof(PadPlan, axes) + p->rank * sizeof(PaddedAxis);
    return true;
}

typedef struct {
    const PadPlan *plan;
    char *result, *input, *constant;
} Job;

/* Writes a rectangle of the plane at `result`. */
static void write_rectangle(const PadPlan *p, char *result, Interval rows, Interval columns,
                            Grid source) {
    if (rows.begin == rows.end || columns.begin == columns.end)
        return;
    ptrdiff_t row_stride = p->axes[ROWS].stride, stride = p->axes[COLUMNS].stride;
    CopyKernel *copy = VARIANT_FOR(p->plan.target, copy);
    copy((Grid){result + rows.begin * row_stride + columns.begin * stride, row_stride, stride},
         source, rows.end - rows.begin, columns.end - columns.begin, p->size, false);
}

static Interval nth_block(const PaddedAxis *axis, ptrdiff_t index, ptrdiff_t length) {
    return (Interval){index * length, smaller((index + 1) * length, axis->extent)};
}

static Interval part_inside(const PaddedAxis *axis, Interval block) {
    return (Interval){bounded(axis->inside.begin, block.begin, block.end),
                      bounded(axis->inside.end, block.begin, block.end)};
}

static void write_block(const Job *job, ptrdiff_t block) {
    const PadPlan *p = job->plan;
    const PaddedAxis *across = &p->axes[COLUMNS], *down = &p->axes[ROWS];
    Interval columns = nth_block(across, block % p->across, p->block_columns),
             rows = nth_block(down, block / p->across % p->down, p->block_rows),
             width = part_inside(across, columns), height = part_inside(down, rows);
    bool has_input = width.begin < width.end && height.begin < height.end;
    char *result = job->result;
    ptrdiff_t plane = block / p->across / p->down, offset = 0;
    for (const PaddedAxis *axis = down + 1; axis < p->axes + p->rank; axis++) {
        ptrdiff_t index = plane % axis->extent;
        plane /= axis->extent;
        result += index * axis->stride;
        has_input = has_input && index >= axis->inside.begin && index < axis->inside.end;
        offset += has_input ? (index - axis->inside.begin) * axis->input_stride : 0;
    }
    Grid constant = {job->constant};
    if (!has_input) {
        write_rectangle(p, result, rows, columns, constant);
        return;
    }
    offset += (height.begin - down->inside.begin) * down->input_stride +
              (width.begin - across->inside.begin) * across->input_stride;
    write_rectangle(p, result, (Interval){rows.begin, height.begin}, columns, constant);
    write_rectangle(p, result, height, width,
                    (Grid){job->input + offset, down->input_stride, across->input_stride});
    write_rectangle(p, result, height, (Interval){columns.begin, width.begin}, constant);
    write_rectangle(p, result, height, (Interval){width.end, columns.end}, constant);
    write_rectangle(p, result, (Interval){height.end, rows.end}, columns, constant);
}

static void write_blocks(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    (void)scratch;
    for (ptrdiff_t block = begin; block < end; block++)
        write_block(context, block);
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    const PadPlan *p = (const PadPlan *)plan;
    char zero[sizeof(uint64_t)] = {0};
    Job job = {p, data[OUTPUT], data[INPUT1], p->has_constant ? data[PAD_CONST] : zero};
    team_run(team, write_blocks, &job, p->blocks, 1);
}

const OpSpec pad_spec = {
    TOSA_NAMES("pad", "Pad"),
    .doc = "Surround an array with a constant.",
    .example = ">>> to.tosa.pad([[1, 2]], (0, 1, 2, 0), 9)\n"
               "array([[9, 9, 1, 2],\n"
               "       [9, 9, 9, 9]])",
    .fields =
        {
            REARRANGING_FIELDS,
            [PADDING] = {"padding", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED,
                         .doc = "For each axis in turn, the elements to add before and after."},
            [PAD_CONST] = {"pad_const", ROLE_INPUT, KIND_TENSOR, REQUIRED | INFERRED,
                           .like = BIT(INPUT1),
                           .doc = "What to add, of shape [1]. The function also takes a number."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT1},
                   {"padding", PADDING},
                   {"pad_const", PAD_CONST, "0"},
                   OUT_PARAMETER(OUT)},
    .tosa = {"pad", TOSA_DTYPES,
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"padding", AS_SHAPE, PADDING},
                            {"pad_const", AS_CONSTANT, PAD_CONST})},
    .check = check,
    .plan = plan,
    .run = run,
};
