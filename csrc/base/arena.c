#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

#include "base/counts.h"

/* Blocks double in size. The first holds a small call's plan, and comes from malloc's fast bins. */
enum { FIRST_BLOCK_BYTES = 1000, LARGEST_BLOCK_BYTES = 64 << 10 };

struct ArenaBlock {
    ArenaBlock *older;
    max_align_t memory[];
};

static char *take_uncleared(Arena *arena, size_t bytes) {
    bytes = round_up(bytes, sizeof(void *));
    if (!arena->newest || bytes > (size_t)(arena->end - arena->next)) {
        ptrdiff_t last = arena->newest ? arena->end - (char *)arena->newest : 0;
        ptrdiff_t size = larger(bounded(2 * last, FIRST_BLOCK_BYTES, LARGEST_BLOCK_BYTES),
                                (ptrdiff_t)(sizeof(ArenaBlock) + bytes));
        ArenaBlock *block = malloc(size);
        if (!block)
            return NULL;
        block->older = arena->newest;
        *arena = (Arena){block, (char *)block->memory, (char *)block + size};
    }
    arena->next += bytes;
    return arena->next - bytes;
}

void *arena_take(Arena *arena, size_t bytes) {
    char *memory = take_uncleared(arena, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

void *arena_copy(Arena *arena, const void *source, size_t bytes) {
    char *memory = take_uncleared(arena, bytes);
    return memory ? memcpy(memory, source, bytes) : NULL;
}

void arena_free(Arena *arena) {
    /* The arena may lie in one of its own blocks. */
    for (ArenaBlock *block = arena->newest, *older; block; block = older) {
        older = block->older;
        free(block);
    }
}
