/* The fields and shape rules that all pooling operations share. */
#pragma once

#include "engine/rules.h"
#include "engine/images.h"
#include "families/pool/kernels/window.h"

/* An operation has these fields at two offsets of its own, in this order. */
enum { KERNEL_FIELD, STRIDE_FIELD, PAD_FIELD };
enum { LAYOUT_FIELD, CROP_FIELD, PAD_MODE_FIELD, CEIL_MODE_FIELD, WINDOW_OPTION_COUNT };

typedef struct {
    int input; /* the field with the unpooled shape */
    int window, options;
} WindowFields;

#define WINDOW_FIELDS                                                                              \
    {"kernel",                                                                                     \
     ROLE_ATTRIBUTE,                                                                               \
     KIND_INTS,                                                                                    \
     REQUIRED | INFERRED,                                                                          \
     .count = 2,                                                                                   \
     .doc = "The window's (height, width). The function also takes an int, or None for "           \
            "the whole of each image."},                                                           \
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
            "default for rank 2). The function has no default for a PyTorch image."},              \
        {"crop", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,                                            \
         .doc = "Drop the rows and columns that no window covers, as the function does. TOSA "     \
                "refuses them."},                                                                  \
        {"pad_mode",                                                                               \
         ROLE_ATTRIBUTE,                                                                           \
         KIND_CHOICE,                                                                              \
         REPEATABLE,                                                                               \
         .choices = PAD_MODES,                                                                     \
         .doc = "'same' replaces pad with TensorFlow's SAME padding for each input; the default "  \
                "is 'explicit'."},                                                                 \
        {"ceil_mode", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,                                       \
         .doc = "Give leftover rows and columns a last, partial window, as PyTorch does."}

#define WINDOW_ARGUMENTS(window)                                                                   \
    {"kernel", AS_INT64_LIST, (window) + KERNEL_FIELD},                                            \
        {"stride", AS_INT64_LIST, (window) + STRIDE_FIELD}, {                                      \
        "pad", AS_INT64_LIST, (window) + PAD_FIELD                                                 \
    }

#define COUNT_INCLUDE_PAD_FIELD                                                                    \
    {"count_include_pad", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE,                                   \
     .doc = "Count the padding in each divisor, as PyTorch does by default."}

#define WINDOW_PARAMETERS(window, options)                                                         \
    {"kernel", (window) + KERNEL_FIELD, "None", SHORTHAND},                                        \
        {"stride", (window) + STRIDE_FIELD, "None", SHORTHAND},                                    \
        {"pad", (window) + PAD_FIELD, "0", SHORTHAND},                                             \
        {"layout", (options) + LAYOUT_FIELD, "None", KEYWORD_ONLY}, {                              \
        "ceil_mode", (options) + CEIL_MODE_FIELD, "False", KEYWORD_ONLY                            \
    }

/* The windows along height and width, and which axes of the tensor those are. */
typedef struct {
    WindowAxis axes[2];
    int height_axis; /* the width's is the next */
} WindowShape;

bool window_expand(Call *call, WindowFields fields);

/* Makes `pooled`, a copy of the input's type, the pooled type. Without a kernel the pool is
 * global, and the kernel is inferred once the height and width are known. */
bool window_check(Call *call, WindowFields fields, Tensor *pooled);

int height_axis_of(const Call *call, WindowFields fields);

/* After window_check. Unknown extents stay UNKNOWN. */
WindowShape window_shape(const Call *call, WindowFields fields, const Tensor *pooled);

static inline int64_t kernel_area(WindowShape shape) {
    return shape.axes[0].kernel * shape.axes[1].kernel;
}
