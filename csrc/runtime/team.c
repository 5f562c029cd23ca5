#include "runtime/team.h"

#include <stdatomic.h>

#include "base/counts.h"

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

void needs_include(Needs *needs, const Needs *other) {
    if (other->work > needs->work)
        needs->work = other->work;
    if (other->thread_bytes > needs->thread_bytes)
        needs->thread_bytes = other->thread_bytes;
    if (other->shared_bytes > needs->shared_bytes)
        needs->shared_bytes = other->shared_bytes;
}

/* Returns the bytes that come before the threads' own. */
static size_t size_team(Team *team, const Needs *needs, int threads) {
    team->work = needs->work;
    team->threads = portions(needs->work, WORK_PER_THREAD, threads);
    /* Prefetchers run on past what a thread uses, so a page lies between two threads' scratch. */
    size_t gap = team->threads > 1 && needs->thread_bytes ? PAGE_BYTES : 0;
    size_t alignment = team->threads > 1 ? PAGE_BYTES : SCRATCH_ALIGNMENT;
    team->thread_bytes = round_up(needs->thread_bytes, alignment) + gap;
    return round_up(needs->shared_bytes, alignment);
}

size_t team_bytes(const Needs *needs, int threads) {
    Team team;
    size_t shared_bytes = size_team(&team, needs, threads);
    return shared_bytes + team.threads * team.thread_bytes;
}

void team_open(Team *team, const Needs *needs, int threads, char *memory) {
    size_t shared_bytes = size_team(team, needs, threads);
    team->shared = memory;
    team->scratch = shared_bytes ? memory + shared_bytes : memory;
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
