#include "python/objects/function.h"

#include "python/calls/run.h"
#include "python/objects/docs.h"
#include "python/objects/made_types.h"
#include "python/objects/operation.h"

static int raise_unexpected(const Binding *binding, PyObject *keyword) {
    PyObject *describe = import_attribute("tensorops._keywords", "unexpected_keyword");
    PyObject *error =
        describe ? PyObject_CallFunction(describe, "sON", spec_of(binding)->function, keyword,
                                         tuple_of(binding->parameter_names,
                                                  BIT(binding->signature.parameter_count) - 1))
                 : NULL;
    if (error)
        PyErr_SetObject(PyExc_TypeError, error);
    Py_XDECREF(error);
    Py_XDECREF(describe);
    return -1;
}

/* Sorts the arguments by parameter. */
static int match_arguments(const Binding *binding, PyObject *const *args, Py_ssize_t count,
                           PyObject *keywords, PyObject **matched) {
    const OpSpec *spec = spec_of(binding);
    for (Py_ssize_t index = 0; index < count; index++) {
        if (!spec->parameters[index].name || spec->parameters[index].flags & KEYWORD_ONLY) {
            PyErr_Format(PyExc_TypeError, "%s() takes at most %zd positional arguments (%zd given)",
                         spec->function, index, count);
            return -1;
        }
        matched[index] = args[index];
    }
    for (Py_ssize_t index = 0; keywords && index < PyTuple_GET_SIZE(keywords); index++) {
        PyObject *name = PyTuple_GET_ITEM(keywords, index);
        int parameter =
            find_name(binding->parameter_names, binding->signature.parameter_count, name);
        if (parameter < 0)
            return raise_unexpected(binding, name);
        if (matched[parameter]) {
            PyErr_Format(PyExc_TypeError, "%s() got multiple values for argument %R",
                         spec->function, name);
            return -1;
        }
        matched[parameter] = args[count + index];
    }
    return 0;
}

static bool has_value(const State *state, const Field *declared, PyObject *argument) {
    if (declared->kind != KIND_TENSORS || !is_nested_list(argument))
        return is_value(state, argument);
    PyObject *items = PySequence_Tuple(argument); /* another thread may change a list */
    bool found = !items;
    for (Py_ssize_t index = 0; items && index < PyTuple_GET_SIZE(items); index++)
        found |= is_value(state, PyTuple_GET_ITEM(items, index));
    Py_XDECREF(items);
    PyErr_Clear();
    return found;
}

static int fill_arguments(Arguments *arguments, PyObject *const *matched) {
    const OpSpec *spec = spec_of(arguments->binding);
    bool is_kept = !spec->builder;
    for (int index = 0; index < arguments->binding->signature.parameter_count; index++)
        is_kept =
            is_kept || (matched[index] &&
                        has_value(arguments->binding->state,
                                  &spec->fields[spec->parameters[index].field], matched[index]));
    for (int index = 0; index < arguments->binding->signature.parameter_count; index++) {
        const Parameter *parameter = &spec->parameters[index];
        PyObject *argument = matched[index];
        if (!argument && !parameter->default_text) {
            PyErr_Format(PyExc_TypeError, "%s() missing required argument '%s'", spec->function,
                         parameter->name);
            return -1;
        }
        if (!argument || (argument == Py_None && parameter->default_text &&
                          strcmp(parameter->default_text, "None") == 0))
            continue;
        if ((parameter->field == NAME_FIELD
                 ? set_name(arguments, argument)
                 : set_field(arguments, parameter->field, argument,
                             parameter->flags | (is_kept ? KEPT : 0))) < 0)
            return -1;
    }
    if (!arguments->values ||
        !(arguments->request.given & arguments->binding->signature.destination))
        return 0;
    PyErr_Format(PyExc_TypeError,
                 "%s: out cannot be used with a Value; use the Value that the function returns",
                 spec->function);
    return -1;
}

static PyObject *call_function(Binding *binding, PyObject *const *args, Py_ssize_t count,
                               PyObject *keywords) {
    PyObject *matched[MAX_FIELDS] = {0}, *result = NULL;
    Arguments arguments;
    Storage storage;
    arguments_begin(&arguments, &storage, binding, &binding->signature.of_function);
    arguments.request.has_shorthands = true;
    if (match_arguments(binding, args, count, keywords, matched) == 0 &&
        fill_arguments(&arguments, matched) == 0)
        result = needs_graph(&arguments) ? defer(&arguments) : run_arguments(&arguments);
    arguments_clear(&arguments);
    return result;
}

#define DEFINE_FUNCTION(name, ...)                                                                 \
    static PyObject *call_##name(PyObject *module, PyObject *const *args, Py_ssize_t count,        \
                                 PyObject *keywords) {                                             \
        State *state = PyModule_GetState(module);                                                  \
        return call_function(&state->bindings[OPERATION_##name], args, count, keywords);           \
    }
FOR_EACH_OPERATION(DEFINE_FUNCTION)

#define LIST_FUNCTION(name, ...) METHOD(call_##name),

PyObject *function_new(Binding *binding) {
    static const PyCFunction functions[] = {FOR_EACH_OPERATION(LIST_FUNCTION)};
    PyMethodDef *method = methods_new(binding, 0);
    const char *doc = method ? function_doc(binding) : NULL;
    PyObject *module = doc ? PyUnicode_InternFromString(module_of(spec_of(binding))) : NULL;
    if (!module)
        return NULL;
    *method =
        (PyMethodDef){spec_of(binding)->function, functions[binding - binding->state->bindings],
                      METH_FASTCALL | METH_KEYWORDS, doc};
    PyObject *function = PyCFunction_NewEx(method, binding->state->module, module);
    Py_DECREF(module);
    return function;
}
