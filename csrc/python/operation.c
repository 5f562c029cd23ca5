#include "python/operation.h"

#include <stdatomic.h>

#include "python/docs.h"
#include "python/evaluate.h"
#include "python/invoke.h"
#include "python/metadata.h"
#include "python/types.h"

static _Atomic uint64_t operations_built;

static int resolve(Operation *operation, const Call *call) {
    const Signature *signature = call->signature;
    FOR_EACH_FIELD (field, (call->given & signature->attributes) | signature->defaulted) {
        if (has(call, field) && call->attributes[field].count == IS_NONE)
            continue;
        Slot *slot = &operation->resolved[field];
        slot->attribute = has(call, field) ? call->attributes[field]
                                           : (Attribute){.integer = integer_of(call, field)};
        if (operation->form.given & BIT(field))
            slot->object = Py_XNewRef(operation->form.slots[field].object);
        operation->attributes |= BIT(field);
    }
    FOR_EACH_FIELD (field, signature->results) {
        bool is_stated = operation->form.given & BIT(field) && operation->form.slots[field].object;
        if (writes_destination(call) && !is_stated)
            continue;
        Slot *slot = &operation->resolved[field];
        slot->attribute.dtype = call->tensors[field].dtype;
        if (!(slot->object = dims_of_tensor(&call->tensors[field])))
            return -1;
        operation->results |= BIT(field);
    }
    return 0;
}

PyObject *operation_new(const Form *form) {
    PyTypeObject *type = form->binding->operation_type;
    Invocation invocation;
    Operation *operation = NULL;
    if (invocation_begin(&invocation, form) == 0 && check_call(invocation.call, form) == 0)
        operation = (Operation *)type->tp_alloc(type, 0);
    if (operation) {
        operation->serial = atomic_fetch_add(&operations_built, 1);
        operation->resolved = operation->slots + form->binding->signature.field_count;
        form_copy(&operation->form, operation->slots, form);
        if (resolve(operation, invocation.call) < 0)
            Py_CLEAR(operation);
    }
    invocation_end(&invocation);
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
    return form_traverse(&((Operation *)self)->form, visit, arg);
}

/* The trashcan keeps the freeing of a long chain from overflowing the stack. */
static void operation_dealloc(PyObject *self) {
    Operation *operation = (Operation *)self;
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    Py_TRASHCAN_BEGIN(self, operation_dealloc)
    FOR_EACH_FIELD (field, operation->attributes | operation->results)
        Py_XDECREF(operation->resolved[field].object);
    form_clear(&operation->form);
    type->tp_free(self);
    Py_DECREF(type);
    Py_TRASHCAN_END
}

static PyObject *ports_of(Operation *operation, FieldSet fields) {
    PyObject *ports = PyTuple_New(__builtin_popcount(fields));
    Py_ssize_t index = 0;
    FOR_EACH_FIELD (field, fields) {
        PyObject *port = ports ? port_new(operation, field) : NULL;
        if (port)
            PyTuple_SET_ITEM(ports, index++, port);
        else
            Py_CLEAR(ports);
    }
    return ports;
}

PyObject *defer_form(const Form *form) {
    Operation *operation = (Operation *)operation_new(form);
    if (!operation || !operation->results)
        return (PyObject *)operation;
    FieldSet results = operation->results;
    PyObject *values = results & (results - 1) ? ports_of(operation, results)
                                               : port_new(operation, __builtin_ctz(results));
    Py_DECREF(operation);
    return values;
}

static int replace_operands(Form *form, PyObject *const *args, PyObject *keywords) {
    const Binding *binding = form->binding;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(keywords); index++) {
        PyObject *name = PyTuple_GET_ITEM(keywords, index);
        int field = find_name(binding->field_names, binding->signature.field_count, name);
        if (field < 0 || !(BIT(field) & binding->signature.operands)) {
            PyErr_Format(PyExc_TypeError, "%s: run() replaces operands, and %R is not one",
                         form->names->owner, name);
            return -1;
        }
        if (form_set(form, field, args[index], 0) < 0)
            return -1;
    }
    return 0;
}

static bool needs_evaluator(const Form *form) {
    return reads_values(form) || !spec_of(form->binding)->run;
}

static PyObject *run(PyObject *self, PyObject *const *args, Py_ssize_t count, PyObject *keywords) {
    const Form *stated = &((Operation *)self)->form;
    if (count)
        return PyErr_Format(PyExc_TypeError, "%s: run() takes operands by keyword only",
                            spec_of(stated->binding)->op_type);
    if (!keywords)
        return needs_evaluator(stated) ? evaluate_operation((Operation *)self)
                                       : run_form(stated, false);
    Form form;
    Slot slots[MAX_FIELDS];
    form_copy(&form, slots, stated);
    form.names = &form.binding->signature.of_builder; /* as the keywords are */
    PyObject *result = NULL;
    if (replace_operands(&form, args, keywords) == 0)
        result = needs_evaluator(&form) ? operation_new(&form) : run_form(&form, false);
    if (result && needs_evaluator(&form))
        Py_SETREF(result, evaluate_operation((Operation *)result));
    form_clear(&form);
    return result;
}

static PyObject *access_field(PyObject *self, int field) {
    Operation *operation = (Operation *)self;
    const Binding *binding = operation->form.binding;
    if (operation->attributes & BIT(field))
        return slot_value(binding, field, &operation->resolved[field]);
    if ((operation->results | (operation->form.given & binding->signature.operands)) & BIT(field))
        return port_new(operation, field);
    Py_RETURN_NONE;
}

#define DEFINE_ACCESSOR(index)                                                                     \
    static PyObject *access_##index(PyObject *self, PyObject *Py_UNUSED(unused)) {                 \
        return access_field(self, index);                                                          \
    }
FOR_EACH_FIELD_INDEX(DEFINE_ACCESSOR)

#define LIST_ACCESSOR(index) access_##index,
static const PyCFunction ACCESSORS[] = {FOR_EACH_FIELD_INDEX(LIST_ACCESSOR)};

PyObject *operation_name(const Operation *operation) {
    if (operation->form.name)
        return Py_NewRef(operation->form.name);
    return PyUnicode_FromFormat("%s_%llu", spec_of(operation->form.binding)->function,
                                (unsigned long long)operation->serial);
}

static PyObject *get_name(PyObject *self, void *Py_UNUSED(closure)) {
    return operation_name((Operation *)self);
}

static PyObject *get_op_type(PyObject *self, void *Py_UNUSED(closure)) {
    return PyUnicode_FromString(spec_of(((Operation *)self)->form.binding)->op_type);
}

static PyObject *get_op(PyObject *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(self);
}

static PyObject *get_inputs(PyObject *self, void *Py_UNUSED(closure)) {
    const Form *form = &((Operation *)self)->form;
    return ports_of((Operation *)self, form->given & form->binding->signature.operands);
}

static PyObject *get_outputs(PyObject *self, void *Py_UNUSED(closure)) {
    return ports_of((Operation *)self, ((Operation *)self)->results);
}

/* Made anew each time, so that changing a list in it changes nothing else. */
static PyObject *attribute_dict(Operation *operation) {
    PyObject *attrs = PyDict_New(), *extras = operation->form.extras, *name, *pair;
    FOR_EACH_FIELD (field, operation->attributes)
        if (attrs && set_new_item(attrs, operation->form.binding->field_names[field],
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
                     spec_of(operation->form.binding)->op_type, name,
                     PyUnicode_GET_LENGTH(known) ? known : NULL, "none");
    Py_XDECREF(known);
    return NULL;
}

static PyObject *get_attr_metadata(PyObject *self, PyObject *name) {
    Operation *operation = (Operation *)self;
    const Binding *binding = operation->form.binding;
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
                                          subject_of(&operation->form, field))
                     : NULL;
        Py_XDECREF(value);
    } else if (operation->form.extras) {
        pair = Py_XNewRef(PyDict_GetItemWithError(operation->form.extras, name));
    }
    if (!pair)
        return PyErr_Occurred() ? NULL : raise_no_attribute(operation, name);
    Py_SETREF(pair, Py_NewRef(PyTuple_GET_ITEM(pair, 1)));
    return pair;
}

static PyObject *get_contents(PyObject *self, void *Py_UNUSED(closure)) {
    return form_contents(&((Operation *)self)->form);
}

static PyObject *get_serial(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLongLong(((Operation *)self)->serial);
}

static PyObject *new_builder(PyObject *type, PyObject *const *args, Py_ssize_t count) {
    const Binding *binding = state_of((PyTypeObject *)type)->bindings;
    while (binding->operation_type != (PyTypeObject *)type)
        binding++;
    return PyObject_Vectorcall((PyObject *)binding->builder_type, args, count, NULL);
}

DELEGATE_SLOT(operation_repr, "_reprs", "operation_repr")

DELEGATE_METHOD(to_mlir, "_mlir", "operation_to_mlir")
DELEGATE_METHOD(reduce, "_pickling", "reduce_operation")
DELEGATE_METHOD(repr_html, "_html", "operation_html")

static PyMethodDef common_methods[] = {
    {"to_mlir", METHOD(to_mlir), DELEGATED,
     "to_mlir($self, /)\n--\n\nReturn it and whatever it depends on as MLIR text, with one "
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

int add_operation_type(PyObject *module, Binding *binding) {
    const OpSpec *spec = spec_of(binding);
    int count = binding->signature.field_count;
    for (int field = 0; field < count; field++) {
        const char *doc = accessor_doc(binding, field);
        if (!doc)
            return -1;
        binding->accessors[field] =
            (PyMethodDef){spec->fields[field].name, ACCESSORS[field], METH_NOARGS, doc};
    }
    if (spec->builder)
        binding->accessors[count] = (PyMethodDef){
            "builder", METHOD(new_builder), METH_FASTCALL | METH_CLASS,
            spec->fields[0].flags & SUBJECT
                ? "builder($type, x, /)\n--\n\nReturn a builder with only its input set."
                : "builder($type, /)\n--\n\nReturn a builder with nothing set."};
    const char *name =
        keep_text(binding->state, PyUnicode_FromFormat("tensorops.%s", spec->operation));
    const char *doc = name ? operation_doc(binding) : NULL;
    if (!doc)
        return -1;
    PyType_Slot slots[] = {
        {Py_tp_doc, (void *)doc},
        {Py_tp_methods, binding->accessors},
        {Py_tp_dealloc, operation_dealloc},
        {Py_tp_traverse, operation_traverse},
        {0},
    };
    int size = (int)(sizeof(Operation) + 2 * sizeof(Slot) * count);
    binding->operation_type =
        add_type(module, &(PyType_Spec){name, size, 0, OPERATION_FLAGS, slots},
                 binding->state->operation_type);
    return binding->operation_type ? 0 : -1;
}
