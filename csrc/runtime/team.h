/* The threads and scratch memory of one computation. */
#pragma once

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

/* Makes `needs` enough for `other` too, when the two run in turn. */
void needs_include(Needs *needs, const Needs *other);

enum { SCRATCH_ALIGNMENT = 64 };

typedef struct {
    int threads;
    double work;
    size_t thread_bytes;
    char *shared, *scratch;
} Team;

/* The scratch of a team of at most `threads`. Greater needs never take less. */
size_t team_bytes(const Needs *needs, int threads);

/* `memory` is aligned, and has team_bytes(). */
void team_open(Team *team, const Needs *needs, int threads, char *memory);

/* Runs `task` over ranges that together make up `items`, which are `share` of the team's work. */
void team_run(const Team *team, PoolTask *task, const void *context, ptrdiff_t items, double share);

int thread_count(void);
void set_thread_count(int count);
