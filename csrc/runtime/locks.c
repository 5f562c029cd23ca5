#include "runtime/locks.h"

#include <pthread.h>
#include <stddef.h>

typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t released;
    Lock *held;
} Locks;

#define NO_LOCKS {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, NULL}
static Locks locks = NO_LOCKS;

static bool is_contested(const Lock *lock) {
    for (const Lock *other = locks.held; other; other = other->next)
        for (int ours = 0; ours < lock->count; ours++)
            for (int theirs = 0; theirs < other->count; theirs++)
                if (spans_overlap(lock->spans[ours], other->spans[theirs]))
                    return true;
    return false;
}

bool lock_spans(Lock *lock, bool wait) {
    pthread_mutex_lock(&locks.mutex);
    bool contested;
    while ((contested = is_contested(lock)) && wait)
        pthread_cond_wait(&locks.released, &locks.mutex);
    if (!contested) {
        lock->next = locks.held;
        locks.held = lock;
    }
    pthread_mutex_unlock(&locks.mutex);
    return !contested;
}

void unlock_spans(Lock *lock) {
    pthread_mutex_lock(&locks.mutex);
    Lock **link = &locks.held;
    while (*link != lock)
        link = &(*link)->next;
    *link = lock->next;
    pthread_cond_broadcast(&locks.released);
    pthread_mutex_unlock(&locks.mutex);
}

void locks_reset_after_fork(void) {
    locks = (Locks)NO_LOCKS;
}
