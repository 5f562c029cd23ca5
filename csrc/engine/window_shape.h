/* The fields and shape rules that all pooling operations share. */
#pragma once

#include "engine/call.h"

/* An operation has these fields at two offsets of its own, in this order. */
enum { KERNEL_FIELD, STRIDE_FIELD, PAD_FIELD };
enum { LAYOUT_FIELD, CROP_FIELD, PAD_MODE_FIELD, WINDOW_OPTION_COUNT };

typedef struct {
    int input; /* the field with the unpooled shape */
    int window, options;
} WindowFields;

extern const char *const LAYOUTS[], *const PAD_WORDS[], *const PAD_MODES[];

#define WINDOW_FIELDS                                                                              \
    {"kernel",   ROLE_ATTRIBUTE,                                                                   \
     KIND_INTS,  REQUIRED,                                                                         \
     .count = 2, .doc = "The window's (height, width). The function also takes an int."},          \
        {"stride",                                                                                 \
         ROLE_ATTRIBUTE,                                                                           \
         KIND_INTS,                                                                                \
         REQUIRED,                                                                                 \
         .count = 2,                                                                               \
         .doc = "The step between windows, (y, x). The function also takes an int, and defaults "  \
                "to the kernel."},                                                                 \
        {"pad",                                                                                    \
         ROLE_ATTRIBUTE,                                                                           \
         KIND_INTS,                                                                                \
         REQUIRED,                                                                                 \
         .count = 4,                                                                               \
         .choices = PAD_WORDS,                                                                     \
         .doc = "(top, bottom, left, right), each below the kernel's extent. The function also "   \
                "takes an int, (h, w), 'valid' or 'same'."}

#define WINDOW_OPTION_FIELDS                                                                       \
    {"layout",                                                                                     \
     ROLE_ATTRIBUTE,                                                                               \
     KIND_CHOICE,                                                                                  \
     REPEATABLE,                                                                                   \
     .choices = LAYOUTS,                                                                           \
     .doc = "The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's "        \
            "default for rank 2)."},                                                               \
        {"crop", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,                                            \
         .doc = "Drop the rows and columns that no window covers, as the function does. TOSA "     \
                "refuses them."},                                                                  \
        {"pad_mode",                                                                               \
         ROLE_ATTRIBUTE,                                                                           \
         KIND_CHOICE,                                                                              \
         REPEATABLE,                                                                               \
         .choices = PAD_MODES,                                                                     \
         .doc = "'same' replaces pad with TensorFlow's SAME padding for each input; the default "  \
                "is 'explicit'."}

#define POOL_INPUT_FIELD                                                                           \
    {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .doc = "Images of floats, int8, uint8 or int16."}

#define COUNT_INCLUDE_PAD_FIELD                                                                    \
    {"count_include_pad", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,                                   \
     .doc = "Divide by the whole kernel, as PyTorch does by default."}

#define WINDOW_PARAMETERS(window, options)                                                         \
    {"kernel", (window) + KERNEL_FIELD, NULL, SHORTHAND},                                          \
        {"stride", (window) + STRIDE_FIELD, "None", SHORTHAND},                                    \
        {"pad", (window) + PAD_FIELD, "0", SHORTHAND}, {                                           \
        "layout", (options) + LAYOUT_FIELD, "None", KEYWORD_ONLY                                   \
    }

/* The windows along height and width, and which axes of the tensor those are. */
typedef struct {
    WindowAxis axes[2];
    int height_axis; /* the width's is the next */
} WindowShape;

bool window_expand(Call *call, WindowFields fields);
bool require_poolable(Call *call, int field);

/* Makes `pooled`, a copy of the input's type, the pooled type. */
bool window_check(Call *call, WindowFields fields, Tensor *pooled);

/* After window_check. Unknown extents stay UNKNOWN. */
WindowShape window_shape(const Call *call, WindowFields fields, const Tensor *pooled);

/* After window_check. */
static inline int64_t kernel_area(const Call *call, WindowFields fields) {
    const int64_t *kernel = call->attributes[fields.window + KERNEL_FIELD].ints;
    return kernel[0] * kernel[1];
}
