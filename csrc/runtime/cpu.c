#include "runtime/cpu.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "runtime/system_files.h"

#ifdef __APPLE__
#include <sys/sysctl.h>

/* 0 if there is no such number. */
static int64_t system_number(const char *name) {
    int64_t number = 0;
    return sysctlbyname(name, &number, &(size_t){sizeof number}, NULL, 0) == 0 ? number : 0;
}
#endif

#ifdef __x86_64__
#include <cpuid.h>

/* Bits of XCR0: the registers that the operating system saves on a context switch. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

/* Bits of leaf 7, which older compilers have no names for. */
enum { ECX_AVX512_VNNI = 1 << 11, EAX_AVX_VNNI = 1 << 4, EAX_AVX512_BF16 = 1 << 5 };

typedef struct {
    unsigned eax, ebx, ecx, edx;
} Leaf;

static Leaf read_leaf(unsigned number, unsigned part) {
    Leaf leaf = {0};
    __get_cpuid_count(number, part, &leaf.eax, &leaf.ebx, &leaf.ecx, &leaf.edx);
    return leaf;
}

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

unsigned cpu_features(void) {
    if (!has_all(read_leaf(1, 0).ecx, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C))
        return 0;
    unsigned saved, unused;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
    Leaf first = read_leaf(7, 0), second = first.eax ? read_leaf(7, 1) : (Leaf){0};
    if (!has_all(saved, SAVES_YMM) || !has_all(first.ebx, bit_AVX2))
        return 0;
    unsigned features = CPU_AVX2 | (second.eax & EAX_AVX_VNNI ? CPU_AVX_VNNI : 0);
    if (!has_all(saved, SAVES_ZMM) ||
        !has_all(first.ebx, bit_BMI2 | bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL))
        return features;
    return features | CPU_AVX512 | (first.ecx & ECX_AVX512_VNNI ? CPU_AVX512_VNNI : 0) |
           (second.eax & EAX_AVX512_BF16 ? CPU_AVX512_BF16 : 0);
}

#elif defined(__APPLE__)

unsigned cpu_features(void) {
    return (system_number("hw.optional.arm.FEAT_DotProd") ? CPU_NEON_DOT : 0) |
           (system_number("hw.optional.arm.FEAT_BF16") ? CPU_NEON_BF16 : 0);
}

#else
#include <sys/auxv.h>

unsigned cpu_features(void) {
    enum { HAS_DOT = 1 << 20, HAS_BF16 = 1 << 14 }; /* HWCAP_ASIMDDP and HWCAP2_BF16 */
    return (getauxval(AT_HWCAP) & HAS_DOT ? CPU_NEON_DOT : 0) |
           (getauxval(AT_HWCAP2) & HAS_BF16 ? CPU_NEON_BF16 : 0);
}
#endif

enum { LEVELS = 3 };

#ifdef __APPLE__

static void read_cache_sizes(ptrdiff_t sizes[LEVELS]) {
    sizes[0] = system_number("hw.l1dcachesize");
    sizes[1] = system_number("hw.l2cachesize");
    sizes[2] = system_number("hw.l3cachesize");
}

#else

static void read_cache_sizes(ptrdiff_t sizes[LEVELS]) {
    for (int index = 0;; index++) {
        char directory[64], line[32];
        (void)snprintf(directory, sizeof directory, "/sys/devices/system/cpu/cpu0/cache/index%d",
                       index);
        read_line(directory, "level", line, sizeof line);
        long level = strtol(line, NULL, 10);
        if (level < 1 || level > LEVELS)
            return;
        read_line(directory, "type", line, sizeof line);
        if (line[0] == 'I') /* "Instruction" */
            continue;
        read_line(directory, "size", line, sizeof line); /* "48K" */
        sizes[level - 1] = strtol(line, NULL, 10) * 1024;
    }
}
#endif

Caches cpu_caches(void) {
    ptrdiff_t sizes[LEVELS] = {0};
    read_cache_sizes(sizes);
    ptrdiff_t last = sizes[2] ? sizes[2] : sizes[1];
    return (Caches){sizes[0] ? sizes[0] : 32 << 10, sizes[1] ? sizes[1] : 1 << 20,
                    last ? last : 32 << 20};
}
