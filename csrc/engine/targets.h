/* The sets of kernels that this machine can run, and the one in use. */
#pragma once

#include "kernels/kernels.h"

enum { MAX_TARGETS = 3 };

/* Fills `targets`, the best last, and returns their number. */
int runnable_targets(const Kernels *targets[MAX_TARGETS]);

/* False if no runnable target has that name. NULL selects the best. */
bool select_target(const char *name);

const Kernels *current_kernels(void);

/* Whether an operation that moves this many bytes should write its result past the cache, where it
 * could not stay anyway. */
static inline bool exceeds_cache(double bytes) {
    return bytes > 40e6;
}
