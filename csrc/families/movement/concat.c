/* TOSA's concat. */
#include "base/loop.h"
#include "engine/copy_kernel.h"
#include "engine/rules.h"

enum { OUTPUT, INPUT1, AXIS, OUT, FIRST_ITEM };

static bool check_item(Call *call, int index, Tensor *others) {
    const Tensor *item = &list_items(call)[index];
    Tensor across;
    tensor_assign(&across, item);
    if (across.rank == others->rank && across.rank != UNKNOWN)
        across.shape[integer_of(call, AXIS)] = UNKNOWN;
    if (item->dtype != others->dtype)
        return fail(call, TYPE_ERROR, "%s[%d] has dtype %s, but must have that of the first, %s",
                    field_name(call, INPUT1), index, DTYPE_NAMES[item->dtype],
                    DTYPE_NAMES[others->dtype]);
    return tensor_refine(others, &across) ||
           fail(call, VALUE_ERROR, "%s[%d] has shape %s, but those before it make it %s",
                field_name(call, INPUT1), index, shape_text(item).text, shape_text(others).text);
}

static bool check(Call *call) {
    const Tensor *items = list_items(call);
    int model = 0;
    while (model + 1 < call->item_count && items[model].rank == UNKNOWN)
        model++;
    Tensor *result = result_like(call, OUTPUT, FIRST_ITEM + model);
    result->dtype = items[0].dtype;
    if (!resolve_tosa_axis(call, AXIS, result->rank))
        return false;
    int64_t axis = integer_of(call, AXIS);
    if (result->rank != UNKNOWN)
        result->shape[axis] = UNKNOWN;
    ptrdiff_t total = 0;
    for (int index = 0; index < call->item_count; index++) {
        if (!check_item(call, index, result))
            return false;
        ptrdiff_t extent = extent_of(&items[index], (int)axis);
        if (extent == UNKNOWN || total == UNKNOWN)
            total = UNKNOWN;
        else if (__builtin_add_overflow(total, extent, &total))
            return fail(call, VALUE_ERROR, "%s is too long along the %s for an array",
                        field_name(call, INPUT1), field_name(call, AXIS));
    }
    if (result->rank != UNKNOWN)
        result->shape[axis] = total;
    return true;
}

/* An item as rows of elements. Strides are in bytes, of the result and then of the item. */
typedef struct {
    ptrdiff_t offset, rows, columns, row_strides[2], strides[2];
} Piece;

_Static_assert(sizeof(Piece) <= PLAN_BYTES_PER_ITEM, "each item's piece must fit the plan");

/* A slice is the same fraction of every piece, so that its part of the result is filled at once. */
typedef struct {
    Plan plan;
    ptrdiff_t size, slices;
    int count;
    Piece pieces[];
} ConcatPlan;

enum { SLICE_BYTES_PER_PIECE = 8 << 10 };

static bool plan(Call *call, Plan *plan) {
    ConcatPlan *p = (ConcatPlan *)plan;
    const Tensor *result = &call->tensors[OUTPUT];
    int64_t axis = integer_of(call, AXIS);
    Tensor part;
    tensor_assign(&part, result);
    ptrdiff_t offset = 0;
    for (p->count = 0; p->count < call->item_count; p->count++) {
        const Tensor *item = &list_items(call)[p->count];
        Loop loop;
        part.shape[axis] = item->shape[axis];
        loop_build(&loop, &part, 0, (const Tensor *[]){&part, item}, 2);
        LoopAxis columns = loop_take_inner(&loop), rows = loop_take_inner(&loop);
        if (loop.rank && item->shape[axis])
            return false;
        p->pieces[p->count] = (Piece){offset,
                                      item->shape[axis] ? rows.extent : 0,
                                      columns.extent,
                                      {rows.strides[0], rows.strides[1]},
                                      {columns.strides[0], columns.strides[1]}};
        offset += item->shape[axis] * result->strides[axis];
    }
    p->size = size_of(result->dtype);
    p->slices = divide_up(tensor_bytes(result), larger(p->count, 1) * SLICE_BYTES_PER_PIECE);
    plan->needs.work = 2 * (double)tensor_bytes(result);
    plan->bytes = sizeof *p + p->count * sizeof(Piece);
    return true;
}

typedef struct {
    const ConcatPlan *plan;
    char *const *data;
} Job;

static void copy_slice(const Job *job, int index, ptrdiff_t slice) {
    const ConcatPlan *p = job->plan;
    const Piece *piece = &p->pieces[index];
    bool cuts_rows = piece->rows > 1;
    ptrdiff_t extent = cuts_rows ? piece->rows : piece->columns * piece->rows;
    ptrdiff_t share = divide_up(extent, p->slices), first = slice * share;
    ptrdiff_t count = smaller(share, extent - first);
    if (count <= 0)
        return;
    const ptrdiff_t *cut = cuts_rows ? piece->row_strides : piece->strides;
    CopyKernel *copy = VARIANT_FOR(p->plan.target, copy);
    copy((Grid){job->data[OUTPUT] + piece->offset + first * cut[0], piece->row_strides[0],
                piece->strides[0]},
         (Grid){job->data[FIRST_ITEM + index] + first * cut[1], piece->row_strides[1],
                piece->strides[1]},
         cuts_rows ? count : 1, cuts_rows ? piece->columns : count, p->size, false);
}

static void copy_slices(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    (void)scratch;
    const Job *job = context;
    for (ptrdiff_t slice = begin; slice < end; slice++)
        for (int index = 0; index < job->plan->count; index++)
            copy_slice(job, index, slice);
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    const ConcatPlan *p = (const ConcatPlan *)plan;
    team_run(team, copy_slices, &(Job){p, data}, p->slices, 1);
}

const OpSpec concat_spec = {
    TOSA_NAMES("concat", "Concat"),
    .doc = "Join arrays along an axis.",
    .example = ">>> to.tosa.concat([[[1, 2]], [[3]]], 1)\n"
               "array([[1, 2, 3]])",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .like = BIT(INPUT1),
                        .doc = "The result's type."},
            [INPUT1] =
                {"input1", ROLE_INPUT, KIND_TENSORS, REQUIRED,
                 .doc = "A list of arrays of one dtype, whose shapes differ only along the axis."},
            [AXIS] = {"axis", ROLE_ATTRIBUTE, KIND_INT, REQUIRED,
                      .doc = "The axis to join along. The function also counts from the end."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT1}, {"axis", AXIS}, OUT_PARAMETER(OUT)},
    .tosa = {"concat", TOSA_DTYPES,
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"axis", AS_INT32, AXIS})},
    .check = check,
    .plan = plan,
    .run = run,
};
