/* The scale and masks that the softmax family shares. */
#pragma once

#include "families/softmax/plan.h"

#define MASK_FIELD                                                                                 \
    {"where", ROLE_INPUT, KIND_TENSOR, REPEATABLE,                                                 \
     .doc = "Booleans or integers that broadcast to the input. False or 0 masks a place, "         \
            "whatever it holds."}

/* The field, if given, must be a mask for an input of this shape. */
bool require_mask(Call *call, int field, const Tensor *shape);

/* The kernels take a byte for each place. */
void pack_mask(Call *call, int field);

/* An operation has these fields at an offset of its own, in this order. */
enum { SCALE_FIELD, WHERE_FIELD, CAUSAL_FIELD, SOFTMAX_OPTION_COUNT };

#define SOFTMAX_OPTION_FIELDS                                                                      \
    {"scale",    ROLE_ATTRIBUTE, KIND_FLOAT,                                                       \
     REPEATABLE, .preset = 1,    .doc = "Multiplies the input first: one over the temperature."},  \
        MASK_FIELD,                                                                                \
        {"causal", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,                                          \
         .doc = "Mask the keys (last axis) after each query (the axis before). The last query "    \
                "sees every key."}

#define SOFTMAX_OPTION_PARAMETERS(options)                                                         \
    {"scale", (options) + SCALE_FIELD, "1.0", KEYWORD_ONLY},                                       \
        {"where", (options) + WHERE_FIELD, "None", KEYWORD_ONLY}, {                                \
        "causal", (options) + CAUSAL_FIELD, "False", KEYWORD_ONLY                                  \
    }

typedef struct {
    int input, axis, options, result;
} SoftmaxFields;

bool softmax_check(Call *call, SoftmaxFields fields);
bool softmax_plan(Call *call, SoftmaxFields fields, RowRule rule, Plan *plan);
