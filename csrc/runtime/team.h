/* The threads and scratch memory of one computation. Everything that can fail happens in
 * team_open, before anything is written. */
#pragma once

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>

#include "runtime/pool.h"

/* What a computation needs. `work` is in bytes copied within the cache, or arithmetic that takes
 * as long; it decides the number of threads. */
typedef struct {
    double work;
    size_t thread_bytes; /* scratch for each thread */
    size_t shared_bytes; /* scratch for the whole team */
} Needs;

enum { SCRATCH_ALIGNMENT = 64, LOCAL_SCRATCH_BYTES = 2048 };

typedef struct {
    int threads;
    double work;
    size_t thread_bytes;
    char *shared, *scratch;
    alignas(SCRATCH_ALIGNMENT) char local[LOCAL_SCRATCH_BYTES]; /* spares small calls a malloc */
} Team;

/* False when memory runs out. */
bool team_open(Team *team, const Needs *needs);
void team_close(Team *team);

/* Runs `task` over ranges that together make up `items`, which are `share` of the team's work. */
void team_run(const Team *team, PoolTask *task, const void *context, ptrdiff_t items, double share);

int thread_count(void);
void set_thread_count(int count);
