/* Makes in-place updates of the same memory take turns. A lock is on address ranges, so it also
 * covers views, and it is taken whole, so locks cannot deadlock. */
#pragma once

#include "base/span.h"

enum { MAX_LOCKED_SPANS = 4 };

typedef struct Lock {
    int count;
    Span spans[MAX_LOCKED_SPANS];
    struct Lock *next;
} Lock;

bool lock_spans(Lock *lock, bool wait);
void unlock_spans(Lock *lock);

/* Returns whether the lock is now held; always so with `wait`. */
static inline bool lock_acquire(Lock *lock, bool wait) {
    return !lock->count || lock_spans(lock, wait);
}

static inline void lock_release(Lock *lock) {
    if (lock->count)
        unlock_spans(lock);
}

/* In the child of a fork, where the holders are gone. */
void locks_reset_after_fork(void);
