/* Every operation. A new one is a file in its family's folder, and a name in operations.h there. */
#pragma once

#include "engine/op.h"
#include "families/depthwise/operations.h"
#include "families/elementwise/operations.h"
#include "families/formulas/operations.h"
#include "families/movement/operations.h"
#include "families/pool/operations.h"
#include "families/product/operations.h"
#include "families/reduction/operations.h"
#include "families/resize/operations.h"
#include "families/softmax/operations.h"
#include "families/sources/operations.h"
#include "families/steps/operations.h"

/* clang-format off */
#define FOR_EACH_FAMILY(F, X)                                                                      \
    F(softmax, X) F(pool, X) F(product, X) F(depthwise, X) F(resize, X) F(elementwise, X)          \
    F(formulas, X) F(reduction, X) F(movement, X) F(steps, X) F(sources, X)
/* clang-format on */

#define OPERATIONS_OF(family, X) OPERATIONS_OF_##family(X)
#define FOR_EACH_OPERATION(X) FOR_EACH_FAMILY(OPERATIONS_OF, X)

#define NUMBER_OPERATION(name, ...) OPERATION_##name,
enum { FOR_EACH_OPERATION(NUMBER_OPERATION) OPERATION_COUNT };

extern const OpSpec *const OPERATIONS[OPERATION_COUNT];

/* The name of an operation's folder. */
const char *family_of(int operation);
