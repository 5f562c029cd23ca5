/* An optimizer's step. */
#pragma once

#include "engine/stream_kernel.h"

/* The state's streams are followed by that of the rounded var. */
enum { UPDATE_VAR, UPDATE_GRAD, UPDATE_STATE };

typedef enum { BY_SIGNS, GRADIENT_DESCENT, MOMENTUM, ADAM, RMS_PROP, ADAGRAD } UpdateRule;

/* The coefficients are rounded to the computed type by the kernel. */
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

StreamKernel REAL_VARIANTS(update);
