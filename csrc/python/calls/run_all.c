#include "python/calls/run_all.h"

#include "python/arguments/built.h"
#include "python/calls/run.h"

typedef struct {
    Arguments arguments;
    Run run;
} Step;

typedef struct {
    const State *state;
    PyObject *operations, *name, *arrays; /* `arrays` has the operand `name` of each operation */
    PyObject *shared;                     /* a list of (name, operand) for them all */
    Step *steps;
    Arena storage;
    Py_ssize_t converted, prepared; /* the steps that must be cleared, and ended */
    Needs needs;
} Batch;

static int replace_input(Arguments *arguments, PyObject *name, PyObject *operand) {
    const Binding *binding = arguments->binding;
    int field = find_name(binding->field_names, binding->signature.field_count, name);
    if (field >= 0 && BIT(field) & binding->signature.inputs)
        return set_field(arguments, field, operand, 0);
    PyErr_Format(PyExc_TypeError, "%s has no input %R", spec_of(binding)->op_type, name);
    return -1;
}

/* Leaves only arrays and numbers in the arguments, so that no later pass runs a user's code. */
static int convert(Batch *batch, Py_ssize_t index) {
    PyObject *operation = PyTuple_GET_ITEM(batch->operations, index);
    const Arguments *stated = &((Operation *)operation)->arguments;
    if (!PyObject_TypeCheck(operation, batch->state->operation_type) ||
        !stated->binding->signature.state)
        return raise_wrong_kind((Subject){"run_all", "each operation"}, "a step", operation);
    void *storage = arena_take(&batch->storage, storage_bytes(stated->binding));
    if (!storage) {
        PyErr_NoMemory();
        return -1;
    }
    Arguments *arguments = &batch->steps[batch->converted++].arguments;
    arguments_copy(arguments, storage, stated);
    if (replace_input(arguments, batch->name, PyTuple_GET_ITEM(batch->arrays, index)) < 0)
        return -1;
    for (Py_ssize_t item = 0; item < PyList_GET_SIZE(batch->shared); item++) {
        PyObject *pair = PyList_GET_ITEM(batch->shared, item);
        if (replace_input(arguments, PyTuple_GET_ITEM(pair, 0), PyTuple_GET_ITEM(pair, 1)) < 0)
            return -1;
    }
    FOR_EACH_FIELD (field, array_fields(&arguments->request)) {
        PyObject *operand = arguments->objects[field];
        if (arguments->values & BIT(field))
            return raise_wrong_kind(subject_of(arguments, field), "an array", operand);
        if (!PyArray_Check(operand) && set_field(arguments, field, operand, 0) < 0)
            return -1;
    }
    return 0;
}

static int prepare(Batch *batch, Py_ssize_t index) {
    Step *step = &batch->steps[index];
    batch->prepared++;
    if (run_prepare(&step->run, &step->arguments) < 0)
        return -1;
    needs_include(&batch->needs, &step->run.plan->needs);
    return 0;
}

/* An error is told the index of its operation. */
static int for_each(Batch *batch, int (*pass)(Batch *, Py_ssize_t)) {
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(batch->operations); index++) {
        if (pass(batch, index) == 0)
            continue;
        PyObject *type, *error, *traceback;
        PyErr_Fetch(&type, &error, &traceback);
        PyErr_NormalizeException(&type, &error, &traceback);
        PyObject *number = PyLong_FromSsize_t(index);
        if (!number || PyObject_SetAttrString(error, "index", number) < 0)
            PyErr_Clear();
        Py_XDECREF(number);
        PyErr_Restore(type, error, traceback);
        return -1;
    }
    return 0;
}

/* Once the workspace is open, nothing can fail: a step refuses no value. */
static int execute_all(Batch *batch) {
    Workspace workspace;
    Error error;
    if (!workspace_open(&workspace, 0, &batch->needs, &error))
        return raise_error(&error);
    int status = 0;
    for (Py_ssize_t index = 0; status == 0 && index < batch->prepared; index++)
        status = run_execute(&batch->steps[index].run, &workspace);
    workspace_close(&workspace);
    return status;
}

static int run_batch(Batch *batch) {
    Py_ssize_t count = PyTuple_GET_SIZE(batch->operations);
    if (PyTuple_GET_SIZE(batch->arrays) != count) {
        PyErr_Format(PyExc_ValueError, "run_all: got %zd arrays for %zd operations",
                     PyTuple_GET_SIZE(batch->arrays), count);
        return -1;
    }
    if (!(batch->steps = PyMem_New(Step, count))) {
        PyErr_NoMemory();
        return -1;
    }
    /* A fork waits for this call, so no finalizer may run in it. */
    int collects = PyGC_Disable();
    bool ok = for_each(batch, convert) == 0 && for_each(batch, prepare) == 0;
    if (collects)
        PyGC_Enable();
    return ok ? execute_all(batch) : -1;
}

static PyObject *run_all(PyObject *module, PyObject *args) {
    Batch batch = {PyModule_GetState(module)};
    PyObject *arrays, *shared;
    if (!PyArg_ParseTuple(args, "O!UOO!:run_all", &PyTuple_Type, &batch.operations, &batch.name,
                          &arrays, &PyDict_Type, &shared))
        return NULL;
    bool ok = (batch.arrays = PySequence_Tuple(arrays)) && (batch.shared = PyDict_Items(shared)) &&
              run_batch(&batch) == 0;
    while (batch.prepared)
        run_end(&batch.steps[--batch.prepared].run);
    while (batch.converted)
        arguments_clear(&batch.steps[--batch.converted].arguments);
    arena_free(&batch.storage);
    PyMem_Free(batch.steps);
    Py_XDECREF(batch.arrays);
    Py_XDECREF(batch.shared);
    return ok ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef run_all_functions[] = {
    {"run_all", run_all, METH_VARARGS,
     "run_all($module, operations, name, arrays, shared, /)\n--\n\n"
     "Check all the steps, then run them: each with its own of arrays as its input `name`, and\n"
     "with the inputs in the dict `shared`."},
    {0},
};
