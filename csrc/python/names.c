#include "python/names.h"

#include "python/objects/builder.h"
#include "python/objects/function.h"
#include "python/objects/made_types.h"
#include "python/objects/operation.h"

static int bind_operation(State *state, Binding *binding, const OpSpec *spec) {
    binding->state = state;
    binding->signature = signature_of(spec);
    if (spec->builder && strcmp(spec->builder, spec->op_type) != 0 &&
        !(binding->signature.of_builder.owner =
              keep_text(state, PyUnicode_FromFormat("%s (%s)", spec->builder, spec->op_type))))
        return -1;
    for (int field = 0; field < binding->signature.field_count; field++)
        if (!(binding->field_names[field] = PyUnicode_InternFromString(spec->fields[field].name)))
            return -1;
    for (int parameter = 0; parameter < binding->signature.parameter_count; parameter++)
        if (!(binding->parameter_names[parameter] =
                  PyUnicode_InternFromString(spec->parameters[parameter].name)))
            return -1;
    if (spec->module)
        return 0;
    PyObject *function = function_new(binding);
    int status = PyModule_AddObjectRef(state->module, spec->function, function);
    Py_XDECREF(function);
    return status;
}

int bind_operations(State *state) {
    for (int index = 0; index < OPERATION_COUNT; index++)
        if (bind_operation(state, &state->bindings[index], OPERATIONS[index]) < 0)
            return -1;
    return 0;
}

static bool is_named(PyObject *name, const char *text) {
    return text && PyUnicode_CompareWithASCIIString(name, text) == 0;
}

static const char *own_function(const OpSpec *spec) {
    return spec->parameters[0].name ? spec->function : NULL;
}

static PyObject *make_named(State *state, PyObject *name) {
    for (Binding *binding = state->bindings; binding < state->bindings + OPERATION_COUNT;
         binding++) {
        if (is_named(name, own_function(spec_of(binding))))
            return function_new(binding);
        if (is_named(name, spec_of(binding)->builder))
            return Py_XNewRef(builder_type_of(binding));
        if (is_named(name, spec_of(binding)->operation))
            return Py_XNewRef(operation_type_of(binding));
    }
    return PyErr_Format(PyExc_AttributeError, "module 'tensorops._core' has no attribute %R", name);
}

static PyObject *get_attribute(PyObject *module, PyObject *args) {
    PyObject *name;
    if (!PyArg_ParseTuple(args, "U", &name))
        return NULL;
    PyObject *made = make_named(PyModule_GetState(module), name);
    if (made)
        Py_SETREF(made, Py_XNewRef(PyDict_SetDefault(PyModule_GetDict(module), name, made)));
    return made;
}

static PyObject *names_made_on_use(PyObject *Py_UNUSED(module), PyObject *owner) {
    PyObject *names =
        PyUnicode_Check(owner) ? PyList_New(0) : PyErr_Format(PyExc_TypeError, "expected a str");
    for (int index = 0; names && index < OPERATION_COUNT; index++) {
        const OpSpec *spec = OPERATIONS[index];
        const char *texts[] = {spec->module ? own_function(spec) : NULL, spec->builder,
                               spec->operation};
        for (size_t each = 0; names && each < Py_ARRAY_LENGTH(texts); each++)
            if (texts[each] && is_named(owner, module_of(spec)) &&
                append_new(names, PyUnicode_InternFromString(texts[each])) < 0)
                Py_CLEAR(names);
    }
    return names;
}

PyMethodDef name_functions[] = {
    {"__getattr__", get_attribute, METH_VARARGS, NULL},
    {"names_made_on_use", names_made_on_use, METH_O,
     "names_made_on_use($module, module, /)\n--\n\nThe names of that public module that this one "
     "makes when "
     "they are first asked for."},
    {0},
};
