#pragma once

#include "engine/stream_kernel.h"
#include "families/formulas/kernels/rows.h"

enum { FORMULA_RESULT, FORMULA_A, FORMULA_B, FORMULA_C };

enum { SIGNED_TO_32 = DTYPE(I8) | DTYPE(I16) | DTYPE(I32) };

/* A formula's arguments. Its result has the inputs' dtype, unless that is said. */
typedef enum {
    UNARY,
    ACTIVATION, /* TOSA calls its one input `input` */
    NEGATION,   /* one input, and two zero points */
    BINARY,
    DIVISION,      /* refuses a second input of 0 */
    COMPARISON,    /* gives bool */
    EXTREME,       /* has nan_mode */
    ROUNDED_SHIFT, /* has round */
    PRODUCT,       /* has a shift; integers give int32 */
    SELECTION,     /* a condition, and two inputs */
} Form;

#define INPUTS_OF(form) (1 + ((form) > NEGATION) + ((form) > PRODUCT))

/* The kernels' parameters. */
typedef struct {
    DType dtype, result_dtype; /* as they are stored */
    union {
        int32_t option;      /* whichever the form has */
        int32_t zero_points; /* their sum */
        int32_t ignores_nan, rounds, shift;
    };
    int32_t highest; /* of an integer dtype */
} Settings;

#define DECLARE_REAL_KERNEL(name, ...) StreamKernel REAL_VARIANTS(name##_of_reals);
#define DECLARE_INTEGER_KERNEL(name, ...) StreamKernel VARIANTS(name##_of_integers);
NUMBER_FORMULAS(DECLARE_REAL_KERNEL)
FLOAT_FORMULAS(DECLARE_REAL_KERNEL)
NUMBER_FORMULAS(DECLARE_INTEGER_KERNEL)
INTEGER_FORMULAS(DECLARE_INTEGER_KERNEL)
BIT_FORMULAS(DECLARE_INTEGER_KERNEL)

/* Runs a kernel of 32-bit lanes on narrower elements, a block at a time. */
typedef struct {
    Settings settings; /* first, so that the kernel itself can be given the whole */
    StreamKernel *kernel;
    int inputs;
} Widening;

StreamKernel VARIANTS(run_widened);
