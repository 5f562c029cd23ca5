/* TOSA's scatter. */
#include <stdlib.h>

#include "engine/audit.h"
#include "engine/copy.h"
#include "families/movement/indexed.h"

enum { INPUT = FIRST_OWN_FIELD, OUT };

static bool check(Call *call) {
    Tensor list, *result = &call->tensors[RESULT];
    if (!check_indexed(call, &list) || !require_shape(call, INPUT, &list, "[N, W, C]"))
        return false;
    result->shape[BATCH_AXIS] = list.shape[BATCH_AXIS];
    result->shape[CHANNEL_AXIS] = list.shape[CHANNEL_AXIS];
    return true;
}

/* `writers` has, for each row of the table, 1 + the flat place of the last index that named it. */
static bool audit_batch(Call *call, ptrdiff_t batch, ptrdiff_t *writers) {
    const Tensor *indices = &call->tensors[INDICES], *table = &call->tensors[TABLE];
    ptrdiff_t rows = table->shape[ROW_AXIS], first = batch * indices->shape[ROW_AXIS];
    const char *entries = indices->data + batch * indices->strides[BATCH_AXIS];
    for (ptrdiff_t entry = 0; entry < indices->shape[ROW_AXIS]; entry++) {
        ptrdiff_t row =
            (ptrdiff_t)integer_bits(indices, entries + entry * indices->strides[ROW_AXIS]);
        if (row < 0 || row >= rows)
            continue; /* its packing refuses it */
        if (writers[row] > first)
            return unpredictable_at(
                call, (batch * rows + row) * table->shape[CHANNEL_AXIS],
                "no index may repeat within a batch", "%s[%td, %td] and [%td, %td] are both %td",
                field_name(call, INDICES), batch, writers[row] - 1 - first, batch, entry, row);
        writers[row] = first + entry + 1;
    }
    return true;
}

static bool audit(Call *call) {
    const Tensor *table = &call->tensors[TABLE];
    if (!tensor_size(table) || call->tensors[INDICES].shape[ROW_AXIS] < 2)
        return true;
    ptrdiff_t *writers = calloc(table->shape[ROW_AXIS], sizeof *writers);
    if (!writers)
        return fail(call, MEMORY_ERROR, "no memory to check %s for repeats",
                    field_name(call, INDICES));
    bool holds = true;
    for (ptrdiff_t batch = 0; holds && batch < table->shape[BATCH_AXIS]; batch++)
        holds = audit_batch(call, batch, writers);
    free(writers);
    return holds;
}

typedef struct {
    Plan plan;
    RowMoves moves;
    CopyPlan copy;
} ScatterPlan;

_Static_assert(sizeof(ScatterPlan) <= MAX_PLAN_BYTES, "the plan must fit its buffer");

static bool plan(Call *call, Plan *plan) {
    ScatterPlan *p = (ScatterPlan *)plan;
    end_plan_in_copy(plan, &p->copy, &call->tensors[RESULT], &call->tensors[TABLE]);
    plan->needs.work += plan_row_moves(&p->moves, call, RESULT, INPUT);
    return true;
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    const ScatterPlan *p = (const ScatterPlan *)plan;
    copy_run(&p->copy, data[RESULT], data[TABLE], team);
    run_row_moves(&p->moves, plan, data[RESULT], data[INPUT], data[INDICES], team);
}

const OpSpec scatter_spec = {
    TOSA_NAMES("scatter", "Scatter"),
    .doc = "Replace rows of a copy by index: `values_out[n, indices[n, w]] = input[n, w]`.\n\n"
           "Where an index repeats, which a strict graph refuses, the last row stays.",
    .example = ">>> to.tosa.scatter([[[1, 2], [3, 4]]], [[1]], [[[8, 9]]])\n"
               "array([[[1, 2],\n"
               "        [8, 9]]])",
    .fields =
        {
            [RESULT] = {"values_out", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED,
                        .like = BIT(TABLE), .doc = "The result's type, of shape [N, K, C]."},
            [TABLE] = {"values_in", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                       .doc = "Of any dtype, and of shape [N, K, C]."},
            [INDICES] = INDICES_FIELD,
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .like = BIT(TABLE),
                       .doc = "The new rows, of shape [N, W, C]."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"values_in", TABLE},
                   {"indices", INDICES},
                   {"input", INPUT},
                   OUT_PARAMETER(OUT)},
    .tosa = {"scatter", TOSA_INDEXED_DTYPES,
             TOSA_ARGUMENTS({"values_in", AS_OPERAND, TABLE}, {"indices", AS_OPERAND, INDICES},
                            {"input", AS_OPERAND, INPUT})},
    .check = check,
    .pack = pack_indices,
    .plan = plan,
    .audit = audit,
    .run = run,
};
