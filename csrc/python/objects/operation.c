#include "python/objects/operation.h"

#include <stdatomic.h>

#include "python/arguments/parse.h"
#include "python/calls/build.h"
#include "python/calls/run.h"
#include "python/graphs/evaluate.h"
#include "python/objects/docs.h"
#include "python/objects/made_types.h"
#include "python/objects/ports.h"
#include "python/records/metadata.h"

static _Atomic uint64_t operations_built;

PyObject *operation_new(const Arguments *arguments) {
    PyTypeObject *type = operation_type_of(arguments->binding);
    Operation *operation = type ? (Operation *)type->tp_alloc(type, 0) : NULL;
    if (!operation)
        return NULL;
    arguments_copy(&operation->arguments, operation->storage, arguments);
    operation->resolved =
        (Attribute *)((char *)operation->storage + storage_bytes(arguments->binding));
    operation->keepers =
        (PyObject **)(operation->resolved + arguments->binding->signature.field_count);
    if (operation_check(operation) < 0)
        Py_CLEAR(operation);
    else
        operation->serial = atomic_fetch_add(&operations_built, 1);
    return (PyObject *)operation;
}

void operation_adopt_serial(Operation *operation, uint64_t serial) {
    operation->serial = serial;
    uint64_t next = atomic_load(&operations_built);
    while (next <= serial && !atomic_compare_exchange_weak(&operations_built, &next, serial + 1))
        continue;
}

static int operation_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(self));
    return arguments_traverse(&((Operation *)self)->arguments, visit, arg);
}

/* The trashcan keeps the freeing of a long chain from overflowing the stack. */
static void operation_dealloc(PyObject *self) {
    Operation *operation = (Operation *)self;
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    Py_TRASHCAN_BEGIN(self, operation_dealloc)
    FOR_EACH_FIELD (field, operation->results)
        Py_XDECREF(operation->keepers[field]);
    arguments_clear(&operation->arguments);
    type->tp_free(self);
    Py_DECREF(type);
    Py_TRASHCAN_END
}

PyObject *defer(const Arguments *arguments) {
    Operation *operation = (Operation *)operation_new(arguments);
    if (!operation || !operation->results)
        return (PyObject *)operation;
    FieldSet results = operation->results;
    PyObject *values = results & (results - 1) ? ports_of(operation, results)
                                               : port_new(operation, __builtin_ctz(results));
    Py_DECREF(operation);
    return values;
}

static int replace_operands(Arguments *arguments, PyObject *const *args, PyObject *keywords) {
    const Binding *binding = arguments->binding;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(keywords); index++) {
        PyObject *name = PyTuple_GET_ITEM(keywords, index);
        int field = find_name(binding->field_names, binding->signature.field_count, name);
        if (field < 0 || !(BIT(field) & binding->signature.operands)) {
            PyErr_Format(PyExc_TypeError, "%s: run() replaces operands, and %R is not one",
                         arguments->request.names->owner, name);
            return -1;
        }
        if (set_field(arguments, field, args[index], 0) < 0)
            return -1;
    }
    return 0;
}

static PyObject *run_replaced(const Arguments *stated, PyObject *const *args, PyObject *keywords) {
    Arguments arguments;
    Storage storage;
    arguments_copy(&arguments, &storage, stated);
    arguments.request.names = &arguments.binding->signature.of_builder; /* as the keywords are */
    PyObject *result = NULL;
    if (replace_operands(&arguments, args, keywords) == 0)
        result = needs_graph(&arguments) ? operation_new(&arguments) : run_arguments(&arguments);
    if (result && needs_graph(&arguments))
        Py_SETREF(result, evaluate_operation((Operation *)result));
    arguments_clear(&arguments);
    return result;
}

static PyObject *run(PyObject *self, PyObject *const *args, Py_ssize_t count, PyObject *keywords) {
    const Arguments *stated = &((Operation *)self)->arguments;
    if (count)
        return PyErr_Format(PyExc_TypeError, "%s: run() takes operands by keyword only",
                            spec_of(stated->binding)->op_type);
    if (keywords)
        return run_replaced(stated, args, keywords);
    return needs_graph(stated) ? evaluate_operation((Operation *)self) : run_arguments(stated);
}

static PyObject *access_field(PyObject *self, int field) {
    Operation *operation = (Operation *)self;
    const Arguments *arguments = &operation->arguments;
    const Signature *signature = arguments->request.signature;
    if (operation->attributes & BIT(field))
        return field_value(arguments->binding->state, &signature->spec->fields[field],
                           &operation->resolved[field], arguments->objects[field]);
    if (!((operation->results | (arguments->request.given & signature->operands)) & BIT(field)))
        Py_RETURN_NONE;
    return BIT(field) == signature->list ? ports_of(operation, BIT(field))
                                         : port_new(operation, field);
}

#define DEFINE_ACCESSOR(index)                                                                     \
    static PyObject *access_##index(PyObject *self, PyObject *Py_UNUSED(unused)) {                 \
        return access_field(self, index);                                                          \
    }
FOR_EACH_FIELD_INDEX(DEFINE_ACCESSOR)

#define LIST_ACCESSOR(index) access_##index,
static const PyCFunction ACCESSORS[] = {FOR_EACH_FIELD_INDEX(LIST_ACCESSOR)};

static PyObject *get_name(PyObject *self, void *Py_UNUSED(closure)) {
    return operation_name((Operation *)self);
}

static PyObject *get_op_type(PyObject *self, void *Py_UNUSED(closure)) {
    return PyUnicode_FromString(spec_of(((Operation *)self)->arguments.binding)->op_type);
}

static PyObject *get_op(PyObject *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(self);
}

static PyObject *get_inputs(PyObject *self, void *Py_UNUSED(closure)) {
    const Arguments *arguments = &((Operation *)self)->arguments;
    return ports_of((Operation *)self,
                    arguments->request.given & arguments->binding->signature.operands);
}

static PyObject *get_outputs(PyObject *self, void *Py_UNUSED(closure)) {
    return ports_of((Operation *)self, ((Operation *)self)->results);
}

/* Made anew each time, so that changing a list in it changes nothing else. */
static PyObject *attribute_dict(Operation *operation) {
    PyObject *attrs = PyDict_New(), *extras = operation->arguments.extras, *name, *pair;
    FOR_EACH_FIELD (field, operation->attributes)
        if (attrs && set_new_item(attrs, operation->arguments.binding->field_names[field],
                                  access_field((PyObject *)operation, field)) < 0)
            Py_CLEAR(attrs);
    for (Py_ssize_t position = 0;
         attrs && extras && PyDict_Next(extras, &position, &name, &pair);) {
        PyObject *value = PyTuple_GET_ITEM(pair, 0);
        if (set_new_item(attrs, name,
                         PyTuple_Check(value) ? PySequence_List(value) : Py_NewRef(value)) < 0)
            Py_CLEAR(attrs);
    }
    return attrs;
}

static PyObject *get_attrs(PyObject *self, void *Py_UNUSED(closure)) {
    PyObject *attrs = attribute_dict((Operation *)self);
    if (attrs)
        Py_SETREF(attrs, PyDictProxy_New(attrs));
    return attrs;
}

static PyObject *raise_no_attribute(Operation *operation, PyObject *name) {
    PyObject *known = join(", ", attribute_dict(operation));
    if (known)
        PyErr_Format(PyExc_KeyError, "%s has no attribute %R; it has %V",
                     spec_of(operation->arguments.binding)->op_type, name,
                     PyUnicode_GET_LENGTH(known) ? known : NULL, "none");
    Py_XDECREF(known);
    return NULL;
}

static PyObject *get_attr_metadata(PyObject *self, PyObject *name) {
    Operation *operation = (Operation *)self;
    const Binding *binding = operation->arguments.binding;
    if (!PyUnicode_Check(name)) {
        raise_wrong_kind((Subject){spec_of(binding)->op_type, "an attribute's name"}, "a str",
                         name);
        return NULL;
    }
    int field = find_name(binding->field_names, binding->signature.field_count, name);
    PyObject *pair = NULL;
    if (field >= 0 && operation->attributes & BIT(field)) {
        PyObject *value = access_field(self, field);
        pair = value ? describe_attribute(binding->state, value, Py_None,
                                          subject_of(&operation->arguments, field))
                     : NULL;
        Py_XDECREF(value);
    } else if (operation->arguments.extras) {
        pair = Py_XNewRef(PyDict_GetItemWithError(operation->arguments.extras, name));
    }
    if (!pair)
        return PyErr_Occurred() ? NULL : raise_no_attribute(operation, name);
    Py_SETREF(pair, Py_NewRef(PyTuple_GET_ITEM(pair, 1)));
    return pair;
}

static PyObject *get_contents(PyObject *self, void *Py_UNUSED(closure)) {
    return arguments_contents(&((Operation *)self)->arguments);
}

static PyObject *get_serial(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLongLong(((Operation *)self)->serial);
}

static PyObject *new_builder(PyObject *type, PyObject *const *args, Py_ssize_t count) {
    /* By name, since builders are made of operations and not the other way round. */
    const Binding *binding = binding_of_methods(((PyTypeObject *)type)->tp_methods);
    PyObject *builder_type =
        PyObject_GetAttrString(binding->state->module, spec_of(binding)->builder);
    PyObject *builder = builder_type ? PyObject_Vectorcall(builder_type, args, count, NULL) : NULL;
    Py_XDECREF(builder_type);
    return builder;
}

DELEGATE_SLOT(operation_repr, "_display.reprs", "operation_repr")

DELEGATE_METHOD(to_mlir, "_mlir.printer", "operation_to_mlir")
DELEGATE_METHOD(reduce, "_pickling", "reduce_operation")
DELEGATE_METHOD(repr_html, "_display.html", "operation_html")

static PyMethodDef common_methods[] = {
    {"to_mlir", METHOD(to_mlir), DELEGATED,
     "to_mlir($self, /, *, generic=False)\n--\n\nReturn it and whatever it depends on as MLIR "
     "text, with one "
     "func.func @main."},
    {"run", METHOD(run), METH_FASTCALL | METH_KEYWORDS,
     "run($self, /, **operands)\n--\n\nCompute the result, and whatever it depends on. Keywords "
     "replace operands for this run."},
    {"get_attr_metadata", get_attr_metadata, METH_O,
     "get_attr_metadata($self, name, /)\n--\n\nReturn an attribute's AttrMetadata."},
    {"__reduce__", METHOD(reduce), DELEGATED, NULL},
    {"_repr_html_", METHOD(repr_html), DELEGATED, NULL},
    NOT_AN_ARRAY_METHOD,
    {"__copy__", return_self, METH_NOARGS, NULL},
    {0},
};

static PyGetSetDef properties[] = {
    {"name", get_name, NULL, "The name that it was given, or a unique one."},
    {"op_type", get_op_type, NULL, "Its name in its specification."},
    {"op", get_op, NULL, "The operation itself."},
    {"inputs", get_inputs, NULL, "An Input for each operand."},
    {"outputs", get_outputs, NULL, "A Value for each result."},
    {"attrs", get_attrs, NULL,
     "A read-only mapping of its attributes, with those defaulted or inferred."},
    {"_contents", get_contents},
    {"_serial", get_serial},
    {0},
};

#define OPERATION_FLAGS (FINAL_TYPE_FLAGS | Py_TPFLAGS_DISALLOW_INSTANTIATION)

int add_operation_base(PyObject *module, State *state) {
    PyType_Slot slots[] = {
        {Py_tp_doc, "A checked, immutable operation. Builders make these, and so do functions that "
                    "are given a Value."},
        {Py_tp_methods, common_methods},
        {Py_tp_getset, properties},
        {Py_tp_repr, operation_repr},
        {Py_tp_dealloc, operation_dealloc},
        {Py_tp_traverse, operation_traverse},
        {0},
    };
    PyType_Spec spec = {"tensorops.Operation", sizeof(Operation), 0,
                        OPERATION_FLAGS | Py_TPFLAGS_BASETYPE, slots};
    state->operation_type = add_type(module, &spec, NULL);
    return state->operation_type ? 0 : -1;
}

static PyTypeObject *make_operation_type(Binding *binding) {
    const OpSpec *spec = spec_of(binding);
    int count = binding->signature.field_count;
    PyMethodDef *methods = methods_new(binding, count + 1);
    const char *doc = methods ? operation_doc(binding) : NULL;
    if (!doc)
        return NULL;
    for (int field = 0; field < count; field++) {
        methods[field] = (PyMethodDef){spec->fields[field].name, ACCESSORS[field], METH_NOARGS,
                                       accessor_doc(binding, field)};
        if (!methods[field].ml_doc)
            return NULL;
    }
    if (spec->builder)
        methods[count] = (PyMethodDef){
            "builder", METHOD(new_builder), METH_FASTCALL | METH_CLASS,
            spec->fields[0].flags & SUBJECT
                ? "builder($type, x, /)\n--\n\nReturn a builder with only its input set."
                : "builder($type, /)\n--\n\nReturn a builder with nothing set."};
    PyType_Slot slots[] = {
        {Py_tp_doc, (void *)doc},
        {Py_tp_methods, methods},
        {Py_tp_dealloc, operation_dealloc},
        {Py_tp_traverse, operation_traverse},
        {0},
    };
    int size = (int)(sizeof(Operation) + 2 * storage_bytes(binding));
    return type_new(binding, spec->operation, (PyType_Spec){NULL, size, 0, OPERATION_FLAGS, slots},
                    binding->state->operation_type);
}

PyTypeObject *operation_type_of(Binding *binding) {
    return type_on_first_use(&binding->operation_type, make_operation_type, binding);
}
