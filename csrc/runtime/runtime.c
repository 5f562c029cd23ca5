#include "runtime/runtime.h"

#include <pthread.h>
#include <stdlib.h>

#include "runtime/locks.h"
#include "runtime/memory.h"
#include "runtime/pool.h"
#include "runtime/quota.h"
#include "runtime/team.h"

/* 0 unless the variable starts with a positive number; OpenMP's may be a list, such as "4,2". */
static long count_from(const char *variable) {
    const char *text = getenv(variable);
    long count = text ? strtol(text, NULL, 10) : 0;
    return count > 0 ? count : 0;
}

static int default_thread_count(void) {
    long count = count_from("TENSOROPS_NUM_THREADS");
    if (!count)
        count = count_from("OMP_NUM_THREADS");
    if (!count)
        count = cpu_count();
    return count < MAX_THREADS ? (int)count : MAX_THREADS;
}

static void restart_in_child(void) {
    cache_unlock();
    locks_reset_after_fork();
    pool_reset_after_fork();
}

static bool started;

static void start(void) {
    set_thread_count(default_thread_count());
    started = pthread_atfork(cache_lock, cache_unlock, restart_in_child) == 0;
}

bool runtime_start(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start);
    return started;
}
