/* Checks an operation that is being built, with the types of its Values and the values of its
 * arrays. */
#pragma once

#include "python/arguments/built.h"

/* For one that has its arguments. Expands their shorthands, and fills in what the checks find. */
int operation_check(Operation *operation);
