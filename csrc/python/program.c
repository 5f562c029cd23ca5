#include "python/program.h"

static Operation *operation_of(const State *state, PyObject *root) {
    return Py_IS_TYPE(root, state->value_type) ? port_of(root).operation : (Operation *)root;
}

static int visit(PyObject *found, PyObject *seen, Operation *operation) {
    int known = PySet_Contains(seen, (PyObject *)operation);
    if (known)
        return known;
    return PySet_Add(seen, (PyObject *)operation) < 0 ? -1
                                                      : PyList_Append(found, (PyObject *)operation);
}

static int by_serial(const void *a, const void *b) {
    uint64_t first = (*(Operation *const *)a)->serial, second = (*(Operation *const *)b)->serial;
    return (first > second) - (first < second);
}

/* A destination only gives its type, so what computes it is not needed; `empty` is kept as the
 * record of it. */
static int visit_operands(PyObject *found, PyObject *seen, const Form *form) {
    FOR_EACH_FIELD (field, form->values) {
        Operation *source = port_of(form->slots[field].object).operation;
        bool needed =
            BIT(field) & form->binding->signature.inputs || is_operation_of(source, &empty_spec);
        if (needed && visit(found, seen, source) < 0)
            return -1;
    }
    return 0;
}

PyObject *collect_operations(const State *state, PyObject *roots) {
    PyObject *seen = PySet_New(NULL), *found = seen ? PyList_New(0) : NULL;
    for (Py_ssize_t index = 0; found && index < PyTuple_GET_SIZE(roots); index++)
        if (visit(found, seen, operation_of(state, PyTuple_GET_ITEM(roots, index))) < 0)
            Py_CLEAR(found);
    for (Py_ssize_t index = 0; found && index < PyList_GET_SIZE(found); index++)
        if (visit_operands(found, seen, &((Operation *)PyList_GET_ITEM(found, index))->form) < 0)
            Py_CLEAR(found);
    Py_XDECREF(seen);
    if (found && PyList_GET_SIZE(found))
        qsort((void *)PySequence_Fast_ITEMS(found), PyList_GET_SIZE(found), sizeof(PyObject *),
              by_serial);
    return found;
}

static int32_t node_of(const Program *program, Operation *operation) {
    return (int32_t)PyLong_AsLong(PyDict_GetItem(program->places, (PyObject *)operation));
}

static Cell *cell_of(const Program *program, PyObject *value) {
    Port port = port_of(value);
    return &program->cells[program->nodes[node_of(program, port.operation)].cells[port.field]];
}

static FieldSet held_fields(const Form *form) {
    return form->given & form->binding->signature.operands & ~form->values & ~form->numbers;
}

static void connect_node(Program *program, int32_t index) {
    Node *node = &program->nodes[index];
    const Operation *operation = node->operation;
    const Form *form = &operation->form;
    FieldSet read = form->values & form->binding->signature.inputs;
    node->bound = read | held_fields(form) | operation->results;
    FOR_EACH_FIELD (field, read) {
        Cell *cell = cell_of(program, form->slots[field].object);
        cell->last_reader = index;
        node->cells[field] = (int32_t)(cell - program->cells);
    }
    FieldSet destination = node->bound & form->binding->signature.destination;
    FOR_EACH_FIELD (field, node->bound & ~read & ~(destination ? operation->results : 0)) {
        Cell cell = {BIT(field) & operation->results ? COMPUTED : HELD, index, field, index,
                     NO_CELL};
        if (is_operation_of(operation, &placeholder_spec))
            cell.origin = FED;
        if (is_operation_of(operation, &constant_spec))
            cell = (Cell){HELD, index, SOURCE_CONTENT, index};
        if (cell.origin != COMPUTED)
            program->externals[program->external_count++] = (int32_t)program->cell_count;
        node->cells[field] = (int32_t)program->cell_count;
        program->cells[program->cell_count++] = cell;
    }
    FOR_EACH_FIELD (field, destination ? operation->results : 0)
        node->cells[field] = node->cells[__builtin_ctz(destination)];
}

static int raise_about_placeholder(const Program *program, const Cell *cell, const char *format) {
    PyObject *name = operation_name(program->nodes[cell->node].operation);
    if (name)
        PyErr_Format(PyExc_ValueError, format, name);
    Py_XDECREF(name);
    return -1;
}

static int connect_inputs(Program *program, PyObject *inputs) {
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(inputs); index++) {
        Cell *cell = cell_of(program, PyTuple_GET_ITEM(inputs, index));
        if (cell->origin != FED)
            return raise_about_placeholder(program, cell,
                                           "Graph: inputs must be placeholders, and %R is not one");
        if (cell->feed != NO_CELL)
            return raise_about_placeholder(program, cell,
                                           "Graph: the placeholder %R is listed twice in inputs");
        cell->feed = (int32_t)index;
    }
    for (const Cell *cell = program->cells; cell < program->cells + program->cell_count; cell++)
        if (cell->origin == FED && cell->feed == NO_CELL)
            return raise_about_placeholder(
                program, cell,
                "the placeholder %R has no value; list it in a Graph's inputs and call that");
    return 0;
}

static void connect_output(Program *program, PyObject *root) {
    Operation *operation = operation_of(program->state, root);
    Output output = {node_of(program, operation), operation->results};
    const Node *node = &program->nodes[output.node];
    if ((PyObject *)operation != root)
        output.fields = BIT(port_of(root).field);
    FOR_EACH_FIELD (field, output.fields)
        program->cells[node->cells[field]].returned = true;
    FieldSet destination = node->bound & operation->form.binding->signature.destination;
    output.fields = destination ? destination : output.fields;
    program->outputs[program->output_count++] = output;
}

int program_build(Program *program, const State *state, PyObject *inputs, PyObject *outputs) {
    program->state = state;
    PyObject *roots = PySequence_Concat(inputs, outputs),
             *found = roots ? collect_operations(state, roots) : NULL;
    program->operations = found ? PyList_AsTuple(found) : NULL;
    Py_XDECREF(found);
    Py_XDECREF(roots);
    if (!program->operations || !(program->places = PyDict_New()))
        return -1;

    Py_ssize_t count = PyTuple_GET_SIZE(program->operations), cells = 0;
    program->nodes = PyMem_New(Node, count);
    for (Py_ssize_t index = 0; program->nodes && index < count; index++) {
        Operation *operation = (Operation *)PyTuple_GET_ITEM(program->operations, index);
        program->nodes[index].operation = operation;
        if (set_new_item(program->places, (PyObject *)operation, PyLong_FromSsize_t(index)) < 0)
            return -1;
        cells += __builtin_popcount(held_fields(&operation->form) | operation->results);
    }
    program->cells = cells < INT32_MAX ? PyMem_New(Cell, cells) : NULL;
    program->externals = PyMem_New(int32_t, cells);
    program->outputs = PyMem_New(Output, PyTuple_GET_SIZE(outputs));
    if (!program->nodes || !program->cells || !program->externals || !program->outputs) {
        PyErr_NoMemory();
        return -1;
    }
    program->node_count = count;
    for (int32_t index = 0; index < count; index++)
        connect_node(program, index);
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(outputs); index++)
        connect_output(program, PyTuple_GET_ITEM(outputs, index));
    int status = connect_inputs(program, inputs);
    Py_CLEAR(program->places);
    return status;
}

void program_clear(Program *program) {
    PyMem_Free(program->nodes);
    PyMem_Free(program->cells);
    PyMem_Free(program->externals);
    PyMem_Free(program->outputs);
    Py_XDECREF(program->operations);
    Py_XDECREF(program->places);
}
