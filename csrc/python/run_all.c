#include "python/run_all.h"

#include "python/arrays.h"
#include "python/invoke.h"
#include "python/operation.h"

typedef struct {
    Form form;
    Slot slots[MAX_FIELDS];
    Invocation invocation;
    double work;
} Run;

typedef struct {
    const State *state;
    PyObject *operations, *name, *arrays; /* `arrays` has the operand `name` of each operation */
    PyObject *shared;                     /* a list of (name, operand) for them all */
    Run *runs;
    Needs needs;      /* the greatest of any step */
    Py_ssize_t begun; /* the runs that must be cleared */
} Batch;

static int replace_operand(Form *form, PyObject *name, PyObject *operand) {
    const Binding *binding = form->binding;
    int field = find_name(binding->field_names, binding->signature.field_count, name);
    if (field >= 0 && BIT(field) & binding->signature.inputs)
        return form_set(form, field, operand, 0);
    PyErr_Format(PyExc_TypeError, "%s has no input %R", spec_of(binding)->op_type, name);
    return -1;
}

/* Leaves only arrays and numbers in the form, so that no later pass runs a user's code. */
static int convert(Batch *batch, Py_ssize_t index) {
    PyObject *operation = PyTuple_GET_ITEM(batch->operations, index);
    if (!PyObject_TypeCheck(operation, batch->state->operation_type) ||
        !((Operation *)operation)->form.binding->signature.state)
        return raise_wrong_kind((Subject){"run_all", "each operation"}, "a step", operation);
    Form *form = &batch->runs[index].form;
    form_copy(form, batch->runs[index].slots, &((Operation *)operation)->form);
    batch->runs[index].invocation = (Invocation){0};
    batch->begun++;
    if (replace_operand(form, batch->name, PyTuple_GET_ITEM(batch->arrays, index)) < 0)
        return -1;
    for (Py_ssize_t item = 0; item < PyList_GET_SIZE(batch->shared); item++) {
        PyObject *pair = PyList_GET_ITEM(batch->shared, item);
        if (replace_operand(form, PyTuple_GET_ITEM(pair, 0), PyTuple_GET_ITEM(pair, 1)) < 0)
            return -1;
    }
    FOR_EACH_FIELD (field, form->given & form->binding->signature.operands & ~form->numbers) {
        PyObject *operand = form->slots[field].object;
        if (form->values & BIT(field))
            return raise_wrong_kind(subject_of(form, field), "an array", operand);
        if (!PyArray_Check(operand) && form_set(form, field, operand, 0) < 0)
            return -1;
    }
    return 0;
}

/* Does all that can fail. */
static int prepare(Batch *batch, Py_ssize_t index) {
    Run *run = &batch->runs[index];
    Needs needs;
    if (invocation_begin(&run->invocation, &run->form) < 0 ||
        check_call(run->invocation.call, &run->form) < 0)
        return -1;
    if (!call_prepare(run->invocation.call, &needs))
        return raise_call_error(run->invocation.call);
    run->work = needs.work;
    batch->needs.work = Py_MAX(batch->needs.work, needs.work);
    batch->needs.thread_bytes = Py_MAX(batch->needs.thread_bytes, needs.thread_bytes);
    return 0;
}

static int run_prepared(Batch *batch) {
    Team team;
    if (open_team(&team, &batch->needs) < 0)
        return -1;
    for (Run *run = batch->runs; run < batch->runs + batch->begun; run++)
        run_call_claimed(run->invocation.call, run->work, &team);
    team_close(&team);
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

static PyObject *run_all(PyObject *module, PyObject *args) {
    Batch batch = {PyModule_GetState(module)};
    PyObject *arrays, *shared;
    if (!PyArg_ParseTuple(args, "O!UOO!:run_all", &PyTuple_Type, &batch.operations, &batch.name,
                          &arrays, &PyDict_Type, &shared))
        return NULL;
    Py_ssize_t count = PyTuple_GET_SIZE(batch.operations);
    bool ok = (batch.arrays = PySequence_Tuple(arrays)) && (batch.shared = PyDict_Items(shared));
    if (ok && PyTuple_GET_SIZE(batch.arrays) != count)
        ok = PyErr_Format(PyExc_ValueError, "run_all: got %zd arrays for %zd operations",
                          PyTuple_GET_SIZE(batch.arrays), count);
    if (ok && !(batch.runs = PyMem_New(Run, count)))
        ok = PyErr_NoMemory();
    /* A fork waits for this call, so no finalizer may run in it. */
    int collects = PyGC_Disable();
    ok = ok && for_each(&batch, convert) == 0 && for_each(&batch, prepare) == 0;
    if (collects)
        PyGC_Enable();
    ok = ok && run_prepared(&batch) == 0;
    while (batch.begun--) {
        invocation_end(&batch.runs[batch.begun].invocation);
        form_clear(&batch.runs[batch.begun].form);
    }
    PyMem_Free(batch.runs);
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
