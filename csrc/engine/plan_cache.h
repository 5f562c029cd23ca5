/* Keeps plans, since a small call's checks take longer than its arithmetic, and a graph's plan
 * takes longer than a run. Calls, optimizers and graphs all save theirs here. Threads may share a
 * cache. */
#pragma once

#include <stdatomic.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/layout.h"

/* Everything that a plan depends on. It starts with the layouts of the arrays. */
typedef struct {
    uint64_t *words, *next, *end;
    uint64_t few[128];
} Key;

static inline void key_open(Key *key) {
    key->words = key->next = key->few;
    key->end = key->few + sizeof key->few / sizeof *key->few;
}

static inline void key_close(Key *key) {
    if (key->words != key->few)
        free(key->words);
}

bool key_grow(Key *key, size_t count);

/* Adds `count` words, for the caller to fill in. NULL when memory runs out. */
static inline uint64_t *key_extend(Key *key, size_t count) {
    if (count > (size_t)(key->end - key->next) && !key_grow(key, count))
        return NULL;
    key->next += count;
    return key->next - count;
}

/* A plan with the memory that it lies in, which lasts while a cache or a run uses it. */
typedef struct {
    const void *plan;
    Arena arena;
    atomic_long users;
    uint32_t target_changes;
    size_t key_length;
    uint64_t key[];
} SavedPlan;

void saved_plan_release(SavedPlan *saved); /* NULL is fine */

enum { PLANS_PER_SET = 8 };

/* A key's hash picks the set, in which a new plan replaces the oldest. It starts zeroed. */
typedef struct {
    atomic_bool busy;
    uint8_t oldest;
    uint32_t tags[PLANS_PER_SET];
    SavedPlan *plans[PLANS_PER_SET];
} PlanSet;

typedef struct {
    PlanSet *sets;
    size_t count;       /* a power of 2 */
    size_t longest_key; /* a plan with a longer one is not kept */
} PlanCache;

#define PLAN_CACHE(sets, longest_key)                                                              \
    ((PlanCache){sets, sizeof(sets) / sizeof(PlanSet), longest_key})

/* Makes a plan in `arena`, for arrays of the `layouts`, which follow each other. NULL on an error.
 */
typedef const void *PlanMaker(const void *context, const Layout *layouts, Arena *arena,
                              Error *error);

/* Finds the key's plan, or makes and keeps it. The caller releases it. NULL on an error. */
SavedPlan *plan_cache_get(PlanCache cache, Key *key, PlanMaker *make, const void *context,
                          Error *error);

void plan_cache_empty(PlanCache cache);

/* Promises that the functions here are only ever called under one lock, such as the GIL. Atomic
 * updates, a tenth of a small call, are then left out. */
void plan_caches_are_locked(void);
