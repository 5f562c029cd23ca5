#include "python/calls/run.h"

#include "engine/saved_calls.h"
#include "python/arrays/arrays.h"
#include "python/arrays/results.h"
#include "python/support/helpers.h"

/* No Python code runs between reading an array's layout and its address. */
static inline int find_plan(Run *run, const Arguments *arguments) {
    const Request *request = &arguments->request;
    Key key;
    Error error;
    int status = 0;
    FieldSet exposed = exposed_fields(request);
    key_open(&key);
    FOR_EACH_TENSOR (index, request, array_fields(request)) {
        PyArrayObject *array = run->held.arrays[index];
        run->held.data[index] = PyArray_BYTES(array);
        if (status == 0 && !add_layout(&key, array, is_among(index, exposed)))
            status = raise_no_layout(array, subject_of(arguments, index));
    }
    if (status == 0 && !(run->saved = saved_call_plan(request, &key, &error)))
        raise_error(&error);
    key_close(&key);
    if (!run->saved)
        return -1;
    run->plan = run->saved->plan;
    if (run->plan->exposed &&
        !(run->plan = plan_for_memory(run->plan, request, run->held.data, &run->arena, &error)))
        return raise_error(&error);
    return 0;
}

int run_prepare(Run *run, const Arguments *arguments) {
    const Request *request = &arguments->request;
    run->saved = NULL;
    run->arena = (Arena){0};
    if (hold_operands(&run->held, arguments) < 0 || find_plan(run, arguments) < 0)
        return -1;
    const CallPlan *plan = run->plan;
    FOR_EACH_FIELD (field, request->numbers)
        run->held.data[field] = (char *)&request->attributes[field];
    FOR_EACH_FIELD (field, new_results(request))
        if (hold(&run->held, field,
                 plan->is_view ? view_new(run->held.arrays[first_field(plan->inputs)],
                                          plan->layouts[field], plan->view_offset)
                               : result_new(arguments->binding->state, plan->layouts[field])) < 0)
            return -1;
    return 0;
}

int run_execute(Run *run, const Workspace *workspace) {
    Lock lock;
    Error error;
    lock_for_state(&lock, run->plan, run->held.data);
    PyThreadState *thread = NULL;
    if (run->plan->needs.work >= RELEASE_GIL_FROM_WORK || !lock_acquire(&lock, false)) {
        thread = PyEval_SaveThread();
        lock_acquire(&lock, true);
    }
    bool ok = call_run(run->plan, run->held.data, workspace, &error);
    lock_release(&lock); /* first, since a daemon thread may never get the GIL back */
    if (thread)
        PyEval_RestoreThread(thread);
    return ok ? 0 : raise_error(&error);
}

void run_end(Run *run) {
    saved_plan_release(run->saved);
    if (run->arena.newest)
        arena_free(&run->arena);
    held_close(&run->held);
}

static int execute_alone(Run *run) {
    Workspace workspace;
    Error error;
    if (!workspace_open(&workspace, 0, &run->plan->needs, &error))
        return raise_error(&error);
    int status = run_execute(run, &workspace);
    workspace_close(&workspace);
    return status;
}

/* Flattened, since a small call is mostly the way through these. */
__attribute__((flatten)) PyObject *run_arguments(const Arguments *arguments) {
    Run run;
    PyObject *result = NULL;
    if (run_prepare(&run, arguments) == 0 && execute_alone(&run) == 0) {
        FieldSet destination = run.plan->exposed & run.plan->signature->destination;
        result = destination
                     ? Py_NewRef(arguments->objects[first_field(destination)])
                     : pack_results((PyObject **)run.held.arrays, run.plan->signature->results);
    }
    run_end(&run);
    return result;
}
