/* The vector primitives of the target that is being compiled (-DTARGET=name).
 *
 * portable.h documents every primitive and writes it in plain vector C. A target's header
 * replaces, by a macro of the same name, those that its instructions do better. */
#pragma once

#define SIMD_QUOTE(path) #path
/* clang-format off */
#define SIMD_HEADER(target) SIMD_QUOTE(simd/target.h)
/* clang-format on */
#include SIMD_HEADER(TARGET)

#include "simd/portable.h"
