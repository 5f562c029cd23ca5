#include "graph/graph_run.h"

bool graph_run_open(GraphRun *run, const GraphPlan *plan, char *const *arrays, Error *error) {
    size_t reserved = plan->value_bytes + plan->most_tensors * sizeof *run->data;
    if (!workspace_open(&run->workspace, reserved, &plan->needs, error))
        return false;
    run->plan = plan;
    run->arrays = arrays;
    run->next = plan->tasks;
    run->data = (char **)(run->workspace.memory + plan->value_bytes);
    return true;
}

void graph_run_close(GraphRun *run) {
    workspace_close(&run->workspace);
}

static void find_memory(const GraphRun *run, const Task *task) {
    for (const Address *at = task->addresses; at < task->addresses + task->address_count; at++) {
        const char *base = at->base == ABSOLUTE       ? NULL
                           : at->base == IN_WORKSPACE ? run->workspace.memory
                                                      : run->arrays[at->base];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        run->data[at->tensor] = (char *)((uintptr_t)base + at->offset);
    }
}

/* A plan for overlapping arrays needs more than the run's workspace has. */
static __attribute__((noinline)) bool run_alone(const CallPlan *plan, char **data, Error *error) {
    Workspace workspace;
    if (!workspace_open(&workspace, 0, &plan->needs, error))
        return false;
    bool ok = call_run(plan, data, &workspace, error);
    workspace_close(&workspace);
    return ok;
}

/* For a task that writes to the caller's arrays. */
static Progress run_exposed(GraphRun *run, const Task *task, bool may_wait, Error *error) {
    Lock lock;
    lock_for_state(&lock, task->plan, run->data);
    if (!lock_acquire(&lock, may_wait))
        return PAUSED;
    Arena arena = {0};
    const CallPlan *plan =
        plan_for_memory(task->plan, &task->node->request, run->data, &arena, error);
    bool ok = plan && (plan == task->plan ? call_run(plan, run->data, &run->workspace, error)
                                          : run_alone(plan, run->data, error));
    lock_release(&lock);
    arena_free(&arena);
    return ok ? FINISHED : FAILED;
}

Progress graph_run(GraphRun *run, double work, bool may_wait, Error *error) {
    for (const Task *end = run->plan->tasks + run->plan->task_count; run->next < end; run->next++) {
        const Task *task = run->next;
        if (work <= 0)
            return PAUSED;
        work -= task->plan->needs.work + WORK_OF_ANY_TASK;
        find_memory(run, task);
        if (run->plan->is_strict && !call_audit(task->plan, &task->node->request, run->data, error))
            return FAILED;
        Progress progress = task->plan->exposed ? run_exposed(run, task, may_wait, error)
                            : call_run(task->plan, run->data, &run->workspace, error) ? FINISHED
                                                                                      : FAILED;
        if (progress != FINISHED)
            return progress;
    }
    return FINISHED;
}
