/* How much of this machine is ours. */
#pragma once

/* The CPUs that the affinity mask and the cgroup quota leave to this process. */
int cpu_count(void);

/* The cgroup quota in CPUs, rounded up, or 0 for none. `root` is put before each path. */
int cgroup_cpu_limit(const char *root);
