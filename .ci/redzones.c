/* Shows AddressSanitizer where scratch memory ends, which rounding and the workspace would hide.
 * Linked with --wrap=team_open. */
#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/team.h"

void __real_team_open(Team *team, const Needs *needs, int threads, char *memory);

/* Filled with NaN, so that a result that depends on what it held is wrong. */
static void hand_out(char *memory, size_t bytes) {
    __asan_unpoison_memory_region(memory, bytes);
    memset(memory, 0xff, bytes);
}

/* A team gets memory of its own, which lasts until the thread's next team that needs any. */
void __wrap_team_open(Team *team, const Needs *needs, int threads, char *memory) {
    static _Thread_local char *own;
    size_t bytes = team_bytes(needs, threads);
    if (bytes) {
        free(own);
        own = aligned_alloc(SCRATCH_ALIGNMENT, bytes);
    }
    __real_team_open(team, needs, threads, bytes && own ? own : memory);
    if (!bytes || !own)
        return;
    __asan_poison_memory_region(own, bytes);
    hand_out(team->shared, needs->shared_bytes);
    for (int seat = 0; seat < team->threads; seat++)
        hand_out(team->scratch + seat * team->thread_bytes, needs->thread_bytes);
}
