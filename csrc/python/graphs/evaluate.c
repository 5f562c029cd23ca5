#include "python/graphs/evaluate.h"

#include <time.h>

#include "graph/graph_run.h"
#include "python/arrays/arrays.h"
#include "python/arrays/results.h"
#include "python/calls/run.h"
#include "python/support/helpers.h"

/* Some milliseconds. Getting the GIL back to look for Ctrl-C can take as long. */
#define WORK_BETWEEN_SIGNAL_CHECKS 5e8

/* A feed has been checked, so its subject is never shown. */
static HeldInput input_at(const Program *program, Py_ssize_t index) {
    return index < program->feed_count ? (HeldInput){NULL, {"Graph", "input"}, ROLE_INPUT}
                                       : program->held[index - program->feed_count];
}

static int hold_inputs(const Program *program, Held *held) {
    for (Py_ssize_t index = program->feed_count; index < program->graph->input_count; index++) {
        HeldInput input = program->held[index - program->feed_count];
        held->arrays[index] = PyArray_CheckExact(input.object)
                                  ? (PyArrayObject *)Py_NewRef(input.object)
                                  : array_from(input.object, input.subject, input.role);
        if (!held->arrays[index])
            return -1;
    }
    return 0;
}

/* No Python code runs between reading an array's layout and its address. */
static __attribute__((noinline)) SavedPlan *find_plan(const Program *program, Held *held) {
    Key key;
    key_open(&key);
    int status = 0;
    for (Py_ssize_t index = 0; status == 0 && index < program->graph->input_count; index++) {
        HeldInput input = input_at(program, index);
        held->data[index] = PyArray_BYTES(held->arrays[index]);
        if (!add_layout(&key, held->arrays[index], input.role != ROLE_INPUT))
            status = raise_no_layout(held->arrays[index], input.subject);
    }
    Error error;
    SavedPlan *saved = status == 0 ? saved_graph_plan(program->graph, &key, &error) : NULL;
    if (status == 0 && !saved)
        raise_error(&error);
    key_close(&key);
    return saved;
}

static int hold_results(const Program *program, const GraphPlan *plan, Held *held) {
    for (Py_ssize_t index = program->graph->input_count; index < held->count; index++)
        if (hold(held, index, result_new(program->state, plan->array_layouts[index])) < 0)
            return -1;
    return 0;
}

/* The message names the operation that failed, unless that is only numbered and the user cannot
 * know it by that. */
static int raise_failure(const GraphRun *run, const Error *error) {
    Operation *operation = run->next->node->source;
    bool is_unpredictable = error->kind == UNPREDICTABLE_ERROR;
    if (!is_unpredictable && (error->kind != VALUE_ERROR || !operation->arguments.name))
        return raise_error(error);
    PyObject *name = operation_name(operation);
    PyObject *type = is_unpredictable ? import_attribute("tensorops._errors", "UnpredictableError")
                                      : Py_NewRef(PyExc_ValueError);
    if (name && type)
        PyErr_Format(type, is_unpredictable ? "%s %R has no predictable result: %s" : "%s %R: %s",
                     error->owner ? error->owner : "Graph", name, error->message);
    Py_XDECREF(type);
    Py_XDECREF(name);
    return -1;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Runs a task at a time, and appends (operation, seconds) for each. */
static Progress run_timed(GraphRun *run, PyObject *times, Error *error) {
    for (const Task *end = run->plan->tasks + run->plan->task_count; run->next < end;) {
        PyObject *operation = run->next->node->source;
        Progress progress;
        double seconds = -seconds_now();
        Py_BEGIN_ALLOW_THREADS
        progress = graph_run(run, 1, true, error);
        seconds += seconds_now();
        Py_END_ALLOW_THREADS
        if (progress == FAILED)
            return FAILED;
        if (append_new(times, Py_BuildValue("Od", operation, seconds)) < 0 ||
            PyErr_CheckSignals() < 0)
            return PAUSED;
    }
    return FINISHED;
}

/* PAUSED if an exception has been raised. */
static Progress run_to_end(GraphRun *run, Error *error) {
    Progress progress = run->plan->work < RELEASE_GIL_FROM_WORK
                            ? graph_run(run, WORK_BETWEEN_SIGNAL_CHECKS, false, error)
                            : PAUSED;
    while (progress == PAUSED && PyErr_CheckSignals() == 0) {
        Py_BEGIN_ALLOW_THREADS
        progress = graph_run(run, WORK_BETWEEN_SIGNAL_CHECKS, true, error);
        Py_END_ALLOW_THREADS
    }
    return progress;
}

static __attribute__((noinline)) int run_plan(const GraphPlan *plan, char *const *data,
                                              PyObject *times) {
    GraphRun run;
    Error error;
    if (!graph_run_open(&run, plan, data, &error))
        return raise_error(&error);
    Progress progress = times ? run_timed(&run, times, &error) : run_to_end(&run, &error);
    graph_run_close(&run);
    return progress == FINISHED ? 0 : progress == FAILED ? raise_failure(&run, &error) : -1;
}

static PyObject *take_returned(const Returned *returned, const Held *held) {
    PyObject *array =
        returned->object ? returned->object : (PyObject *)held->arrays[returned->array];
    return returned->is_copied ? PyArray_NewCopy((PyArrayObject *)array, NPY_KEEPORDER)
                               : Py_NewRef(array);
}

/* None, an array, or a tuple of them, as the operation's run() gives. */
static PyObject *take_output(const Returned *returned, int count, const Held *held) {
    if (count <= 1)
        return count ? take_returned(returned, held) : Py_NewRef(Py_None);
    PyObject *arrays = PyTuple_New(count);
    for (int index = 0; arrays && index < count; index++)
        set_or_clear(&arrays, index, take_returned(&returned[index], held));
    return arrays;
}

static PyObject *take_outputs(const Program *program, const Held *held) {
    const Returned *returned = program->returned;
    if (program->output_count == 1)
        return take_output(returned, program->returned_counts[0], held);
    PyObject *outputs = PyTuple_New(program->output_count);
    for (Py_ssize_t index = 0; outputs && index < program->output_count; index++) {
        set_or_clear(&outputs, index, take_output(returned, program->returned_counts[index], held));
        returned += program->returned_counts[index];
    }
    return outputs;
}

PyObject *evaluate(const Program *program, Held *held, PyObject *times) {
    SavedPlan *saved = hold_inputs(program, held) == 0 ? find_plan(program, held) : NULL;
    bool ok = saved && hold_results(program, saved->plan, held) == 0 &&
              run_plan(saved->plan, held->data, times) == 0;
    saved_plan_release(saved);
    return ok ? take_outputs(program, held) : NULL;
}

PyObject *evaluate_operation(Operation *operation) {
    PyObject *inputs = PyTuple_New(0), *outputs = inputs ? PyTuple_Pack(1, operation) : NULL,
             *result = NULL;
    Program program = {0};
    if (outputs &&
        program_build(&program, operation->arguments.binding->state, inputs, outputs) == 0) {
        Held held;
        if (held_open(&held, program.graph->array_count) == 0)
            result = evaluate(&program, &held, NULL);
        held_close(&held);
    }
    program_clear(&program);
    Py_XDECREF(outputs);
    Py_XDECREF(inputs);
    return result;
}
