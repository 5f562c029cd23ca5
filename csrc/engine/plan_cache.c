#include "engine/plan_cache.h"

#include <string.h>

#include "engine/targets.h"

static bool are_locked;

void plan_caches_are_locked(void) {
    are_locked = true;
}

/* Returns the new count. */
static long add_users(SavedPlan *saved, long more) {
    if (!are_locked)
        return atomic_fetch_add_explicit(&saved->users, more, memory_order_acq_rel) + more;
    long users = atomic_load_explicit(&saved->users, memory_order_relaxed) + more;
    atomic_store_explicit(&saved->users, users, memory_order_relaxed);
    return users;
}

/* A set is busy for nanoseconds. Whoever finds it so for longer does without: its holder may have
 * lost its core, or have been left behind by a fork. */
static bool enter(PlanSet *set) {
    for (int tries = 0; tries < 1000; tries++)
        if (are_locked || !atomic_exchange_explicit(&set->busy, true, memory_order_acquire))
            return true;
    return false;
}

static void leave(PlanSet *set) {
    atomic_store_explicit(&set->busy, false, memory_order_release);
}

static size_t length_of(const Key *key) {
    return key->next - key->words;
}

bool key_grow(Key *key, size_t count) {
    size_t length = length_of(key), capacity = 2 * (length + count);
    uint64_t *words = malloc(capacity * sizeof *words);
    if (!words)
        return false;
    memcpy(words, key->words, length * sizeof *words);
    key_close(key);
    key->words = words;
    key->next = words + length;
    key->end = words + capacity;
    return true;
}

static uint64_t hash_of(const Key *key) {
    uint64_t mixed = 0;
    for (size_t index = 0; index < length_of(key); index++)
        mixed = (mixed << 11 | mixed >> 53) + key->words[index];
    return (mixed ^ mixed >> 32) * UINT64_C(0x9e3779b97f4a7c15);
}

static bool has_key(const SavedPlan *saved, const Key *key) {
    if (!saved || saved->key_length != length_of(key) || saved->target_changes != target_changes)
        return false;
    /* Not memcmp, whose wide loads would wait for the words that were just stored one by one. */
    for (size_t index = 0; index < length_of(key); index++)
        if (saved->key[index] != key->words[index])
            return false;
    return true;
}

static SavedPlan *find(PlanSet *set, uint32_t tag, const Key *key) {
    if (!enter(set))
        return NULL;
    SavedPlan *found = NULL;
    for (int index = 0; !found && index < PLANS_PER_SET; index++)
        if (set->tags[index] == tag && has_key(set->plans[index], key))
            found = set->plans[index];
    if (found)
        add_users(found, 1);
    leave(set);
    return found;
}

/* Takes over one use of `saved`, which may be NULL. */
static __attribute__((noinline)) void replace_oldest(PlanSet *set, uint32_t tag, SavedPlan *saved) {
    SavedPlan *dropped = saved;
    if (enter(set)) {
        int index = set->oldest++ % PLANS_PER_SET;
        dropped = set->plans[index];
        set->plans[index] = saved;
        set->tags[index] = tag;
        leave(set);
    }
    saved_plan_release(dropped);
}

static __attribute__((noinline)) SavedPlan *make_saved(const Key *key, PlanMaker *make,
                                                       const void *context, Error *error) {
    Arena arena = {0};
    SavedPlan *saved = arena_take(&arena, sizeof(SavedPlan) + length_of(key) * sizeof *key->words);
    if (!saved) {
        no_memory_to_plan(error);
        return NULL;
    }
    saved->arena = arena;
    saved->users = 1;
    saved->target_changes = target_changes;
    saved->key_length = length_of(key);
    memcpy(saved->key, key->words, length_of(key) * sizeof *key->words);
    if ((saved->plan = make(context, (const Layout *)saved->key, &saved->arena, error)))
        return saved;
    saved_plan_release(saved);
    return NULL;
}

SavedPlan *plan_cache_get(PlanCache cache, Key *key, PlanMaker *make, const void *context,
                          Error *error) {
    uint64_t hash = hash_of(key);
    uint32_t tag = (uint32_t)(hash >> 32);
    PlanSet *set = &cache.sets[hash >> 48 & (cache.count - 1)];
    SavedPlan *saved = find(set, tag, key);
    if (!saved && (saved = make_saved(key, make, context, error)) &&
        length_of(key) <= cache.longest_key) {
        add_users(saved, 1);
        replace_oldest(set, tag, saved);
    }
    return saved;
}

void saved_plan_release(SavedPlan *saved) {
    if (saved && !add_users(saved, -1))
        arena_free(&saved->arena);
}

void plan_cache_empty(PlanCache cache) {
    for (PlanSet *set = cache.sets; set < cache.sets + cache.count; set++)
        for (int index = 0; index < PLANS_PER_SET; index++)
            replace_oldest(set, 0, NULL);
}
