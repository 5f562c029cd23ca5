/* A convolution as a product whose rows are windows. The input, the weight and the result have
 * their channels on the same axis: the last, or the second. */
#pragma once

#include "families/product/operands.h"
#include "families/product/plan.h"

#define WINDOW_ARGUMENTS                                                                           \
    TOSA_ARGUMENTS(CONVOLUTION_OPERANDS, {"pad", AS_INT64_LIST, PAD},                              \
                   {"stride", AS_INT64_LIST, STRIDE}, {"dilation", AS_INT64_LIST, DILATION},       \
                   CONVOLUTION_ATTRIBUTES)

/* For `expand`: PAD is 0 if it is absent. */
bool expand_plain_pad(Call *call, int sides);

/* Starts a convolution, and checks all but its sides. */
bool check_filters(Call *call, const char *input_axes, const char *weight_axes, int channel_axis);

/* After that. */
Side side_of(const Call *call, int channel_axis, int index);

/* Packs the input and the bias. False if a shape is not known, so that nothing is to be packed. */
bool pack_images(Call *call, int channel_axis);

/* Starts a plan in which each side has the weight's extent, and moves by one cell. NULL if the
 * layout does not suit. */
ProductPlan *start_windows(Call *call, int channel_axis, Plan *plan);

/* The hooks of a convolution that has PAD, STRIDE and DILATION. */
void pack_windows(Call *call, int channel_axis);
bool plan_windows(Call *call, int channel_axis, Plan *plan);
bool audit_windows(Call *call, int channel_axis);

/* The input's index under a cell of an output's filter. It is outside the input if there is none.
 */
typedef ptrdiff_t IndexUnder(const Call *call, int side, ptrdiff_t output, ptrdiff_t cell);

/* What a FindFactors does. */
bool find_in_window(const Call *call, int channel_axis, IndexUnder *under, const ptrdiff_t *at,
                    ptrdiff_t term, ptrdiff_t *input, ptrdiff_t *weight);

static inline ptrdiff_t filter_size(const Call *call) {
    return saturated_size(&call->tensors[WEIGHT], 1, call->tensors[WEIGHT].rank);
}
