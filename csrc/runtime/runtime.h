#pragma once

#include <stdbool.h>

/* Sets the default thread count and makes the runtime safe to fork. Only the first call in a
 * process does anything. False when memory runs out. */
bool runtime_start(void);
