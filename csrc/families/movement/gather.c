/* TOSA's gather. */
#include "families/movement/indexed.h"

enum { OUT = FIRST_OWN_FIELD };

static bool check(Call *call) {
    Tensor list;
    if (!check_indexed(call, &list))
        return false;
    tensor_assign(&call->tensors[RESULT], &list);
    return true;
}

typedef struct {
    Plan plan;
    RowMoves moves;
} GatherPlan;

static bool plan(Call *call, Plan *plan) {
    plan->needs.work = plan_row_moves(&((GatherPlan *)plan)->moves, call, TABLE, RESULT);
    plan->bytes = sizeof(GatherPlan);
    return true;
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    run_row_moves(&((const GatherPlan *)plan)->moves, plan, data[TABLE], data[RESULT],
                  data[INDICES], team);
}

const OpSpec gather_spec = {
    TOSA_NAMES("gather", "Gather"),
    .doc = "Pick rows by index: `output[n, w] = values[n, indices[n, w]]`.",
    .example = ">>> to.tosa.gather([[[1, 2], [3, 4], [5, 6]]], [[2, 0]])\n"
               "array([[[5, 6],\n"
               "        [1, 2]]])",
    .fields =
        {
            [RESULT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .like = BIT(TABLE),
                        .doc = "The result's type, of shape [N, W, C]."},
            [TABLE] = {"values", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                       .doc = "Of any dtype, and of shape [N, K, C]."},
            [INDICES] = INDICES_FIELD,
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"values", TABLE}, {"indices", INDICES}, OUT_PARAMETER(OUT)},
    .tosa = {"gather", TOSA_INDEXED_DTYPES,
             TOSA_ARGUMENTS({"values", AS_OPERAND, TABLE}, {"indices", AS_OPERAND, INDICES})},
    .check = check,
    .pack = pack_indices,
    .plan = plan,
    .run = run,
};
