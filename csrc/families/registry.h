/* Every operation. A new one is a file in its family's folder and a name here, or a row of
 * formulas. */
#pragma once

#include "engine/op.h"
#include "families/elementwise/kernels/formula_rows.h"

/* clang-format off */
#define OPERATIONS_OF_softmax(X)                                                                   \
    X(softmax,) X(log_softmax,) X(logsumexp,) X(softmax_cross_entropy,) X(softmax_grad,)
#define OPERATIONS_OF_pool(X) X(avg_pool2d,) X(max_pool2d,) X(avg_pool2d_grad,) X(max_pool2d_grad,)
#define OPERATIONS_OF_product(X) X(conv2d,)
#define OPERATIONS_OF_elementwise(X) X(clamp,) X(clamp_grad,) X(rescale,) FORMULAS(X)
#define OPERATIONS_OF_movement(X) X(concat,) X(reshape,)
#define OPERATIONS_OF_steps(X)                                                                     \
    X(power_sign,) X(add_sign,) X(gradient_descent,) X(momentum,) X(adam,) X(rms_prop,) X(adagrad,)
#define OPERATIONS_OF_sources(X) X(empty,) X(placeholder,) X(constant,)

#define FOR_EACH_FAMILY(F, X)                                                                      \
    F(softmax, X) F(pool, X) F(product, X) F(elementwise, X) F(movement, X) F(steps, X)            \
    F(sources, X)
/* clang-format on */

#define OPERATIONS_OF(family, X) OPERATIONS_OF_##family(X)
#define FOR_EACH_OPERATION(X) FOR_EACH_FAMILY(OPERATIONS_OF, X)

#define NUMBER_OPERATION(name, ...) OPERATION_##name,
enum { FOR_EACH_OPERATION(NUMBER_OPERATION) OPERATION_COUNT };

extern const OpSpec *const OPERATIONS[OPERATION_COUNT];

/* The name of an operation's folder. */
const char *family_of(int operation);
