#include "python/objects/graph.h"

#include <structmember.h>

#include "python/arrays/arrays.h"
#include "python/graphs/evaluate.h"

typedef struct {
    PyObject_HEAD
    vectorcallfunc vectorcall;
    PyObject *inputs, *outputs, *input_names; /* tuples */
    PyObject *by_name;                        /* a dict of the operations */
    PyObject *input_places;                   /* a dict from an input's name to its place */
    PyObject *cache; /* a dict of what the methods written in Python derive */
    Program program;
} GraphObject;

/* Lists and numbers have no dtype of their own, so they take the placeholder's. */
static PyArrayObject *convert_feed(PyObject *object, DType dtype, Subject subject) {
    PyArrayObject *array = array_from(object, subject, ROLE_INPUT);
    bool is_untyped = is_nested_list(object) || PyFloat_CheckExact(object) || PyLong_Check(object);
    return is_untyped ? cast_untyped(array, dtype, subject) : array;
}

static Subject input_subject(const GraphObject *graph, Py_ssize_t index) {
    return (Subject){"Graph input", PyUnicode_AsUTF8(PyTuple_GET_ITEM(graph->input_names, index))};
}

static __attribute__((noinline)) int check_feed(const GraphObject *graph, Py_ssize_t index,
                                                PyArrayObject *array) {
    Subject subject = input_subject(graph, index);
    Tensor wanted, given;
    tensor_from_type(&wanted, type_of_value(PyTuple_GET_ITEM(graph->inputs, index)));
    if (tensor_from_array(&given, array, subject) < 0)
        return -1;
    if (given.dtype != wanted.dtype)
        return raise_about(
            PyExc_TypeError, subject, "has dtype %s, but its placeholder has %s, with shape %s",
            DTYPE_NAMES[given.dtype], DTYPE_NAMES[wanted.dtype], shape_text(&wanted).text);
    if (!tensor_refine(&given, &wanted))
        return raise_about(
            PyExc_ValueError, subject, "has shape %s, but its placeholder has %s, with dtype %s",
            shape_text(&given).text, shape_text(&wanted).text, DTYPE_NAMES[wanted.dtype]);
    return 0;
}

/* Sets new references in `feeds`, which starts zeroed. */
static int match_feeds(const GraphObject *graph, PyObject *const *args, Py_ssize_t count,
                       PyObject *keywords, PyObject **feeds) {
    Py_ssize_t wanted = PyTuple_GET_SIZE(graph->inputs);
    if (count > wanted) {
        PyErr_Format(PyExc_TypeError, "Graph: got %zd arrays for the inputs %R", count,
                     graph->input_names);
        return -1;
    }
    for (Py_ssize_t index = 0; index < count; index++)
        feeds[index] = Py_NewRef(args[index]);
    for (Py_ssize_t index = 0; keywords && index < PyTuple_GET_SIZE(keywords); index++) {
        PyObject *name = PyTuple_GET_ITEM(keywords, index);
        PyObject *place = PyDict_GetItem(graph->input_places, name);
        Py_ssize_t input = place ? PyLong_AsSsize_t(place) : -1;
        if (input < 0 || feeds[input]) {
            PyErr_Format(PyExc_TypeError,
                         input < 0 ? "Graph: %R is not among the inputs %R"
                                   : "Graph: the input %R is given twice",
                         name, graph->input_names);
            return -1;
        }
        feeds[input] = Py_NewRef(args[count + index]);
    }
    for (Py_ssize_t index = 0; index < wanted; index++) {
        if (!feeds[index])
            return raise_about(PyExc_TypeError, input_subject(graph, index), "is missing");
        if (PyArray_CheckExact(feeds[index]))
            continue;
        DType dtype = type_of_value(PyTuple_GET_ITEM(graph->inputs, index))->dtype;
        Py_SETREF(feeds[index],
                  (PyObject *)convert_feed(feeds[index], dtype, input_subject(graph, index)));
        if (!feeds[index])
            return -1;
    }
    for (Py_ssize_t index = 0; index < wanted; index++)
        if (check_feed(graph, index, (PyArrayObject *)feeds[index]) < 0)
            return -1;
    return 0;
}

static PyObject *feed_and_run(GraphObject *graph, PyObject *const *args, Py_ssize_t count,
                              PyObject *keywords, PyObject *times) {
    Held held;
    PyObject *result = NULL;
    if (held_open(&held, graph->program.graph->array_count) == 0 &&
        match_feeds(graph, args, count, keywords, (PyObject **)held.arrays) == 0)
        result = evaluate(&graph->program, &held, times);
    held_close(&held);
    return result;
}

static PyObject *call_graph(PyObject *self, PyObject *const *args, size_t flagged_count,
                            PyObject *keywords) {
    return feed_and_run((GraphObject *)self, args, PyVectorcall_NARGS(flagged_count), keywords,
                        NULL);
}

static PyObject *time_tasks(PyObject *self, PyObject *const *args, Py_ssize_t count,
                            PyObject *keywords) {
    PyObject *times = PyList_New(0);
    PyObject *result =
        times ? feed_and_run((GraphObject *)self, args, count, keywords, times) : NULL;
    if (!result)
        Py_CLEAR(times);
    Py_XDECREF(result);
    return times;
}

/* One item stands for a list of it. */
static PyObject *parse_roots(const State *state, PyObject *object, const char *name,
                             bool takes_operations) {
    PyObject *roots = is_nested_list(object) ? PySequence_Tuple(object) : PyTuple_Pack(1, object);
    for (Py_ssize_t index = 0; roots && index < PyTuple_GET_SIZE(roots); index++) {
        PyObject *root = PyTuple_GET_ITEM(roots, index);
        if (is_value(state, root) ||
            (takes_operations && PyObject_TypeCheck(root, state->operation_type)))
            continue;
        raise_wrong_kind((Subject){"Graph", name},
                         takes_operations ? "Values or Operations" : "placeholders", root);
        Py_CLEAR(roots);
    }
    return roots;
}

static int index_operation(GraphObject *graph, Operation *operation) {
    PyObject *name = operation_name(operation);
    PyObject *first = name ? PyDict_SetDefault(graph->by_name, name, (PyObject *)operation) : NULL;
    bool clashes = first && first != (PyObject *)operation &&
                   (operation->arguments.name || ((Operation *)first)->arguments.name);
    if (clashes)
        PyErr_Format(PyExc_ValueError, "Graph: two operations are named %R; give each its own name",
                     name);
    Py_XDECREF(name);
    return first && !clashes ? 0 : -1;
}

static int index_names(GraphObject *graph) {
    if (!(graph->by_name = PyDict_New()) || !(graph->input_places = PyDict_New()) ||
        !(graph->input_names = PyTuple_New(PyTuple_GET_SIZE(graph->inputs))))
        return -1;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(graph->program.operations); index++)
        if (index_operation(graph,
                            (Operation *)PyTuple_GET_ITEM(graph->program.operations, index)) < 0)
            return -1;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(graph->inputs); index++) {
        PyObject *name = operation_name(operation_of(PyTuple_GET_ITEM(graph->inputs, index)));
        PyTuple_SET_ITEM(graph->input_names, index, name);
        if (!name || !PyUnicode_AsUTF8(name)) /* cached, so that input_subject cannot fail */
            return -1;
        if (!PyDict_GetItem(graph->input_places, name) &&
            set_new_item(graph->input_places, name, PyLong_FromSsize_t(index)) < 0)
            return -1;
    }
    return 0;
}

static PyObject *construct(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    static char *keywords[] = {"inputs", "outputs", "strict", NULL};
    PyObject *inputs, *outputs;
    int strict = false;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "OO|$p:Graph", keywords, &inputs, &outputs,
                                     &strict))
        return NULL;
    const State *state = state_of(type);
    GraphObject *graph = (GraphObject *)type->tp_alloc(type, 0);
    if (!graph)
        return NULL;
    graph->vectorcall = call_graph;
    if (!(graph->cache = PyDict_New()) ||
        !(graph->inputs = parse_roots(state, inputs, "inputs", false)) ||
        !(graph->outputs = parse_roots(state, outputs, "outputs", true)) ||
        (!PyTuple_GET_SIZE(graph->outputs) &&
         raise_about(PyExc_ValueError, (Subject){"Graph", "outputs"}, "must not be empty")) ||
        program_build(&graph->program, state, graph->inputs, graph->outputs) < 0 ||
        index_names(graph) < 0)
        Py_CLEAR(graph);
    else
        graph->program.graph->is_strict = strict;
    return (PyObject *)graph;
}

static int graph_traverse(PyObject *self, visitproc visit, void *arg) {
    GraphObject *graph = (GraphObject *)self;
    Py_VISIT(Py_TYPE(self));
    Py_VISIT(graph->inputs);
    Py_VISIT(graph->outputs);
    Py_VISIT(graph->by_name);
    Py_VISIT(graph->cache);
    Py_VISIT(graph->program.operations);
    return 0;
}

static void graph_dealloc(PyObject *self) {
    GraphObject *graph = (GraphObject *)self;
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    program_clear(&graph->program);
    Py_XDECREF(graph->inputs);
    Py_XDECREF(graph->outputs);
    Py_XDECREF(graph->input_names);
    Py_XDECREF(graph->by_name);
    Py_XDECREF(graph->cache);
    Py_XDECREF(graph->input_places);
    type->tp_free(self);
    Py_DECREF(type);
}

static PyObject *look_up(PyObject *self, PyObject *name) {
    PyObject *operation = PyDict_GetItemWithError(((GraphObject *)self)->by_name, name);
    if (!operation && !PyErr_Occurred())
        PyErr_Format(PyExc_KeyError, "the graph has no operation named %R; see its `operations`",
                     name);
    return Py_XNewRef(operation);
}

static int contains(PyObject *self, PyObject *name) {
    return PyDict_Contains(((GraphObject *)self)->by_name, name);
}

static PyObject *get_strict(PyObject *self, void *Py_UNUSED(closure)) {
    return PyBool_FromLong(((GraphObject *)self)->program.graph->is_strict);
}

DELEGATE_SLOT(graph_repr, "_display.reprs", "graph_repr")

DELEGATE_METHOD(to_mlir, "_mlir.printer", "graph_to_mlir")
DELEGATE_METHOD(layers, "_graph.layers", "layers")
DELEGATE_METHOD(map, "_graph.batches", "map_batches")
DELEGATE_METHOD(profile, "_graph.profile", "profile")
DELEGATE_METHOD(save, "_files", "save")
DELEGATE_METHOD(save_case, "_graph.cases", "save_case")
DELEGATE_METHOD(reduce, "_pickling", "reduce_graph")
DELEGATE_METHOD(repr_svg, "_display.svg", "graph_svg")

static PyMethodDef methods[] = {
    {"layers", METHOD(layers), DELEGATED,
     "layers($self, /, *arrays, **named)\n--\n\nRun the graph, and return each computed tensor by "
     "name, in order."},
    {"map", METHOD(map), DELEGATED,
     "map($self, /, *arrays, **named)\n--\n\nRun the graph on each batch of arrays whose first "
     "extent is a multiple of its inputs',\nand join the results along that axis."},
    {"profile", METHOD(profile), DELEGATED,
     "profile($self, /, *arrays, **named)\n--\n\nTime each operation that runs."},
    {"to_mlir", METHOD(to_mlir), DELEGATED,
     "to_mlir($self, /, *, generic=False)\n--\n\nReturn the graph as MLIR text, with one func.func "
     "@main.\n\nThe generic form holds only TOSA, and every version of MLIR reads it."},
    {"save", METHOD(save), DELEGATED,
     "save($self, path, /)\n--\n\nWrite the graph as a TOSA flatbuffer, or as generic MLIR if the "
     "path ends in .mlir."},
    {"save_case", METHOD(save_case), DELEGATED,
     "save_case($self, directory, /, *arrays, **named)\n--\n\nRun the graph on arrays, and write "
     "it with its inputs and expected results."},
    {"_time_tasks", METHOD(time_tasks), METH_FASTCALL | METH_KEYWORDS, NULL},
    {"__reduce__", METHOD(reduce), DELEGATED, NULL},
    {"_repr_svg_", METHOD(repr_svg), DELEGATED, NULL},
    NOT_AN_ARRAY_METHOD,
    {"__copy__", return_self, METH_NOARGS, NULL},
    {0},
};

static PyMemberDef members[] = {
    {"inputs", T_OBJECT_EX, offsetof(GraphObject, inputs), READONLY,
     "The placeholders, in the order of a call's arguments."},
    {"outputs", T_OBJECT_EX, offsetof(GraphObject, outputs), READONLY,
     "The Values and Operations that a call computes."},
    {"operations", T_OBJECT_EX, offsetof(GraphObject, program.operations), READONLY,
     "All its operations, in the order they run."},
    {"_cache", T_OBJECT_EX, offsetof(GraphObject, cache), READONLY},
    {"__vectorcalloffset__", T_PYSSIZET, offsetof(GraphObject, vectorcall), READONLY},
    {0},
};

static PyGetSetDef getters[] = {
    {"strict", get_strict, NULL,
     "Whether a call raises UnpredictableError where TOSA allows any result."},
    {0},
};

int add_graph_type(PyObject *module, State *state) {
    PyType_Slot slots[] = {
        {Py_tp_doc,
         "Graph(inputs, outputs, *, strict=False)\n--\n\n"
         "The operations that lead from placeholders to outputs, as one callable.\n\n"
         "Call it with an array for each input, by position or by name. It runs the "
         "operations in the\n"
         "order they were built, and returns the output, or a tuple for several. An "
         "Operation among\n"
         "the outputs gives what its run() would. graph[name] looks up an operation.\n\n"
         "A strict graph raises UnpredictableError on data for which TOSA allows any result."},
        {Py_tp_new, construct},
        {Py_tp_call, PyVectorcall_Call},
        {Py_tp_methods, methods},
        {Py_tp_members, members},
        {Py_tp_getset, getters},
        {Py_tp_repr, graph_repr},
        {Py_mp_subscript, look_up},
        {Py_sq_contains, contains},
        {Py_tp_dealloc, graph_dealloc},
        {Py_tp_traverse, graph_traverse},
        {0},
    };
    PyType_Spec spec = {"tensorops.Graph", sizeof(GraphObject), 0,
                        FINAL_TYPE_FLAGS | Py_TPFLAGS_HAVE_VECTORCALL, slots};
    state->graph_type = add_type(module, &spec, NULL);
    return state->graph_type ? 0 : -1;
}
