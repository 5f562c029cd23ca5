#include "runtime/team.h"

#include <stdatomic.h>

#include "runtime/memory.h"

enum {
    HANDOVER_WORK = 80 << 10, /* what a thread does in the time it takes to hand work to another */
    WORK_PER_THREAD = 144 << 10,
    WORK_PER_CHUNK = 768 << 10,
    WORK_WORTH_WAKING = 6 << 20,
    MAX_CHUNKS_PER_THREAD = 32,
    ITEMS_PER_CHUNK = 4, /* kernels overlap the work on neighbouring items */
    PAGE_BYTES = 4096,
};

static atomic_int allowed_threads;

int thread_count(void) {
    return atomic_load_explicit(&allowed_threads, memory_order_relaxed);
}

void set_thread_count(int count) {
    atomic_store_explicit(&allowed_threads, count, memory_order_relaxed);
}

/* How many portions `work` makes, from 1 to `most`. */
static int portions(double work, double portion, int most) {
    return work < 2 * portion ? 1 : work >= most * portion ? most : (int)(work / portion);
}

static size_t round_up(size_t bytes, size_t multiple) {
    return (bytes + multiple - 1) & -multiple;
}

bool team_open(Team *team, const Needs *needs) {
    team->work = needs->work;
    team->threads = portions(needs->work, WORK_PER_THREAD, thread_count());
    /* Prefetchers run on past what a thread uses, so a page is left between two threads' scratch.
     */
    size_t gap = team->threads > 1 && needs->thread_bytes ? PAGE_BYTES : 0;
    size_t alignment = team->threads > 1 ? PAGE_BYTES : SCRATCH_ALIGNMENT;
    size_t shared_bytes = round_up(needs->shared_bytes, alignment);
    team->thread_bytes = round_up(needs->thread_bytes, alignment) + gap;
    size_t bytes = shared_bytes + team->threads * team->thread_bytes;
    team->shared = bytes <= sizeof team->local ? team->local : buffer_acquire(bytes);
    if (!team->shared)
        return false;
    team->scratch = team->shared + shared_bytes;
    return true;
}

void team_close(Team *team) {
    if (team->shared != team->local)
        buffer_release(team->shared);
}

void team_run(const Team *team, PoolTask *task, const void *context, ptrdiff_t items,
              double share) {
    double work = team->work * share;
    int threads =
        portions(work, WORK_PER_THREAD, items < team->threads ? (int)items : team->threads);
    if (threads <= 1) {
        task(context, 0, items, team->scratch);
        return;
    }
    int most_chunks = portions((double)items / threads, ITEMS_PER_CHUNK, MAX_CHUNKS_PER_THREAD);
    pool_run(&(PoolJob){
        .task = task,
        .context = context,
        .scratch = team->scratch,
        .scratch_bytes = team->thread_bytes,
        .items = items,
        .lead = (ptrdiff_t)((double)items * HANDOVER_WORK / work),
        .threads = threads,
        .chunks = portions(work / threads, WORK_PER_CHUNK, most_chunks),
        .worth_waking = work >= WORK_WORTH_WAKING,
    });
}
