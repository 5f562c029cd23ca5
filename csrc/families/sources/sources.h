/* Operations without operands, which start a graph. Whoever builds one turns a placeholder into an
 * input, and a constant into a value. */
#pragma once

#include "engine/op.h"

extern const OpSpec empty_spec, placeholder_spec, constant_spec;

/* The content is its shape, or its array. */
enum { SOURCE_RESULT, SOURCE_DTYPE, SOURCE_CONTENT };
