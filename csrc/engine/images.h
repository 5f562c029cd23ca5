/* What operations on images share: the axes' layout, and the shorthands of strides and pads. */
#pragma once

#include "engine/call.h"

/* The choices of a `layout` field, and the words that a function takes as a pad. */
enum { NHWC, NCHW, HWC, CHW, HW };
enum { VALID_WORD, SAME_WORD };
enum { EXPLICIT_PAD, SAME_PAD };
extern const char *const LAYOUTS[], *const PAD_WORDS[], *const PAD_MODES[];

/* For a function that was given no layout: PyTorch's images are not in the default one. */
bool refuse_torch_images(Call *call, int layout);

/* An int stands for all `count` entries, and one for each side stands for a pad's two. */
bool expand_ints(Call *call, int field, int count);

/* Gives `pad` four entries, which are 0 if it is absent or a word. "same" sets `pad_mode`. */
bool expand_pad(Call *call, int pad, int pad_mode);

/* Each entry must be from `lowest` to the limit of TOSA's level "none". */
bool check_entries(Call *call, int field, int lowest);

typedef struct {
    ptrdiff_t before, after;
} Padding;

/* TensorFlow's rule: ceil(size / stride) outputs, with the odd cell of padding at the end. */
static inline Padding same_padding(ptrdiff_t size, ptrdiff_t kernel, ptrdiff_t stride) {
    ptrdiff_t total = larger(kernel - ((size - 1) % stride + 1), 0);
    return (Padding){total / 2, total - total / 2};
}

/* Whether the axes from `first` on are dense and in C order. */
static inline bool is_dense_from(const Tensor *tensor, int first) {
    ptrdiff_t bytes = size_of(tensor->dtype);
    for (int axis = tensor->rank - 1; axis >= first; bytes *= tensor->shape[axis--])
        if (tensor->shape[axis] > 1 && tensor->strides[axis] != bytes)
            return false;
    return true;
}
