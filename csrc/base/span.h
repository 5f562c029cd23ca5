/* A range of addresses. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uintptr_t begin, end;
} Span;

static inline bool spans_overlap(Span a, Span b) {
    return a.begin < b.end && b.begin < a.end;
}
