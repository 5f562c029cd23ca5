/* The time that threads take just to read and write a case's bytes. Loaded by floor.py. */

#define _GNU_SOURCE

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <time.h>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

enum { LINE_BYTES = 64, SPINS_BEFORE_YIELD = 1 << 14 };

typedef long long vector __attribute__((vector_size(VECTOR_BYTES)));

/* A cache line. Volatile, so that no access is dropped or turned into a library call. */
typedef volatile struct {
    vector part[LINE_BYTES / VECTOR_BYTES];
} line;

typedef enum { READ, WRITE, WRITE_STREAMING, UPDATE } access_kind;

typedef struct {
    line *data;
    size_t lines;
    access_kind access;
} stream;

typedef struct {
    const stream *streams;
    size_t stream_count;
    size_t piece_lines;
    size_t passes;
    size_t threads;
    atomic_bool cancelled;
    _Alignas(2 * LINE_BYTES) atomic_size_t arrivals;
} job;

typedef struct {
    job *job;
    size_t index;
    pthread_t thread;
} member;

static inline void store_streaming(line *to, vector value) {
    for (size_t i = 0; i < LINE_BYTES / VECTOR_BYTES; i++) {
        void *part = (void *)&to->part[i];
#if defined(__AVX512F__)
        _mm512_stream_si512(part, value);
#elif defined(__AVX__)
        _mm256_stream_si256(part, value);
#elif defined(__x86_64__)
        _mm_stream_si128(part, value);
#elif defined(__aarch64__)
        if (i % 2 == 0) /* STNP stores a pair */
            __asm__ volatile("stnp %q1, %q1, [%0]" : : "r"(part), "w"(value) : "memory");
#else
        *(volatile vector *)part = value;
#endif
    }
}

static inline __attribute__((always_inline)) void touch_lines(line *at, size_t count,
                                                              access_kind access) {
    const vector value = (vector){0} + 0x0123456789abcdef;
#pragma GCC unroll 4
    for (size_t n = 0; n < count; n++) {
        if (access == WRITE_STREAMING) {
            store_streaming(&at[n], value);
            continue;
        }
        for (size_t i = 0; i < LINE_BYTES / VECTOR_BYTES; i++) {
            vector old = access == WRITE ? (vector){0} : at[n].part[i];
            if (access != READ)
                at[n].part[i] = old + value;
        }
    }
}

/* The switch makes `access` a constant in each copy of the loop. */
static inline void touch(line *at, size_t count, access_kind access) {
    switch (access) {
    case READ: touch_lines(at, count, READ); break;
    case WRITE: touch_lines(at, count, WRITE); break;
    case WRITE_STREAMING: touch_lines(at, count, WRITE_STREAMING); break;
    case UPDATE: touch_lines(at, count, UPDATE); break;
    }
}

static size_t divide_up(size_t a, size_t b) {
    return (a + b - 1) / b;
}

/* Goes once through a thread's share of every stream. The streams advance together, a piece at a
 * time, so that reads overlap writes as they do in a kernel. */
static void pass(const stream *shares, const size_t *pieces, size_t count, size_t steps) {
    for (size_t step = 0; step < steps; step++) {
        for (size_t s = 0; s < count; s++) {
            size_t start = step * pieces[s];
            if (start >= shares[s].lines)
                continue;
            size_t left = shares[s].lines - start;
            touch(shares[s].data + start, left < pieces[s] ? left : pieces[s], shares[s].access);
        }
    }
}

/* Waits until every thread has arrived `round` times; false if the job was cancelled. */
static bool meet(job *work, size_t round) {
    if (work->threads == 1)
        return true;
    atomic_fetch_add(&work->arrivals, 1);
    for (size_t spins = 0; atomic_load(&work->arrivals) < round * work->threads; spins++) {
        if (spins < SPINS_BEFORE_YIELD)
            continue;
        if (atomic_load(&work->cancelled))
            return false;
        sched_yield();
    }
    return true;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* Makes one thread's passes and returns the seconds that they took. Threads meet after each, as
 * they must at the end of a call. One extra pass, untimed, warms a new thread's caches. */
static double make_passes(job *work, size_t index) {
    const size_t count = work->stream_count;
    stream shares[count];
    size_t pieces[count];
    size_t steps = 1;
    for (size_t s = 0; s < count; s++) {
        const stream *whole = &work->streams[s];
        size_t start = whole->lines * index / work->threads;
        size_t end = whole->lines * (index + 1) / work->threads;
        shares[s] = (stream){whole->data + start, end - start, whole->access};
        size_t needed = divide_up(end - start, work->piece_lines);
        steps = needed > steps ? needed : steps;
    }
    for (size_t s = 0; s < count; s++)
        pieces[s] = divide_up(shares[s].lines, steps);

    double start = 0;
    for (size_t done = 0; done <= work->passes; done++) {
        pass(shares, pieces, count, steps);
        if (!meet(work, done + 1))
            break;
        if (done == 0)
            start = now();
    }
    return now() - start;
}

static void *help(void *argument) {
    member *self = argument;
    make_passes(self->job, self->index);
    return NULL;
}

/* Linux may start a thread on its creator's core, and leave it there for longer than a timing. */
static void keep_off_this_core(pthread_attr_t *attributes) {
#if defined(__linux__)
    cpu_set_t cores;
    int core = sched_getcpu();
    if (core >= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) > 1) {
        CPU_CLR(core, &cores);
        pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
    }
#else
    (void)attributes;
#endif
}

/* The seconds that `passes` passes over the streams take, or -1 if a thread could not start. */
double floor_seconds(const stream *streams, size_t stream_count, size_t piece_lines, size_t threads,
                     size_t passes) {
    job work = {streams, stream_count, piece_lines, passes, threads, false, 0};
    member team[threads];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    keep_off_this_core(&attributes);
    size_t started = 1;
    for (; started < threads; started++) {
        team[started] = (member){.job = &work, .index = started};
        if (pthread_create(&team[started].thread, &attributes, help, &team[started]) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    atomic_store(&work.cancelled, started < threads);
    double seconds = started < threads ? -1 : make_passes(&work, 0);
    for (size_t i = 1; i < started; i++)
        pthread_join(team[i].thread, NULL);
    return seconds;
}
