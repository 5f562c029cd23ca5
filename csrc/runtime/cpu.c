#include "runtime/cpu.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/affinity.h"

#ifdef __x86_64__
#include <cpuid.h>

/* Bits of XCR0: the registers that the operating system saves on a context switch. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

static bool x86_runs(unsigned leaf7_features, unsigned saved_registers) {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    __get_cpuid(1, &eax, &ebx, &ecx, &edx);
    if (!has_all(ecx, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C))
        return false;
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return has_all(eax, saved_registers) && __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) &&
           has_all(ebx, leaf7_features);
}

bool cpu_runs_avx2(void) {
    return x86_runs(bit_AVX2, SAVES_YMM);
}

bool cpu_runs_avx512(void) {
    return x86_runs(bit_AVX2 | bit_BMI2 | bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL,
                    SAVES_ZMM);
}
#endif

/* Reads a file's first line; a missing file reads as empty. */
static void read_line(const char *directory, const char *name, char *line, int capacity) {
    char path[2 * PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "re");
    if (!file || !fgets(line, capacity, file))
        line[0] = '\0';
    if (file)
        (void)fclose(file);
}

/* "max" (v2) and -1 (v1) mean no quota. */
static int quota_in(const char *directory, bool unified) {
    char line[64], *rest;
    read_line(directory, unified ? "cpu.max" : "cpu.cfs_quota_us", line, sizeof line);
    long long quota = strtoll(line, &rest, 10);
    if (!unified) {
        read_line(directory, "cpu.cfs_period_us", line, sizeof line);
        rest = line;
    }
    long long period = strtoll(rest, NULL, 10);
    if (quota <= 0 || period <= 0 || quota / period >= INT_MAX)
        return 0;
    return (int)((quota - 1) / period + 1);
}

static int tighter(int limit, int other) {
    return other && (!limit || other < limit) ? other : limit;
}

/* A group is also bound by each of its parents. */
static int quota_along(const char *root, char *group, bool unified) {
    int limit = 0;
    for (char *end = strchr(group, '\n'); end; end = strrchr(group, '/')) {
        char directory[PATH_MAX];
        *end = '\0';
        int length = snprintf(directory, sizeof directory, "%s/sys/fs/cgroup%s%s", root,
                              unified ? "" : "/cpu", group);
        if (length < (int)sizeof directory)
            limit = tighter(limit, quota_in(directory, unified));
    }
    return limit;
}

int cgroup_cpu_limit(const char *root) {
    char line[PATH_MAX];
    (void)snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    if (!file)
        return 0;
    int limit = 0;
    /* Lines are "id:controllers:path"; the unified hierarchy (v2) lists no controllers. */
    while (fgets(line, sizeof line, file)) {
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        bool unified = !*controllers, has_cpu = false;
        while (controllers)
            has_cpu |= strcmp(strsep(&controllers, ","), "cpu") == 0;
        if (unified || has_cpu)
            limit = tighter(limit, quota_along(root, group, unified));
    }
    (void)fclose(file);
    return limit;
}

int cpu_count(void) {
    int count = affinity_count();
    return tighter(count > 0 ? count : 1, cgroup_cpu_limit(""));
}
