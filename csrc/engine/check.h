/* Checks a call: the rules in its table, its own `check`, and what it writes. */
#pragma once

#include "engine/call.h"

/* Completes a function's shorthands, if the request has any. */
bool call_expand(Call *call);

/* Expands, and runs every check that needs no element's value. Afterwards each result has its type,
 * that of a destination array has its layout, and the packings are known. Tensors whose address is
 * known must not overlap where they are written. */
bool call_check(Call *call);
