/* The CPUs that this process may use. They are the calling thread's, unless an OpenMP runtime has
 * pinned that thread, as importing PyTorch does under OMP_PROC_BIND. */
#pragma once

#include <pthread.h>

int affinity_count(void);

/* Lets a new thread, which starts with its creator's CPUs, run on all of them. */
void affinity_widen(pthread_t thread);
