/* The instruction sets that this machine runs, and what plans are made for. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/variants.h"
#include "runtime/cpu.h"

/* Instructions beyond a target's own, for which only some kernels are compiled. */
enum { DOT_EXTENSION = 1 << 0, BF16_EXTENSION = 1 << 1 };

typedef struct {
    const char *name;
    int level; /* its place among the architecture's targets */
    int vector_bytes;
    unsigned extensions;
} Target;

enum { MAX_TARGETS = 3 };

/* Asks the CPU, and selects its best target. Call it before the others. */
void targets_start(void);

/* The best is last. */
int runnable_targets(const Target *targets[MAX_TARGETS]);

/* False if no runnable target has that name. */
bool select_target(const char *name, bool with_extensions);

const Target *current_target(void);

/* Sizes may decide a plan's tiles and hints, but never its results. */
Caches cache_sizes(void);

/* For tests, which reach the paths for large arrays with small ones. */
void assume_last_cache(ptrdiff_t bytes);

/* Whether an operation that moves this many bytes should write its result past the cache, where it
 * could not stay anyway. */
static inline bool exceeds_cache(double bytes) {
    return bytes > 1.2 * (double)cache_sizes().last;
}

/* Counts the changes of the target and the caches, each of which outdates every plan. */
extern _Atomic uint32_t target_changes;
