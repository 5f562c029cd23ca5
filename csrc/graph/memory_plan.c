#include "graph/memory_plan.h"

#include "base/counts.h"

static ptrdiff_t end_of(Block block) {
    return block.offset + block.bytes;
}

static Block remove_gap(MemoryPlan *plan, Block *gap) {
    Block removed = *gap;
    *gap = plan->gaps[--plan->gap_count];
    return removed;
}

Block memory_take(MemoryPlan *plan, ptrdiff_t bytes) {
    bytes = (ptrdiff_t)round_up(bytes, CACHE_LINE_BYTES);
    Block *tightest = NULL, *last = NULL;
    for (Block *gap = plan->gaps; gap < plan->gaps + plan->gap_count; gap++) {
        if (gap->bytes >= bytes && (!tightest || gap->bytes < tightest->bytes))
            tightest = gap;
        if (end_of(*gap) == plan->bytes)
            last = gap;
    }
    Block *chosen = tightest ? tightest : last;
    Block room = chosen ? remove_gap(plan, chosen) : (Block){plan->bytes};
    Block block = {room.offset, bytes};
    memory_give_back(plan, (Block){end_of(block), room.bytes - bytes});
    plan->bytes = larger(plan->bytes, end_of(block));
    return block;
}

void memory_give_back(MemoryPlan *plan, Block block) {
    if (block.bytes <= 0)
        return;
    for (int index = plan->gap_count - 1; index >= 0; index--) {
        Block *gap = &plan->gaps[index];
        if (end_of(*gap) == block.offset || gap->offset == end_of(block)) {
            Block neighbour = remove_gap(plan, gap);
            block = (Block){smaller(block.offset, neighbour.offset), block.bytes + neighbour.bytes};
        }
    }
    if (plan->gap_count < MAX_GAPS) {
        plan->gaps[plan->gap_count++] = block;
        return;
    }
    Block *smallest = plan->gaps;
    for (Block *gap = plan->gaps; gap < plan->gaps + MAX_GAPS; gap++)
        smallest = gap->bytes < smallest->bytes ? gap : smallest;
    if (smallest->bytes < block.bytes)
        *smallest = block;
}
