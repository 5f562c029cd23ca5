/* Any CPU: 16-byte vectors, lowered by the compiler without target flags. */
#pragma once

#define IS_TUNED 0
#define VECTOR_BYTES 16
#include "simd/vector.h"
