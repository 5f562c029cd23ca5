#include "python/builder.h"

#include "python/docs.h"
#include "python/invoke.h"
#include "python/operation.h"

typedef struct {
    PyObject_HEAD
    FieldSet set; /* the form's fields, and those that a maybe_ setter left out */
    Form form;
    Slot slots[];
} Builder;

static Builder *builder_new(PyTypeObject *type, const Form *form, FieldSet set) {
    Builder *builder = PyObject_GC_New(Builder, type);
    if (!builder)
        return NULL;
    builder->set = set;
    form_copy(&builder->form, builder->slots, form);
    PyObject_GC_Track(builder);
    return builder;
}

static Builder *successor_of(PyObject *self) {
    return builder_new(Py_TYPE(self), &((Builder *)self)->form, ((Builder *)self)->set);
}

static PyObject *unless_failed(Builder *builder, int status) {
    if (status < 0)
        Py_CLEAR(builder);
    return (PyObject *)builder;
}

static int builder_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(self));
    return form_traverse(&((Builder *)self)->form, visit, arg);
}

static void builder_dealloc(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    form_clear(&((Builder *)self)->form);
    PyObject_GC_Del(self);
    Py_DECREF(type);
}

static PyObject *construct(PyObject *type, PyObject *const *args, size_t flagged_count,
                           PyObject *keywords) {
    const Binding *binding = state_of((PyTypeObject *)type)->bindings;
    while (binding->builder_type != (PyTypeObject *)type)
        binding++;
    bool has_subject = spec_of(binding)->fields[0].flags & SUBJECT;
    if (PyVectorcall_NARGS(flagged_count) != has_subject ||
        (keywords && PyTuple_GET_SIZE(keywords)))
        return PyErr_Format(PyExc_TypeError, "%s() takes %s", spec_of(binding)->builder,
                            has_subject ? "one positional argument, its input"
                                        : "no arguments; use its setters");
    Builder *builder =
        builder_new((PyTypeObject *)type, &(Form){binding, &binding->signature.of_builder},
                    has_subject ? BIT(0) : 0);
    return unless_failed(builder,
                         builder && has_subject ? form_set(&builder->form, 0, args[0], KEPT) : 0);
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

static PyObject *set_field(PyObject *self, int field, PyObject *value, bool maybe) {
    const Binding *binding = ((Builder *)self)->form.binding;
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
    return unless_failed(next,
                         maybe && value == Py_None ? 0 : form_set(&next->form, field, value, KEPT));
}

#define DEFINE_SETTERS(index)                                                                      \
    static PyObject *set_##index(PyObject *self, PyObject *value) {                                \
        return set_field(self, index, value, false);                                               \
    }                                                                                              \
    static PyObject *maybe_set_##index(PyObject *self, PyObject *value) {                          \
        return set_field(self, index, value, true);                                                \
    }
FOR_EACH_FIELD_INDEX(DEFINE_SETTERS)

#define LIST_SETTERS(index) {set_##index, maybe_set_##index},
static const PyCFunction SETTERS[][2] = {FOR_EACH_FIELD_INDEX(LIST_SETTERS)};

static PyObject *set_name(PyObject *self, PyObject *name) {
    Builder *next = successor_of(self);
    return next ? unless_failed(next, form_set_name(&next->form, name)) : NULL;
}

static PyObject *set_attr(PyObject *self, PyObject *args, PyObject *kwargs) {
    static char *keywords[] = {"name", "value", "attr_type", NULL};
    PyObject *name, *value, *attr_type = Py_None;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "OO|O:attr", keywords, &name, &value,
                                     &attr_type))
        return NULL;
    Builder *next = successor_of(self);
    return next ? unless_failed(next, form_add_extra(&next->form, name, value, attr_type)) : NULL;
}

static PyObject *is_set(PyObject *self, PyObject *name) {
    const Binding *binding = ((Builder *)self)->form.binding;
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
    return ((Builder *)self)->form.binding->signature.required & ~((Builder *)self)->set;
}

static PyObject *get_missing(PyObject *self, void *Py_UNUSED(closure)) {
    return tuple_of(((Builder *)self)->form.binding->field_names, missing_fields(self));
}

static PyObject *raise_incomplete(PyObject *self) {
    const Binding *binding = ((Builder *)self)->form.binding;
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
    return missing_fields(self) ? raise_incomplete(self) : operation_new(&((Builder *)self)->form);
}

static PyObject *call(PyObject *self, PyObject *Py_UNUSED(unused)) {
    const Form *form = &((Builder *)self)->form;
    if (missing_fields(self))
        return raise_incomplete(self);
    return reads_values(form) ? defer_form(form) : run_form(form, false);
}

static PyObject *get_contents(PyObject *self, void *Py_UNUSED(closure)) {
    return form_contents(&((Builder *)self)->form);
}

DELEGATE_SLOT(builder_repr, "_reprs", "builder_repr")

DELEGATE_METHOD(reduce, "_pickling", "reduce_builder")
DELEGATE_METHOD(repr_html, "_html", "builder_html")

static const PyMethodDef COMMON_METHODS[] = {
    {"name", set_name, METH_O,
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
    {"__copy__", return_self, METH_NOARGS, NULL},
    {0},
};

_Static_assert(sizeof COMMON_METHODS + sizeof(PyMethodDef) * 2 * MAX_FIELDS <=
                   sizeof((Binding *)0)->setters,
               "a binding must have room for every method");

static PyGetSetDef properties[] = {
    {"missing", get_missing, NULL, "The required fields that are not set yet."},
    {"_contents", get_contents},
    {0},
};

static int list_methods(Binding *binding) {
    PyMethodDef *method = binding->setters;
    for (int field = 0; field < binding->signature.field_count; field++) {
        const Field *declared = &spec_of(binding)->fields[field];
        int variants = declared->flags & UNSETTABLE ? 0 : declared->flags & MAYBE ? 2 : 1;
        for (int maybe = 0; maybe < variants; maybe++) {
            const char *name =
                maybe ? keep_text(binding->state, PyUnicode_FromFormat("maybe_%s", declared->name))
                      : declared->name;
            const char *doc = name ? setter_doc(binding, field, maybe) : NULL;
            if (!doc)
                return -1;
            *method++ = (PyMethodDef){name, SETTERS[field][maybe], METH_O, doc};
        }
    }
    memcpy(method, COMMON_METHODS, sizeof COMMON_METHODS);
    return 0;
}

int add_builder_type(PyObject *module, Binding *binding) {
    const char *name =
        keep_text(binding->state, PyUnicode_FromFormat("tensorops.%s", spec_of(binding)->builder));
    const char *doc = name ? builder_doc(binding) : NULL;
    if (!doc || list_methods(binding) < 0)
        return -1;
    PyType_Slot slots[] = {
        {Py_tp_doc, (void *)doc},           {Py_tp_new, construct_from_tuple},
        {Py_tp_methods, binding->setters},  {Py_tp_getset, properties},
        {Py_tp_repr, builder_repr},         {Py_tp_dealloc, builder_dealloc},
        {Py_tp_traverse, builder_traverse}, {0},
    };
    int size = (int)(sizeof(Builder) + binding->signature.field_count * sizeof(Slot));
    binding->builder_type =
        add_type(module, &(PyType_Spec){name, size, 0, FINAL_TYPE_FLAGS, slots}, NULL);
    if (!binding->builder_type)
        return -1;
    binding->builder_type->tp_vectorcall = construct; /* has no slot number before 3.14 */
    return 0;
}
