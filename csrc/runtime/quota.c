#include "runtime/quota.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/affinity.h"
#include "runtime/system_files.h"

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
