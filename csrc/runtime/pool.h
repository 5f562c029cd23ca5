/* The process's one pool of worker threads. Workers never call Python. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_THREADS = 256 };

/* Does the items from `begin` up to `end`. Tasks that run at the same time get different scratch.
 */
typedef void PoolTask(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch);

typedef struct {
    PoolTask *task;
    const void *context;
    char *scratch;
    size_t scratch_bytes; /* for each thread */
    ptrdiff_t items;
    ptrdiff_t lead;    /* of those, what the caller does while the others are still starting */
    int threads;       /* at most this many, the caller included */
    int chunks;        /* per thread */
    bool worth_waking; /* long enough to repay the system call that wakes a sleeping worker */
} PoolJob;

/* Returns when every item is done. The caller works too, alone if the pool is busy or no thread
 * can start. Workers compute in the caller's floating-point mode. */
void pool_run(const PoolJob *job);

/* In the child of a fork, where the workers are gone. */
void pool_reset_after_fork(void);
