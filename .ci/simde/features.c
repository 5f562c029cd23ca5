/* Linked with --wrap=cpu_features: a CPU with AVX2 seems to have AVX-512, and no extensions. */
#include "runtime/cpu.h"

unsigned __real_cpu_features(void);

unsigned __wrap_cpu_features(void) {
    return __real_cpu_features() & CPU_AVX2 ? CPU_AVX2 | CPU_AVX512 : 0;
}
