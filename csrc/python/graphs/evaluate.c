#include "python/graphs/evaluate.h"

#include "graph/graph_run.h"
#include "python/arrays/arrays.h"
#include "python/arrays/results.h"
#include "python/calls/run.h"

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

static __attribute__((noinline)) int run_plan(const GraphPlan *plan, char *const *data) {
    GraphRun run;
    Error error;
    if (!graph_run_open(&run, plan, data, &error))
        return raise_error(&error);
    Progress progress = plan->work < RELEASE_GIL_FROM_WORK
                            ? graph_run(&run, WORK_BETWEEN_SIGNAL_CHECKS, false, &error)
                            : PAUSED;
    while (progress == PAUSED && PyErr_CheckSignals() == 0) {
        Py_BEGIN_ALLOW_THREADS
        progress = graph_run(&run, WORK_BETWEEN_SIGNAL_CHECKS, true, &error);
        Py_END_ALLOW_THREADS
    }
    graph_run_close(&run);
    return progress == FINISHED ? 0 : progress == FAILED ? raise_error(&error) : -1;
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

PyObject *evaluate(const Program *program, Held *held) {
    SavedPlan *saved = hold_inputs(program, held) == 0 ? find_plan(program, held) : NULL;
    bool ok = saved && hold_results(program, saved->plan, held) == 0 &&
              run_plan(saved->plan, held->data) == 0;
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
            result = evaluate(&program, &held);
        held_close(&held);
    }
    program_clear(&program);
    Py_XDECREF(outputs);
    Py_XDECREF(inputs);
    return result;
}
