/* Gives blocks of memory, each of which is needed for a time, their places in one buffer. */
#pragma once

#include <stddef.h>

enum { MAX_GAPS = 32 }; /* bounds the search, so that planning takes linear time */

typedef struct {
    ptrdiff_t offset, bytes;
} Block;

/* It starts zeroed. */
typedef struct {
    ptrdiff_t bytes; /* of the buffer */
    int gap_count;
    Block gaps[MAX_GAPS];
} MemoryPlan;

/* A block of whole cache lines: in the tightest gap, else at the buffer's end. */
Block memory_take(MemoryPlan *plan, ptrdiff_t bytes);
void memory_give_back(MemoryPlan *plan, Block block);
