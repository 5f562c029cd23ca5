#include "runtime/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdint.h>
#include <time.h>

#include "runtime/affinity.h"
#include "runtime/float_mode.h"

enum {
    /* An idle worker polls this long before it sleeps: enough to bridge the Python between two
     * calls. */
    POLL_NANOSECONDS = 100000,
    POLLS_PER_YIELD = 64,
    WORKER_STACK_BYTES = 512 * 1024,
    APART = 128, /* CPUs fetch cache lines in pairs */
};

/* A seat's share of the job is a range of chunks, next << 32 | end. Its thread takes chunks from
 * the front, so that repeated calls find their data in its cache; others steal from the back. */
typedef struct {
    alignas(APART) _Atomic uint64_t share;
    _Atomic(const void *) context; /* the job's, only to be prefetched */
    atomic_bool asleep;
    pthread_mutex_t mutex;
    pthread_cond_t wakeup;
} Seat;

static struct {
    /* Only a thread that holds an unfinished chunk reads these, so a worker that comes late never
     * sees half of a job, and no job waits for it. */
    alignas(APART) PoolJob job;
    FloatMode float_mode;

    alignas(APART) atomic_uint chunks_done; /* by workers, in all jobs so far; wraps around */

    alignas(APART) atomic_bool busy; /* its holder owns the job and what follows */
    int workers;
    unsigned chunks_awaited;
    int64_t last_unaided_job;
    bool workers_absent; /* they took nothing of the last job, so they may have no core */

    Seat seats[MAX_THREADS]; /* seat 0 is the caller's */
} pool;

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

/* One turn of a polling loop. Yielding now and then frees the core for the thread that is being
 * waited for, should the two share it. Returns whether it yielded. */
static bool relax(unsigned *polls) {
#ifdef __x86_64__
    _mm_pause();
#else
    __asm__ volatile("isb");
#endif
    if (++*polls % POLLS_PER_YIELD)
        return false;
    sched_yield();
    return true;
}

#define ONE_FROM_FRONT (UINT64_C(1) << 32)

static uint64_t share_of(int seat, int chunks) {
    uint64_t first = (uint64_t)seat * chunks;
    return first << 32 | (first + chunks);
}

static bool has_chunks(uint64_t share) {
    return share >> 32 < (uint32_t)share;
}

/* Returns a chunk's number, or -1. */
static int claim_chunk(Seat *seat, bool from_front) {
    uint64_t share = atomic_load_explicit(&seat->share, memory_order_relaxed);
    while (has_chunks(share)) {
        uint64_t rest = from_front ? share + ONE_FROM_FRONT : share - 1;
        /* Acquires the job that was published with this share. */
        if (atomic_compare_exchange_weak_explicit(&seat->share, &share, rest, memory_order_acquire,
                                                  memory_order_relaxed))
            return (int)(from_front ? share >> 32 : (uint32_t)rest);
    }
    return -1;
}

static ptrdiff_t chunk_start(const PoolJob *job, int chunk) {
    ptrdiff_t chunks = (ptrdiff_t)job->threads * job->chunks, shared = job->items - job->lead;
    return chunk ? job->lead + shared / chunks * chunk + shared % chunks * chunk / chunks : 0;
}

/* Runs `chunk`, the rest of the seat's share, then what the others have left. Returns the number
 * of chunks run; the job cannot end until they are reported. */
static int drain(int seat, int chunk) {
    const PoolJob job = pool.job;
    int done = 0;
    for (int offset = 0; offset < job.threads; offset++) {
        Seat *source = &pool.seats[(seat + offset) % job.threads];
        while (chunk >= 0 || (chunk = claim_chunk(source, offset == 0)) >= 0) {
            ptrdiff_t begin = chunk_start(&job, chunk), end = chunk_start(&job, chunk + 1);
            if (begin < end)
                job.task(job.context, begin, end, job.scratch + seat * job.scratch_bytes);
            chunk = -1;
            done++;
        }
    }
    return done;
}

static void sleep_until_woken(Seat *seat) {
    pthread_mutex_lock(&seat->mutex);
    /* Sequentially consistent, like the caller's side: one of us sees the other's store. */
    atomic_store(&seat->asleep, true);
    if (!has_chunks(atomic_load(&seat->share)))
        pthread_cond_wait(&seat->wakeup, &seat->mutex);
    atomic_store(&seat->asleep, false);
    pthread_mutex_unlock(&seat->mutex);
}

static void wake(Seat *seat) {
    /* Once the mutex is free the worker is in its wait. Signalling after the unlock spares it a
     * second sleep, on the mutex. */
    pthread_mutex_lock(&seat->mutex);
    atomic_store(&seat->asleep, false);
    pthread_mutex_unlock(&seat->mutex);
    pthread_cond_signal(&seat->wakeup);
}

static int await_chunk(Seat *seat) {
    for (;;) {
        int64_t deadline = nanoseconds() + POLL_NANOSECONDS;
        unsigned polls = 0;
        do {
            if (!has_chunks(atomic_load_explicit(&seat->share, memory_order_relaxed)))
                continue;
            /* Each of these lines comes from the caller's cache; fetch them side by side. */
            __builtin_prefetch(&pool.job);
            __builtin_prefetch(atomic_load_explicit(&seat->context, memory_order_relaxed));
            int chunk = claim_chunk(seat, true);
            if (chunk >= 0)
                return chunk;
        } while (!relax(&polls) || nanoseconds() < deadline);
        sleep_until_woken(seat);
    }
}

static void *work(void *argument) {
    Seat *seat = argument;
    for (;;) {
        int chunk = await_chunk(seat);
        float_mode_set(pool.float_mode);
        int done = drain((int)(seat - pool.seats), chunk);
        /* Releases the results to the caller. */
        atomic_fetch_add_explicit(&pool.chunks_done, done, memory_order_release);
    }
    return NULL;
}

/* Signals are for Python's threads, so workers start with all of them blocked. */
static bool start_worker(Seat *seat) {
    *seat = (Seat){.mutex = PTHREAD_MUTEX_INITIALIZER, .wakeup = PTHREAD_COND_INITIALIZER};
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    pthread_t thread;
    bool started = pthread_create(&thread, &attributes, work, seat) == 0;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    pthread_attr_destroy(&attributes);
    if (started)
        affinity_widen(thread);
    return started;
}

/* A short job calls on sleeping or absent workers only when it follows another closely: more will
 * come. */
static bool should_enlist(const PoolJob *job) {
    if (job->worth_waking ||
        (pool.workers && !pool.workers_absent && !atomic_load(&pool.seats[1].asleep)))
        return true;
    return nanoseconds() - pool.last_unaided_job < POLL_NANOSECONDS / 5;
}

static void share_out(const PoolJob *job) {
    while (pool.workers + 1 < job->threads && start_worker(&pool.seats[pool.workers + 1]))
        pool.workers++;
    int threads = job->threads <= pool.workers ? job->threads : pool.workers + 1;
    pool.job = *job;
    pool.job.threads = threads;
    pool.float_mode = float_mode_get();
    for (int seat = 1; seat < threads; seat++) {
        atomic_store_explicit(&pool.seats[seat].context, job->context, memory_order_relaxed);
        atomic_store(&pool.seats[seat].share, share_of(seat, job->chunks));
        if (atomic_load(&pool.seats[seat].asleep))
            wake(&pool.seats[seat]);
    }
    /* The caller takes its first chunk without waiting for the share to be visible. */
    atomic_store_explicit(&pool.seats[0].share, share_of(0, job->chunks) + ONE_FROM_FRONT,
                          memory_order_release);
    int others = threads * job->chunks - drain(0, 0);
    pool.workers_absent = !others;
    pool.chunks_awaited += others;
    unsigned polls = 0;
    while (atomic_load_explicit(&pool.chunks_done, memory_order_acquire) != pool.chunks_awaited)
        relax(&polls);
}

void pool_run(const PoolJob *job) {
    if (atomic_exchange_explicit(&pool.busy, true, memory_order_acquire)) {
        job->task(job->context, 0, job->items, job->scratch);
        return;
    }
    if (should_enlist(job)) {
        share_out(job);
    } else {
        job->task(job->context, 0, job->items, job->scratch);
        pool.workers_absent = true;
    }
    if (pool.workers_absent)
        pool.last_unaided_job = nanoseconds();
    atomic_store_explicit(&pool.busy, false, memory_order_release);
}

void pool_reset_after_fork(void) {
    pool.workers = 0;
    /* A job may have been under way. Its other shares are cleared as their workers start. */
    atomic_store(&pool.seats[0].share, 0);
    pool.chunks_awaited = atomic_load(&pool.chunks_done);
    atomic_store(&pool.busy, false);
}
