/* Shows AddressSanitizer where scratch memory ends, which rounding and the cache would hide.
 * Linked with --wrap=team_open,--wrap=team_close. */
#include <sanitizer/asan_interface.h>
#include <string.h>

#include "runtime/memory.h"
#include "runtime/team.h"

bool __real_team_open(Team *team, const Needs *needs);
void __real_team_close(Team *team);

static size_t room_of(const Team *team) {
    return team->shared == team->local ? sizeof team->local : buffer_capacity(team->shared);
}

/* Filled with NaN, so that a result that depends on what it held is wrong. */
static void hand_out(char *memory, size_t bytes) {
    __asan_unpoison_memory_region(memory, bytes);
    memset(memory, 0xff, bytes);
}

bool __wrap_team_open(Team *team, const Needs *needs) {
    if (!__real_team_open(team, needs))
        return false;
    __asan_poison_memory_region(team->shared, room_of(team));
    hand_out(team->shared, needs->shared_bytes);
    for (int seat = 0; seat < team->threads; seat++)
        hand_out(team->scratch + seat * team->thread_bytes, needs->thread_bytes);
    return true;
}

void __wrap_team_close(Team *team) {
    __asan_unpoison_memory_region(team->shared, room_of(team));
    __real_team_close(team);
}
