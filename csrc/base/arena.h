/* Many small allocations that are freed together. An arena starts zeroed. */
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *newest;
    char *next, *end;
} Arena;

/* Zeroed, and aligned as a pointer is. NULL when memory runs out. */
void *arena_take(Arena *arena, size_t bytes);
#define ARENA_TAKE(arena, Type, count) ((Type *)arena_take(arena, (size_t)(count) * sizeof(Type)))

void *arena_copy(Arena *arena, const void *source, size_t bytes);
void arena_free(Arena *arena);
