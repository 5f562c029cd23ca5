#include "runtime/claims.h"

#include <pthread.h>
#include <stddef.h>

typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t released;
    Claim *held;
} Claims;

#define NO_CLAIMS {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, NULL}
static Claims claims = NO_CLAIMS;

static bool is_contested(const Claim *claim) {
    for (const Claim *other = claims.held; other; other = other->next)
        for (int ours = 0; ours < claim->count; ours++)
            for (int theirs = 0; theirs < other->count; theirs++)
                if (spans_overlap(claim->spans[ours], other->spans[theirs]))
                    return true;
    return false;
}

bool claim_acquire(Claim *claim, bool wait) {
    if (!claim->count)
        return true;
    pthread_mutex_lock(&claims.mutex);
    bool contested;
    while ((contested = is_contested(claim)) && wait)
        pthread_cond_wait(&claims.released, &claims.mutex);
    if (!contested) {
        claim->next = claims.held;
        claims.held = claim;
    }
    pthread_mutex_unlock(&claims.mutex);
    return !contested;
}

void claim_release(Claim *claim) {
    if (!claim->count)
        return;
    pthread_mutex_lock(&claims.mutex);
    Claim **link = &claims.held;
    while (*link != claim)
        link = &(*link)->next;
    *link = claim->next;
    pthread_cond_broadcast(&claims.released);
    pthread_mutex_unlock(&claims.mutex);
}

void claims_reset_after_fork(void) {
    claims = (Claims)NO_CLAIMS;
}
