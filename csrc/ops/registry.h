/* Every operation. A new one is a file in this folder and a name in this list. */
#pragma once

#include "ops/op.h"

#define FOR_EACH_OPERATION(X)                                                                      \
    X(softmax) X(avg_pool2d) X(clamp) X(power_sign) X(empty) X(placeholder) X(constant)

#define DECLARE_SPEC(name) extern const OpSpec name##_spec;
FOR_EACH_OPERATION(DECLARE_SPEC)

#define NUMBER_SPEC(name) OPERATION_##name,
enum { FOR_EACH_OPERATION(NUMBER_SPEC) OPERATION_COUNT };

/* The field of a source that holds its shape or its array. */
enum { SOURCE_CONTENT = 2 };
