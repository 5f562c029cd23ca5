/* Kernels that compute each element from the same element of each operand. */
#pragma once

#include "kernels/dtype.h"

enum { MAX_STREAMS = 6 };

/* `rows` runs of `count` consecutive elements of each operand. Stream 0 is written. */
typedef struct {
    char *data[MAX_STREAMS];
    ptrdiff_t count, rows;
    const ptrdiff_t *row_strides; /* bytes, for each stream */
    unsigned repeated; /* a bit for each stream that is one element, to be used for a whole run */
    bool bypass_cache; /* a hint for stream 0 */
} Streams;

typedef void ElementKernel(const void *parameters, const Streams *streams);

/* clamp and clamp_grad: the parameter is the DType. */
enum { CLAMP_RESULT, CLAMP_INPUT, CLAMP_LOWER, CLAMP_UPPER, CLAMP_GRAD };

/* rescale: multipliers are int32 and shifts int8. */
enum { RESCALE_RESULT, RESCALE_INPUT, RESCALE_MULTIPLIER, RESCALE_SHIFT, RESCALE_STREAMS };

typedef struct {
    DType from, to;
    int32_t input_zp, output_zp;
    int64_t lowest, highest; /* of the result, less its zero point */
    bool double_round;
} Rescale;

/* update: an optimizer's step. The state's streams are followed by that of the rounded var. */
enum { UPDATE_VAR, UPDATE_GRAD, UPDATE_STATE };

typedef enum { BY_SIGNS, GRADIENT_DESCENT, MOMENTUM, ADAM, RMS_PROP, ADAGRAD } UpdateRule;

/* The coefficients are rounded to the compute type by the kernel. */
typedef struct {
    UpdateRule rule;
    double rate;         /* the learning rate */
    double decay;        /* of the average or momentum of the gradient */
    double square_decay; /* of the average of its square */
    double epsilon;
    double along,
        against; /* BY_SIGNS: the rate where gradient and average agree in sign, and not */
    bool nesterov, keeps_state;
    bool has_rounded_var;
    DType dtype, grad_dtype, rounded_dtype;
} Update;
