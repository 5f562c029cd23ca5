/* The table and the hooks of each row in rows.h. */
#include "engine/rules.h"
#include "engine/streams.h"
#include "families/formulas/kernels/formulas.h"

enum { OUTPUT, INPUT1, INPUT2, OUT };

static bool check(Call *call) {
    const Tensor *first = &call->tensors[INPUT1], *second = &call->tensors[INPUT2];
    if (is_strict(call) && first->rank != second->rank && first->rank != UNKNOWN &&
        second->rank != UNKNOWN)
        return fail(call, VALUE_ERROR,
                    "%s has shape %s and %s has %s, but TOSA needs them to have one rank",
                    field_name(call, INPUT1), shape_text(first).text, field_name(call, INPUT2),
                    shape_text(second).text);
    /* The result has the axis order of the input of higher rank. */
    bool follows_second = second->rank > first->rank;
    return broadcast_with(call, follows_second ? INPUT1 : INPUT2,
                          result_like(call, OUTPUT, follows_second ? INPUT2 : INPUT1));
}

static bool plan_formula(Call *call, StreamKernel *kernel, Plan *plan) {
    StreamList streams = {
        .kernel = kernel,
        .count = FORMULA_STREAMS,
        .fields = {[FORMULA_RESULT] = OUTPUT, [FORMULA_A] = INPUT1, [FORMULA_B] = INPUT2},
        .written = BIT(FORMULA_RESULT),
        .unread = BIT(FORMULA_RESULT),
        .may_repeat = BIT(FORMULA_A) | BIT(FORMULA_B),
    };
    return PLAN_STREAMS(call, &streams, &call->tensors[INPUT1].dtype, 1, plan);
}

#define DEFINE_FORMULA(name, Name, kind, allowed, expression, text, arguments, result)             \
    static bool plan_##name(Call *call, Plan *plan) {                                              \
        return plan_formula(call, VARIANT_FOR(plan->target, name), plan);                          \
    }                                                                                              \
    const OpSpec name##_spec = {                                                                   \
        TOSA_NAMES(#name, #Name),                                                                  \
        .doc = text "\n\nThe inputs broadcast. A builder's must have one rank.",                   \
        .example = ">>> to.tosa." #name "(" arguments ")\n" result,                                \
        .fields = {[OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED,              \
                               .dtypes = kind == COMPARISON ? DTYPE(BOOL) : 0,                     \
                               .like = kind == COMPARISON ? 0 : BIT(INPUT1),                       \
                               .doc = "The result's type."},                                       \
                   [INPUT1] = {"input1", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = (allowed),   \
                               .doc = "Floats or int32."},                                         \
                   [INPUT2] = {"input2", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = (allowed),   \
                               .like = BIT(INPUT1), .doc = "Has input1's dtype."},                 \
                   [OUT] = OUT_FIELD},                                                             \
        .parameters = {{"input1", INPUT1}, {"input2", INPUT2}, OUT_PARAMETER(OUT)},                \
        .tosa = {#name, (allowed) & ~DTYPE(F64),                                                   \
                 TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT1}, {"input2", AS_OPERAND, INPUT2})},  \
        .in_place = kind == ARITHMETIC,                                                            \
        .check = check,                                                                            \
        .plan = plan_##name,                                                                       \
        .run = streams_run,                                                                        \
    };
FORMULAS(DEFINE_FORMULA)
