#include "engine/targets.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

/* Each with the CPU's features that it needs, and that its extensions do. */
static const struct {
    const char *name;
    int vector_bytes;
    unsigned needed, dot, bf16;
} KNOWN[] = {
    {"baseline", 16},
#ifdef __x86_64__
    {"avx2", 32, CPU_AVX2, CPU_AVX_VNNI},
    {"avx512", 64, CPU_AVX512, CPU_AVX512_VNNI, CPU_AVX512_BF16},
#else
    {"neon", 16, 0, CPU_NEON_DOT, CPU_NEON_BF16},
#endif
};

static Target plain[MAX_TARGETS], extended[MAX_TARGETS];
static int runnable_count;
static Caches caches;

static _Atomic(const Target *) selected;
static _Atomic ptrdiff_t last_cache;
_Atomic uint32_t target_changes;

static void ask_cpu(void) {
    unsigned features = cpu_features();
    for (int level = 0; level < (int)(sizeof KNOWN / sizeof *KNOWN); level++) {
        if (KNOWN[level].needed & ~features)
            break;
        extended[level] = plain[level] =
            (Target){KNOWN[level].name, level, KNOWN[level].vector_bytes};
        extended[level].extensions = (features & KNOWN[level].dot ? DOT_EXTENSION : 0) |
                                     (features & KNOWN[level].bf16 ? BF16_EXTENSION : 0);
        selected = &extended[runnable_count++];
    }
    caches = cpu_caches();
    last_cache = caches.last;
}

void targets_start(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, ask_cpu);
}

int runnable_targets(const Target *targets[MAX_TARGETS]) {
    for (int level = 0; level < runnable_count; level++)
        targets[level] = &extended[level];
    return runnable_count;
}

bool select_target(const char *name, bool with_extensions) {
    for (int level = 0; level < runnable_count; level++)
        if (strcmp(name, plain[level].name) == 0) {
            selected = with_extensions ? &extended[level] : &plain[level];
            target_changes++;
            return true;
        }
    return false;
}

const Target *current_target(void) {
    return selected;
}

Caches cache_sizes(void) {
    return (Caches){caches.first, caches.second, last_cache};
}

void assume_last_cache(ptrdiff_t bytes) {
    last_cache = bytes;
    target_changes++;
}
