/* Kernels that compute each element from the same element of each operand. */
#pragma once

#include "kernels/dtype.h"

enum { MAX_STREAMS = 6 };

/* `count` consecutive elements of each operand. Stream 0 is written. */
typedef struct {
    char *data[MAX_STREAMS];
    ptrdiff_t count;
    unsigned repeated; /* a bit for each stream that is one element, to be used for all */
    bool bypass_cache; /* a hint for stream 0 */
} Streams;

typedef void ElementKernel(const void *parameters, const Streams *streams);

/* clamp: the parameter is the DType. */
enum { CLAMP_RESULT, CLAMP_INPUT, CLAMP_LOWER, CLAMP_UPPER, CLAMP_STREAMS };

/* update: an optimizer's step. */
enum { UPDATE_VAR, UPDATE_GRAD, UPDATE_STATE };

typedef enum { POWER_SIGN } UpdateRule;

/* The coefficients are rounded to the compute type by the kernel. */
typedef struct {
    UpdateRule rule;
    DType dtype, grad_dtype;
    double decay;   /* of the moving average of the gradient */
    double rate;    /* the learning rate */
    double along;   /* the rate where gradient and average have the same sign */
    double against; /* the rate where their signs differ */
} Update;
