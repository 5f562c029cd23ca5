/* Plans and runs the softmax family: cuts tensors of any layout into tiles of whole lanes. */
#pragma once

#include "engine/call.h"

/* Which fields an operation has, and its options. */
typedef struct {
    LaneRule rule;
    int axis;
    int input, output;        /* of one shape */
    int where, grad;          /* at most one of them */
    int lane_results, labels; /* without the axis, or with an extent of 1 there */
    double scale;
    bool causal;
} LaneOperands;

#define LANE_OPERANDS(rule, axis, input)                                                           \
    {rule, axis, input, NO_FIELD, NO_FIELD, NO_FIELD, NO_FIELD, NO_FIELD, 1, false}

#define AXIS_FIELD                                                                                 \
    {"axis",       ROLE_ATTRIBUTE,                                                                 \
     KIND_INT,     REPEATABLE,                                                                     \
     .preset = -1, .doc = "The axis of the lanes; a negative one counts from the end."}
#define LOGITS_FIELD(name)                                                                         \
    {name, ROLE_INPUT, KIND_TENSOR, REQUIRED,                                                      \
     .doc = "Floats. The function takes integers and lists as float64."}

bool lanes_plan(Call *call, const LaneOperands *operands, Plan *plan);
void lanes_run(const Plan *plan, char *const *data, const Team *team);
