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
    uint64_t *words;
    size_t length;
    uint64_t few[128];
} Key;

/* Makes room for `most` words, and the one that plan_cache_get adds. False when memory runs out. */
static inline bool key_open(Key *key, size_t most) {
    key->length = 0;
    key->words = most < sizeof key->few / sizeof *key->few
                     ? key->few
                     : malloc((most + 1) * sizeof *key->words);
    return key->words;
}

static inline void key_close(Key *key) {
    if (key->words != key->few)
        free(key->words);
}

/* Returns the layout, for the caller to fill in. */
static inline Layout *key_add_layout(Key *key, int rank) {
    key->length += layout_words(rank);
    return (Layout *)(key->words + key->length - layout_words(rank));
}

/* A plan with the memory that it lies in, which lasts while a cache or a run uses it. */
typedef struct {
    const void *plan;
    Arena arena;
    atomic_long users;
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
