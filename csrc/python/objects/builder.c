#include "python/objects/builder.h"

#include "python/calls/run.h"
#include "python/objects/docs.h"
#include "python/objects/made_types.h"
#include "python/objects/operation.h"

typedef struct {
    PyObject_HEAD
    FieldSet set; /* the given fields, and those that a maybe_ setter left out */
    Arguments arguments;
    Attribute storage[];
} Builder;

static Builder *builder_new(PyTypeObject *type, const Arguments *arguments, FieldSet set) {
    Builder *builder = PyObject_GC_New(Builder, type);
    if (!builder)
        return NULL;
    builder->set = set;
    arguments_copy(&builder->arguments, builder->storage, arguments);
    PyObject_GC_Track(builder);
    return builder;
}

static Builder *successor_of(PyObject *self) {
    return builder_new(Py_TYPE(self), &((Builder *)self)->arguments, ((Builder *)self)->set);
}

static PyObject *unless_failed(Builder *builder, int status) {
    if (status < 0)
        Py_CLEAR(builder);
    return (PyObject *)builder;
}

static int builder_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(self));
    return arguments_traverse(&((Builder *)self)->arguments, visit, arg);
}

static void builder_dealloc(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    arguments_clear(&((Builder *)self)->arguments);
    PyObject_GC_Del(self);
    Py_DECREF(type);
}

static PyObject *construct(PyObject *type, PyObject *const *args, size_t flagged_count,
                           PyObject *keywords) {
    Binding *binding = binding_of_methods(((PyTypeObject *)type)->tp_methods);
    bool has_subject = spec_of(binding)->fields[0].flags & SUBJECT;
    if (PyVectorcall_NARGS(flagged_count) != has_subject ||
        (keywords && PyTuple_GET_SIZE(keywords)))
        return PyErr_Format(PyExc_TypeError, "%s() takes %s", spec_of(binding)->builder,
                            has_subject ? "one positional argument, its input"
                                        : "no arguments; use its setters");
    Builder *builder =
        builder_new((PyTypeObject *)type,
                    &(Arguments){{&binding->signature, &binding->signature.of_builder}, binding},
                    has_subject ? BIT(0) : 0);
    return unless_failed(
        builder, builder && has_subject ? set_field(&builder->arguments, 0, args[0], KEPT) : 0);
}

static PyObject *construct_from_tuple(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    return PyVectorcall_Call((PyObject *)type, args, kwargs);
}

/* Steals `message`, which may be NULL. */
static PyObject *raise_with(PyObject *type, PyObject *message, const char *attribute,
                            PyObject *value) {
    PyObject *exception = message ? PyObject_CallOneArg(type, message) : NULL;
    if (exception && PyObject_SetAttrString(exception, attribute, value) == 0)
        PyErr_SetObject(type, exception);
    Py_XDECREF(exception);
    Py_XDECREF(message);
    return NULL;
}

static PyObject *call_setter(PyObject *self, int field, PyObject *value, bool maybe) {
    const Binding *binding = ((Builder *)self)->arguments.binding;
    const OpSpec *spec = spec_of(binding);
    const Field *declared = &spec->fields[field];
    const char *owner = binding->signature.of_builder.owner;
    FieldSet set = ((Builder *)self)->set;
    if (set & BIT(field) && !(declared->flags & REPEATABLE))
        return raise_with(
            binding->state->already_set_error,
            PyUnicode_FromFormat(
                "%s: %s is already set, and can be set only once; start from an earlier builder",
                owner, declared->name),
            "field", binding->field_names[field]);
    if (declared->after & ~set)
        return PyErr_Format(binding->state->builder_error, "%s: %s can be set only after %s", owner,
                            declared->name,
                            spec->fields[__builtin_ctz(declared->after & ~set)].name);
    if (value == Py_None && declared->flags & MAYBE && !maybe)
        return PyErr_Format(PyExc_TypeError, "%s: %s must not be None; maybe_%s takes None", owner,
                            declared->name, declared->name);
    Builder *next = successor_of(self);
    if (!next)
        return NULL;
    next->set |= BIT(field);
    return unless_failed(
        next, maybe && value == Py_None ? 0 : set_field(&next->arguments, field, value, KEPT));
}

#define DEFINE_SETTERS(index)                                                                      \
    static PyObject *set_##index(PyObject *self, PyObject *value) {                                \
        return call_setter(self, index, value, false);                                             \
    }                                                                                              \
    static PyObject *maybe_set_##index(PyObject *self, PyObject *value) {                          \
        return call_setter(self, index, value, true);                                              \
    }
FOR_EACH_FIELD_INDEX(DEFINE_SETTERS)

#define LIST_SETTERS(index) {set_##index, maybe_set_##index},
static const PyCFunction SETTERS[][2] = {FOR_EACH_FIELD_INDEX(LIST_SETTERS)};

static PyObject *name_builder(PyObject *self, PyObject *name) {
    Builder *next = successor_of(self);
    return next ? unless_failed(next, set_name(&next->arguments, name)) : NULL;
}

static PyObject *set_attr(PyObject *self, PyObject *args, PyObject *kwargs) {
    static char *keywords[] = {"name", "value", "attr_type", NULL};
    PyObject *name, *value, *attr_type = Py_None;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "OO|O:attr", keywords, &name, &value,
                                     &attr_type))
        return NULL;
    Builder *next = successor_of(self);
    return next ? unless_failed(next, add_extra(&next->arguments, name, value, attr_type)) : NULL;
}

static PyObject *is_set(PyObject *self, PyObject *name) {
    const Binding *binding = ((Builder *)self)->arguments.binding;
    if (!PyUnicode_Check(name)) {
        raise_wrong_kind((Subject){spec_of(binding)->op_type, "a field's name"}, "a str", name);
        return NULL;
    }
    int field = find_name(binding->field_names, binding->signature.field_count, name);
    if (field >= 0)
        return PyBool_FromLong(((Builder *)self)->set & BIT(field));
    PyObject *known =
        join(", ", tuple_of(binding->field_names, BIT(binding->signature.field_count) - 1));
    if (known)
        PyErr_Format(PyExc_ValueError, "%s has no field %R; it has %U", spec_of(binding)->op_type,
                     name, known);
    Py_XDECREF(known);
    return NULL;
}

static FieldSet missing_fields(PyObject *self) {
    return ((Builder *)self)->arguments.binding->signature.required & ~((Builder *)self)->set;
}

static PyObject *get_missing(PyObject *self, void *Py_UNUSED(closure)) {
    return tuple_of(((Builder *)self)->arguments.binding->field_names, missing_fields(self));
}

static PyObject *raise_incomplete(PyObject *self) {
    const Binding *binding = ((Builder *)self)->arguments.binding;
    PyObject *missing = get_missing(self, NULL), *listed = join(", ", Py_XNewRef(missing));
    if (listed)
        raise_with(binding->state->incomplete_error,
                   PyUnicode_FromFormat("%s cannot be built: %U %s not set",
                                        spec_of(binding)->op_type, listed,
                                        PyTuple_GET_SIZE(missing) > 1 ? "are" : "is"),
                   "missing", missing);
    Py_XDECREF(listed);
    Py_XDECREF(missing);
    return NULL;
}

static PyObject *build(PyObject *self, PyObject *Py_UNUSED(unused)) {
    return missing_fields(self) ? raise_incomplete(self)
                                : operation_new(&((Builder *)self)->arguments);
}

static PyObject *call(PyObject *self, PyObject *Py_UNUSED(unused)) {
    const Arguments *arguments = &((Builder *)self)->arguments;
    if (missing_fields(self))
        return raise_incomplete(self);
    return needs_graph(arguments) ? defer(arguments) : run_arguments(arguments);
}

static PyObject *get_contents(PyObject *self, void *Py_UNUSED(closure)) {
    return arguments_contents(&((Builder *)self)->arguments);
}

DELEGATE_SLOT(builder_repr, "_display.reprs", "builder_repr")

DELEGATE_METHOD(reduce, "_pickling", "reduce_builder")
DELEGATE_METHOD(repr_html, "_display.html", "builder_html")

static const PyMethodDef COMMON_METHODS[] = {
    {"name", name_builder, METH_O,
     "name($self, name, /)\n--\n\nName the operation, for lookup in a graph."},
    {"attr", METHOD(set_attr), METH_VARARGS | METH_KEYWORDS,
     "attr($self, /, name, value, attr_type=None)\n--\n\nAttach a free attribute.\n\n"
     "The value is a str, bytes, int, float, bool, dtype, Shape or array, or a list of one of "
     "these.\nAn empty list needs attr_type."},
    {"is_set", is_set, METH_O, "is_set($self, name, /)\n--\n\nTell whether a field has been set."},
    {"build", build, METH_NOARGS,
     "build($self, /)\n--\n\nCheck everything and return the operation, without computing."},
    {"call", call, METH_NOARGS,
     "call($self, /)\n--\n\nBuild and run. If an operand is a Value, return the result's Value "
     "instead."},
    {"__reduce__", METHOD(reduce), DELEGATED, NULL},
    {"_repr_html_", METHOD(repr_html), DELEGATED, NULL},
    NOT_AN_ARRAY_METHOD,
    {"__copy__", return_self, METH_NOARGS, NULL},
    {0},
};

static PyGetSetDef properties[] = {
    {"missing", get_missing, NULL, "The required fields that are not set yet."},
    {"_contents", get_contents},
    {0},
};

static PyMethodDef *list_methods(Binding *binding) {
    PyMethodDef *methods =
        methods_new(binding, 2L * binding->signature.field_count + Py_ARRAY_LENGTH(COMMON_METHODS));
    if (!methods)
        return NULL;
    PyMethodDef *method = methods;
    for (int field = 0; field < binding->signature.field_count; field++) {
        const Field *declared = &spec_of(binding)->fields[field];
        int variants = declared->flags & UNSETTABLE ? 0 : declared->flags & MAYBE ? 2 : 1;
        for (int maybe = 0; maybe < variants; maybe++) {
            const char *name =
                maybe ? keep_text(binding->state, PyUnicode_FromFormat("maybe_%s", declared->name))
                      : declared->name;
            const char *doc = name ? setter_doc(binding, field, maybe) : NULL;
            if (!doc)
                return NULL;
            *method++ = (PyMethodDef){name, SETTERS[field][maybe], METH_O, doc};
        }
    }
    memcpy(method, COMMON_METHODS, sizeof COMMON_METHODS);
    return methods;
}

static PyTypeObject *make_builder_type(Binding *binding) {
    PyMethodDef *methods = list_methods(binding);
    const char *doc = methods ? builder_doc(binding) : NULL;
    if (!doc)
        return NULL;
    PyType_Slot slots[] = {
        {Py_tp_doc, (void *)doc},           {Py_tp_new, construct_from_tuple},
        {Py_tp_methods, methods},           {Py_tp_getset, properties},
        {Py_tp_repr, builder_repr},         {Py_tp_dealloc, builder_dealloc},
        {Py_tp_traverse, builder_traverse}, {0},
    };
    int size = (int)(sizeof(Builder) + storage_bytes(binding));
    PyTypeObject *type = type_new(binding, spec_of(binding)->builder,
                                  (PyType_Spec){NULL, size, 0, FINAL_TYPE_FLAGS, slots}, NULL);
    if (type)
        type->tp_vectorcall = construct; /* has no slot number before 3.14 */
    return type;
}

PyTypeObject *builder_type_of(Binding *binding) {
    return type_on_first_use(&binding->builder_type, make_builder_type, binding);
}
