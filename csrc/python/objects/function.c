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

/* The arguments by parameter. Only those in `given` are set. */
typedef struct {
    uint32_t given;
    PyObject *objects[MAX_FIELDS];
} Matched;

static int match_arguments(const Binding *binding, PyObject *const *args, Py_ssize_t count,
                           PyObject *keywords, Matched *matched) {
    matched->given = 0;
    const OpSpec *spec = spec_of(binding);
    for (Py_ssize_t index = 0; index < count; index++) {
        if (!spec->parameters[index].name || spec->parameters[index].flags & KEYWORD_ONLY) {
            PyErr_Format(PyExc_TypeError, "%s() takes at most %zd positional arguments (%zd given)",
                         spec->function, index, count);
            return -1;
        }
        matched->objects[index] = args[index];
        matched->given |= BIT(index);
    }
    for (Py_ssize_t index = 0; keywords && index < PyTuple_GET_SIZE(keywords); index++) {
        PyObject *name = PyTuple_GET_ITEM(keywords, index);
        int parameter =
            find_name(binding->parameter_names, binding->signature.parameter_count, name);
        if (parameter < 0)
            return raise_unexpected(binding, name);
        if (matched->given & BIT(parameter)) {
            PyErr_Format(PyExc_TypeError, "%s() got multiple values for argument %R",
                         spec->function, name);
            return -1;
        }
        matched->objects[parameter] = args[count + index];
        matched->given |= BIT(parameter);
    }
    return 0;
}

static bool list_has_value(const State *state, PyObject *list) {
    PyObject *items = PySequence_Tuple(list); /* another thread may change a list */
    bool found = !items;
    for (Py_ssize_t index = 0; items && index < PyTuple_GET_SIZE(items); index++)
        found |= is_value(state, PyTuple_GET_ITEM(items, index));
    Py_XDECREF(items);
    PyErr_Clear();
    return found;
}

/* Whether the call will build an operation, and not run. */
static bool is_deferred(const Binding *binding, const Matched *matched) {
    FOR_EACH_FIELD (index, matched->given) {
        PyObject *argument = matched->objects[index];
        if (is_value(binding->state, argument) ||
            (binding->signature.list && is_nested_list(argument) &&
             list_has_value(binding->state, argument)))
            return true;
    }
    return !spec_of(binding)->builder;
}

static int fill_arguments(Arguments *arguments, const Matched *matched) {
    const OpSpec *spec = spec_of(arguments->binding);
    FOR_EACH_FIELD (index, arguments->binding->signature.required_parameters & ~matched->given) {
        PyErr_Format(PyExc_TypeError, "%s() missing required argument '%s'", spec->function,
                     spec->parameters[index].name);
        return -1;
    }
    unsigned kept = is_deferred(arguments->binding, matched) ? KEPT : 0;
    FOR_EACH_FIELD (index, matched->given) {
        const Parameter *parameter = &spec->parameters[index];
        PyObject *argument = matched->objects[index];
        if (argument == Py_None && parameter->default_text &&
            strcmp(parameter->default_text, "None") == 0)
            continue;
        if ((parameter->field == NAME_FIELD
                 ? set_name(arguments, argument)
                 : set_field(arguments, parameter->field, argument, parameter->flags | kept)) < 0)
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
    PyObject *result = NULL;
    Matched matched;
    Arguments arguments;
    Storage storage;
    arguments_begin(&arguments, &storage, binding, &binding->signature.of_function);
    arguments.request.has_shorthands = true;
    if (match_arguments(binding, args, count, keywords, &matched) == 0 &&
        fill_arguments(&arguments, &matched) == 0)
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
