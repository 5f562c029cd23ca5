#include "engine/targets.h"

#include <stdatomic.h>
#include <string.h>

#include "runtime/cpu.h"

extern const Kernels kernels_baseline, kernels_avx2, kernels_avx512, kernels_neon;

static _Atomic(const Kernels *) selected = &kernels_baseline;

int runnable_targets(const Kernels *targets[MAX_TARGETS]) {
    int count = 0;
    targets[count++] = &kernels_baseline;
#ifdef __x86_64__
    if (cpu_runs_avx2())
        targets[count++] = &kernels_avx2;
    if (cpu_runs_avx512())
        targets[count++] = &kernels_avx512;
#else
    targets[count++] = &kernels_neon; /* part of every AArch64 */
#endif
    return count;
}

bool select_target(const char *name) {
    const Kernels *targets[MAX_TARGETS];
    for (int index = runnable_targets(targets) - 1; index >= 0; index--)
        if (!name || strcmp(name, targets[index]->name) == 0) {
            atomic_store_explicit(&selected, targets[index], memory_order_relaxed);
            return true;
        }
    return false;
}

const Kernels *current_kernels(void) {
    return atomic_load_explicit(&selected, memory_order_relaxed);
}
