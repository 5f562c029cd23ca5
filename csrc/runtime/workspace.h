/* All the memory that a run needs besides its operands and results. Opening it is the last thing
 * that can fail for lack of memory, and comes before the first write. */
#pragma once

#include <stdalign.h>

#include "base/counts.h"
#include "base/error.h"
#include "runtime/memory.h"
#include "runtime/team.h"

typedef struct {
    char *memory;
    char *scratch;                               /* after the reserved bytes */
    int threads;                                 /* that the scratch is enough for */
    alignas(SCRATCH_ALIGNMENT) char local[3072]; /* spares small calls an allocation */
} Workspace;

/* `reserved` bytes, then scratch for any team whose needs are within `needs`. */
static inline bool workspace_open(Workspace *workspace, size_t reserved, const Needs *needs,
                                  Error *error) {
    workspace->threads = thread_count();
    size_t bytes = reserved = round_up(reserved, SCRATCH_ALIGNMENT);
    if (needs->thread_bytes || needs->shared_bytes)
        bytes += team_bytes(needs, workspace->threads);
    workspace->memory = bytes <= sizeof workspace->local ? workspace->local : buffer_acquire(bytes);
    if (!workspace->memory)
        return error_set(error, NULL, MEMORY_ERROR,
                         "no memory for %zu bytes of intermediate results, copies and scratch",
                         bytes);
    workspace->scratch = workspace->memory + reserved;
    return true;
}

static inline void workspace_close(Workspace *workspace) {
    if (workspace->memory != workspace->local)
        buffer_release(workspace->memory);
}
