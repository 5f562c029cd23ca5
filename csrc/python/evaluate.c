#include "python/evaluate.h"

#include "python/arrays.h"
#include "python/invoke.h"
#include "python/results.h"
#include "runtime/memory.h"

enum { WORK_BETWEEN_PAUSES = 16 << 20, WORK_OF_ANY_STEP = 4 << 10, FEW_EXTERNALS = 16 };

static PyArrayObject *external_array(const Program *program, const Cell *cell,
                                     PyArrayObject *const *feeds) {
    if (cell->origin == FED)
        return (PyArrayObject *)Py_NewRef(feeds[cell->feed]);
    const Form *form = &program->nodes[cell->node].operation->form;
    const Signature *signature = &form->binding->signature;
    PyObject *object = form->slots[cell->field].object;
    if (PyArray_CheckExact(object))
        return (PyArrayObject *)Py_NewRef(object);
    return array_from(object, subject_of(form, cell->field),
                      signature->spec->fields[cell->field].role);
}

/* Gives every cell its memory. */
static int acquire_memory(const Program *program, Schedule *schedule,
                          PyArrayObject *const *arrays) {
    for (Py_ssize_t index = 0; index < program->external_count; index++) {
        Placement *placement = &schedule->placements[program->externals[index]];
        placement->data = PyArray_BYTES(arrays[index]);
        placement->array = Py_NewRef(arrays[index]);
    }
    for (Buffer *buffer = schedule->buffers; buffer < schedule->buffers + schedule->buffer_count;
         buffer++)
        if (!buffer->data && !(buffer->data = buffer_acquire(buffer->bytes))) {
            PyErr_Format(PyExc_MemoryError, "no memory for an intermediate result of %zd bytes",
                         buffer->bytes);
            return -1;
        }
    for (Py_ssize_t cell = 0; cell < program->cell_count; cell++) {
        Placement *placement = &schedule->placements[cell];
        if (placement->buffer != NO_CELL) {
            placement->data = schedule->buffers[placement->buffer].data;
        } else if (program->cells[cell].returned && !placement->array) {
            Tensor tensor;
            tensor_from_placement(&tensor, placement);
            if (!(placement->array = result_new(program->state, &tensor, NULL)))
                return -1;
            placement->data = tensor.data;
        }
    }
    return 0;
}

static void release_memory(const Program *program, Schedule *schedule) {
    for (Buffer *buffer = schedule->buffers; buffer < schedule->buffers + schedule->buffer_count;
         buffer++)
        if (buffer->bytes >= CACHED_FROM_BYTES) {
            buffer_release(buffer->data);
            buffer->data = NULL;
        }
    for (Py_ssize_t cell = 0; cell < program->cell_count; cell++)
        Py_CLEAR(schedule->placements[cell].array);
}

static Span span_of(const Placement *placement) {
    return (Span){(uintptr_t)placement->data - placement->before,
                  (uintptr_t)placement->data + placement->after};
}

/* Lists the step's state in `claim`. False if what it writes may overlap another operand, which
 * only the full checks can settle. */
static bool claim_if_apart(const Node *node, const Step *step, const Placement *placements,
                           Claim *claim) {
    FOR_EACH_FIELD (field, step->exposed) {
        Span span = span_of(&placements[node->cells[field]]);
        FOR_EACH_FIELD (other, node->bound & ~BIT(field))
            if (spans_overlap(span, span_of(&placements[node->cells[other]])))
                return false;
        if (BIT(field) & node->operation->form.binding->signature.state)
            claim->spans[claim->count++] = span;
    }
    return true;
}

static int run_unplanned(const Node *node, const Schedule *schedule) {
    Call *call = check_node(node, schedule);
    if (!call)
        return -1;
    FOR_EACH_FIELD (field, node->operation->results)
        tensor_from_placement(&call->tensors[field], &schedule->placements[node->cells[field]]);
    int status = execute_call(call);
    call_free(call);
    return status;
}

static int run_step(const Node *node, const Step *step, const Schedule *schedule) {
    const Signature *signature = &node->operation->form.binding->signature;
    if (!signature->spec->run) {
        const Placement *placement = &schedule->placements[node->cells[__builtin_ctz(node->bound)]];
        if (signature->spec == &empty_spec && placement->after)
            memset(placement->data, 0, placement->after);
        return 0;
    }
    Claim claim;
    claim.count = 0;
    if (!step->plan || !claim_if_apart(node, step, schedule->placements, &claim))
        return run_unplanned(node, schedule);
    FOR_EACH_FIELD (field, node->bound)
        step->data[field] = schedule->placements[node->cells[field]].data;
    FOR_EACH_FIELD (field, step->exposed & signature->destination)
        step->data[__builtin_ctz(signature->results)] = step->data[field];
    return run_plan_claimed(signature->spec, step->plan, step->data, &claim);
}

/* Short steps keep the GIL, so a long run of them pauses for other threads as well as for Ctrl-C.
 */
static int run_steps(const Program *program, const Schedule *schedule) {
    double work = 0;
    for (Py_ssize_t index = 0; index < program->node_count; index++) {
        const Step *step = &schedule->steps[index];
        if (work >= WORK_BETWEEN_PAUSES) {
            work = 0;
            PyEval_RestoreThread(PyEval_SaveThread());
        }
        if ((!work || !step->plan || !step[-1].plan) && PyErr_CheckSignals() < 0)
            return -1;
        if (run_step(&program->nodes[index], step, schedule) < 0)
            return -1;
        work += WORK_OF_ANY_STEP + (step->plan ? step->plan->needs.work : 0);
    }
    return 0;
}

/* A result is copied unless this is the only reference to it: an input, a constant or a repeated
 * output must not come back as the same array. A destination is returned itself. */
static PyObject *take_output(const Program *program, const Schedule *schedule, Output output) {
    const Node *node = &program->nodes[output.node];
    PyObject *arrays[MAX_FIELDS] = {0};
    bool ok = true;
    FOR_EACH_FIELD (field, output.fields) {
        PyObject *array = schedule->placements[node->cells[field]].array;
        bool is_free =
            program->cells[node->cells[field]].origin == COMPUTED && Py_REFCNT(array) == 1;
        arrays[field] = !ok ? NULL
                        : !(BIT(field) & node->operation->results)
                            ? Py_NewRef(node->operation->form.slots[field].object)
                        : is_free ? Py_NewRef(array)
                                  : PyArray_NewCopy((PyArrayObject *)array, NPY_KEEPORDER);
        ok = arrays[field];
    }
    PyObject *packed = ok ? pack_results(arrays, output.fields) : NULL;
    FOR_EACH_FIELD (field, output.fields)
        Py_XDECREF(arrays[field]);
    return packed;
}

static PyObject *take_outputs(const Program *program, const Schedule *schedule) {
    if (program->output_count == 1)
        return take_output(program, schedule, program->outputs[0]);
    PyObject *outputs = PyTuple_New(program->output_count);
    for (Py_ssize_t index = 0; outputs && index < program->output_count; index++) {
        PyObject *output = take_output(program, schedule, program->outputs[index]);
        PyTuple_SET_ITEM(outputs, index, output);
        if (!output)
            Py_CLEAR(outputs);
    }
    return outputs;
}

static PyObject *evaluate_on(const Program *program, Schedule **schedule,
                             PyArrayObject *const *arrays) {
    if (!*schedule || !schedule_fits(*schedule, program, arrays)) {
        schedule_free(*schedule);
        if (!(*schedule = schedule_new(program, arrays)))
            return NULL;
    }
    PyObject *result = NULL;
    if (acquire_memory(program, *schedule, arrays) == 0 && run_steps(program, *schedule) == 0)
        result = take_outputs(program, *schedule);
    release_memory(program, *schedule);
    return result;
}

PyObject *evaluate(const Program *program, Schedule **schedule, PyArrayObject *const *feeds) {
    PyArrayObject *few[FEW_EXTERNALS] = {0};
    PyArrayObject **arrays = program->external_count <= FEW_EXTERNALS
                                 ? few
                                 : PyMem_New(PyArrayObject *, program->external_count);
    if (!arrays)
        return PyErr_NoMemory();
    Py_ssize_t count = 0;
    while (count < program->external_count &&
           (arrays[count] =
                external_array(program, &program->cells[program->externals[count]], feeds)))
        count++;
    PyObject *result =
        count == program->external_count ? evaluate_on(program, schedule, arrays) : NULL;
    while (count)
        Py_DECREF(arrays[--count]);
    if (arrays != few)
        PyMem_Free((void *)arrays);
    return result;
}

PyObject *evaluate_operation(Operation *operation) {
    PyObject *inputs = PyTuple_New(0), *outputs = inputs ? PyTuple_Pack(1, operation) : NULL,
             *result = NULL;
    Program program = {0};
    Schedule *schedule = NULL;
    if (outputs && program_build(&program, operation->form.binding->state, inputs, outputs) == 0)
        result = evaluate(&program, &schedule, (PyArrayObject *[1]){0});
    schedule_free(schedule);
    program_clear(&program);
    Py_XDECREF(outputs);
    Py_XDECREF(inputs);
    return result;
}
