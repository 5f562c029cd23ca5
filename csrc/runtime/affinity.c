#include "runtime/affinity.h"

#include <unistd.h>

#ifdef __linux__
#include <dlfcn.h>
#include <link.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RUNTIMES = 8 }; /* wheels bring their own copies */

typedef struct {
    int count;
    const char *paths[MAX_RUNTIMES];
} Runtimes;

static int note_runtime(struct dl_phdr_info *library, size_t size, void *context) {
    (void)size;
    Runtimes *runtimes = context;
    const char *path = library->dlpi_name;
    if (strstr(path, "/libgomp") || strstr(path, "/libomp") || strstr(path, "/libiomp"))
        runtimes->paths[runtimes->count++] = path;
    return runtimes->count == MAX_RUNTIMES;
}

/* A runtime makes its places from the CPUs that the thread had before it was pinned. */
static void add_places(void *runtime, cpu_set_t *cpus) {
    int (*count_places)(void) = dlsym(runtime, "omp_get_num_places");
    int (*count_cpus)(int) = dlsym(runtime, "omp_get_place_num_procs");
    void (*list_cpus)(int, int *) = dlsym(runtime, "omp_get_place_proc_ids");
    for (int place = count_places && count_cpus && list_cpus ? count_places() : 0; place--;) {
        int count = count_cpus(place), *numbers = malloc(count * sizeof *numbers);
        if (numbers)
            list_cpus(place, numbers);
        for (int index = 0; numbers && index < count; index++)
            CPU_SET(numbers[index], cpus);
        free(numbers);
    }
}

static bool allowed_cpus(cpu_set_t *cpus) {
    if (sched_getaffinity(0, sizeof *cpus, cpus) != 0)
        return false;
    Runtimes runtimes = {0};
    if (getenv("OMP_PROC_BIND") || getenv("OMP_PLACES") || getenv("GOMP_CPU_AFFINITY") ||
        getenv("KMP_AFFINITY"))
        dl_iterate_phdr(note_runtime, &runtimes);
    for (int index = 0; index < runtimes.count; index++) {
        void *runtime = dlopen(runtimes.paths[index], RTLD_LAZY | RTLD_NOLOAD);
        if (runtime) {
            add_places(runtime, cpus);
            dlclose(runtime);
        }
    }
    return true;
}

int affinity_count(void) {
    cpu_set_t cpus;
    return allowed_cpus(&cpus) ? CPU_COUNT(&cpus) : (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void affinity_widen(pthread_t thread) {
    cpu_set_t cpus;
    if (allowed_cpus(&cpus))
        pthread_setaffinity_np(thread, sizeof cpus, &cpus);
}

#else

int affinity_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void affinity_widen(pthread_t thread) {
    (void)thread;
}

#endif
