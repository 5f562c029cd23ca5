/* What this machine can run, and how much of it is ours. */
#pragma once

#include <stdbool.h>

/* Whether both the CPU and the operating system support the target's instructions. */
bool cpu_runs_avx2(void);
bool cpu_runs_avx512(void);

/* The CPUs that the affinity mask and the cgroup quota leave to this process. */
int cpu_count(void);

/* The cgroup quota in CPUs, rounded up, or 0 for none. `root` is put before each path. */
int cgroup_cpu_limit(const char *root);
