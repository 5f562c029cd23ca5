#include "python/graphs/program.h"

#include "families/sources/sources.h"
#include "graph/passes.h"
#include "python/arrays/arrays.h"
#include "python/graphs/ancestors.h"

typedef struct {
    Program *program;
    PyObject *places;               /* a dict from an operation to its place */
    int32_t (*results)[MAX_FIELDS]; /* by place and field: the graph's value */
    Returned *next_returned;
} Lowering;

static int32_t *results_of(const Lowering *lowering, Operation *operation) {
    return lowering
        ->results[PyLong_AsSsize_t(PyDict_GetItem(lowering->places, (PyObject *)operation))];
}

static int32_t *graph_value(const Lowering *lowering, PyObject *value) {
    return &results_of(lowering, operation_of(value))[((Port *)value)->tensor];
}

static int raise_about_placeholder(const Operation *operation, const char *format) {
    PyObject *name = operation_name(operation);
    if (name)
        PyErr_Format(PyExc_ValueError, format, name);
    Py_XDECREF(name);
    return -1;
}

static int add_feed(Lowering *lowering, PyObject *input) {
    int32_t *value = graph_value(lowering, input);
    if (!is_operation_of(operation_of(input), &placeholder_spec))
        return raise_about_placeholder(operation_of(input),
                                       "Graph: inputs must be placeholders, and %R is not one");
    if (*value != NO_VALUE)
        return raise_about_placeholder(operation_of(input),
                                       "Graph: the placeholder %R is listed twice in inputs");
    *value = graph_add_input(lowering->program->graph);
    lowering->program->feed_count++;
    return 0;
}

static int add_constant(const Lowering *lowering, const Arguments *arguments, int32_t *results) {
    Tensor tensor;
    if (tensor_from_array(&tensor, (PyArrayObject *)arguments->objects[SOURCE_CONTENT],
                          subject_of(arguments, SOURCE_CONTENT)) < 0)
        return -1;
    results[SOURCE_RESULT] = graph_add_constant(lowering->program->graph, &tensor);
    return results[SOURCE_RESULT] == NO_VALUE ? (PyErr_NoMemory(), -1) : 0;
}

static int32_t add_held(Program *program, const Arguments *arguments, int tensor) {
    program->held[program->graph->input_count - program->feed_count] =
        (HeldInput){operand_at(arguments, tensor), subject_of(arguments, tensor),
                    declaration_of(arguments->request.signature, tensor)->role};
    return graph_add_input(program->graph);
}

static int add_node(const Lowering *lowering, Operation *operation, int32_t *results) {
    const Arguments *arguments = &operation->arguments;
    const Request *request = &arguments->request;
    Node *node = graph_add_node(lowering->program->graph, request, operation);
    if (!node) {
        PyErr_NoMemory();
        return -1;
    }
    FOR_EACH_TENSOR (tensor, request, array_fields(request)) {
        PyObject *operand = operand_at(arguments, tensor);
        node->values[tensor] = is_value(lowering->program->state, operand)
                                   ? *graph_value(lowering, operand)
                                   : add_held(lowering->program, arguments, tensor);
    }
    FOR_EACH_FIELD (field, request->signature->results)
        results[field] =
            node->values[new_results(request) ? field
                                              : first_field(request->signature->destination)];
    return 0;
}

static int add_operation(const Lowering *lowering, Operation *operation, int32_t *results) {
    if (is_operation_of(operation, &constant_spec))
        return add_constant(lowering, &operation->arguments, results);
    if (!is_operation_of(operation, &placeholder_spec))
        return add_node(lowering, operation, results);
    return results[SOURCE_RESULT] != NO_VALUE
               ? 0
               : raise_about_placeholder(
                     operation,
                     "the placeholder %R has no value; list it in a Graph's inputs and call that");
}

static Returned returned_for(const Lowering *lowering, Operation *operation, int field) {
    const Arguments *arguments = &operation->arguments;
    if (is_operation_of(operation, &constant_spec))
        return (Returned){arguments->objects[SOURCE_CONTENT], .is_copied = true};
    if (!new_results(&arguments->request))
        return (Returned){
            arguments->objects[first_field(arguments->request.signature->destination)]};
    Graph *graph = lowering->program->graph;
    int32_t value = results_of(lowering, operation)[field];
    bool has_array = graph->values[value].array != NO_ARRAY;
    return (Returned){NULL, graph_return(graph, value), has_array};
}

static void add_output(Lowering *lowering, PyObject *root) {
    Program *program = lowering->program;
    bool is_one = is_value(program->state, root);
    Operation *operation = is_one ? operation_of(root) : (Operation *)root;
    FieldSet fields =
        is_one ? BIT(((Port *)root)->tensor) : operation->arguments.request.signature->results;
    FOR_EACH_FIELD (field, fields)
        *lowering->next_returned++ = returned_for(lowering, operation, field);
    program->returned_counts[program->output_count++] = (uint8_t)count_fields(fields);
}

static int reserve(Lowering *lowering, Py_ssize_t output_count) {
    Program *program = lowering->program;
    Py_ssize_t count = PyTuple_GET_SIZE(program->operations), tensors = 0, most_results = 0;
    if (!(lowering->places = PyDict_New()))
        return -1;
    for (Py_ssize_t place = 0; place < count; place++) {
        PyObject *operation = PyTuple_GET_ITEM(program->operations, place);
        const Request *request = &((Operation *)operation)->arguments.request;
        tensors +=
            count_fields(array_fields(request) | request->signature->results) + request->item_count;
        most_results = Py_MAX(most_results, count_fields(request->signature->results));
        if (set_new_item(lowering->places, operation, PyLong_FromSsize_t(place)) < 0)
            return -1;
    }
    Graph *graph = program->graph = graph_new(count, tensors);
    if (!graph || !(program->held = ARENA_TAKE(&graph->arena, HeldInput, tensors)) ||
        !(program->returned_counts = ARENA_TAKE(&graph->arena, uint8_t, output_count)) ||
        !(program->returned = ARENA_TAKE(&graph->arena, Returned, output_count * most_results)) ||
        !(lowering->results = PyMem_Malloc(count * sizeof *lowering->results))) {
        PyErr_NoMemory();
        return -1;
    }
    memset(lowering->results, NO_VALUE, count * sizeof *lowering->results);
    lowering->next_returned = program->returned;
    return 0;
}

static int lower(Lowering *lowering, PyObject *inputs, PyObject *outputs) {
    PyObject *operations = lowering->program->operations;
    if (reserve(lowering, PyTuple_GET_SIZE(outputs)) < 0)
        return -1;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(inputs); index++)
        if (add_feed(lowering, PyTuple_GET_ITEM(inputs, index)) < 0)
            return -1;
    for (Py_ssize_t place = 0; place < PyTuple_GET_SIZE(operations); place++)
        if (add_operation(lowering, (Operation *)PyTuple_GET_ITEM(operations, place),
                          lowering->results[place]) < 0)
            return -1;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(outputs); index++)
        add_output(lowering, PyTuple_GET_ITEM(outputs, index));
    graph_finish(lowering->program->graph);
    return 0;
}

int program_build(Program *program, const State *state, PyObject *inputs, PyObject *outputs) {
    program->state = state;
    PyObject *roots = PySequence_Concat(inputs, outputs);
    program->operations = roots ? ancestors_of(state, roots) : NULL;
    Py_XDECREF(roots);
    if (!program->operations)
        return -1;
    Lowering lowering = {program};
    int status = lower(&lowering, inputs, outputs);
    Py_XDECREF(lowering.places);
    PyMem_Free((void *)lowering.results);
    return status;
}

void program_clear(Program *program) {
    graph_free(program->graph);
    Py_XDECREF(program->operations);
}
