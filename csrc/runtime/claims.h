/* Makes in-place updates of the same memory take turns. A claim is on address ranges, so it also
 * covers views, and it is taken whole, so claims cannot deadlock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uintptr_t begin, end;
} Span;

static inline bool spans_overlap(Span a, Span b) {
    return a.begin < b.end && b.begin < a.end;
}

enum { MAX_CLAIMED_SPANS = 4 };

typedef struct Claim {
    int count;
    Span spans[MAX_CLAIMED_SPANS];
    struct Claim *next;
} Claim;

/* Returns whether the claim is now held; always so with `wait`. */
bool claim_acquire(Claim *claim, bool wait);
void claim_release(Claim *claim);

/* In the child of a fork, where the holders are gone. */
void claims_reset_after_fork(void);
