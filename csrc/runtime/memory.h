/* Page-aligned buffers for results and scratch, behind a bounded cache. Writing to fresh pages
 * takes longer than most operations do. */
#pragma once

#include <stddef.h>

/* NULL when memory runs out. The contents are unspecified. */
void *buffer_acquire(size_t bytes);
void buffer_release(void *buffer); /* NULL is fine */
size_t buffer_capacity(const void *buffer);

size_t cache_bytes(void);
void cache_set_limit(size_t bytes);
void cache_empty(void);

/* Held across a fork, so that the child gets a whole cache. */
void cache_lock(void);
void cache_unlock(void);
