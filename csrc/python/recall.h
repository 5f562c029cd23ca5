/* Remembers the plans of recent calls, since a small one's checks take longer than its arithmetic.
 * A call with the same attributes, numbers and array layouts goes straight to its kernel. */
#pragma once

#include "python/invoke.h"

Memos *memos_new(void);

/* Everything that a call's checks and plan depend on. */
enum { MAX_KEY_WORDS = 56 };

typedef struct {
    int length; /* 0 if the call cannot be remembered */
    uint64_t hash;
    uint64_t words[MAX_KEY_WORDS];
} Key;

/* Runs the form if it is remembered, and sets `*result`, to NULL on an error. Otherwise returns
 * false. `expands` is whether the form holds a function's shorthands. */
bool recall(const Form *form, bool expands, Key *key, PyObject **result);

/* For a call that has just run. It is planned for keeps only once it has come twice. */
void remember(const Form *form, const Key *key, Call *call);
