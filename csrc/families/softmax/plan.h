/* Plans and runs the softmax family: cuts tensors of any layout into tiles of whole rows. */
#pragma once

#include "engine/rules.h"
#include "families/softmax/kernels/softmax.h"

/* Which fields an operation has, and its options. */
typedef struct {
    RowRule rule;
    uint64_t axes;                  /* a bit set */
    int input, output;              /* of one shape */
    int where, grad, probabilities; /* at most one of them */
    int row_results, labels;        /* without the axes, or with an extent of 1 there */
    double scale;
    bool causal;
    LabelSettings label_settings;
} RowOperands;

#define ROW_OPERANDS(rule, axes, input)                                                            \
    {rule, axes, input, NO_FIELD, NO_FIELD, NO_FIELD, NO_FIELD, NO_FIELD, NO_FIELD, 1, false}

#define AXES_DOC "An axis, a tuple of axes, or None for all. A negative one counts from the end."
#define AXIS_FIELD {"axis", ROLE_ATTRIBUTE, KIND_AXES, REPEATABLE, .preset = -1, .doc = AXES_DOC}
#define LOGITS_FIELD(name)                                                                         \
    {                                                                                              \
        name,                                                                                      \
        ROLE_INPUT,                                                                                \
        KIND_TENSOR,                                                                               \
        REQUIRED,                                                                                  \
        .dtypes = FLOATS,                                                                          \
        .doc = "Floats. The function takes integers and lists as float64."}

bool rows_plan(Call *call, const RowOperands *operands, Plan *plan);
void rows_run(const Plan *plan, char *const *data, const Team *team);
