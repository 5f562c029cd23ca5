#pragma once

/* clang-format off */
#define OPERATIONS_OF_steps(X)                                                                     \
    X(power_sign,) X(add_sign,) X(gradient_descent,) X(momentum,) X(adam,) X(rms_prop,) X(adagrad,)
/* clang-format on */
