#include "python/function.h"

#include "python/docs.h"
#include "python/invoke.h"
#include "python/operation.h"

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

static int fill_form(Form *form, PyObject *const *matched) {
    const OpSpec *spec = spec_of(form->binding);
    bool is_kept = !spec->run;
    for (int index = 0; index < form->binding->signature.parameter_count; index++)
        is_kept |= matched[index] && Py_IS_TYPE(matched[index], form->binding->state->value_type);
    for (int index = 0; index < form->binding->signature.parameter_count; index++) {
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
                 ? form_set_name(form, argument)
                 : form_set(form, parameter->field, argument,
                            parameter->flags | (is_kept ? KEPT : 0))) < 0)
            return -1;
    }
    if (!form->values || !(form->given & form->binding->signature.destination))
        return 0;
    PyErr_Format(PyExc_TypeError,
                 "%s: out cannot be used with a Value; use the Value that the function returns",
                 spec->function);
    return -1;
}

/* Makes the expanded shorthands part of what the form states. */
static void adopt_attributes(Form *form, const Call *call) {
    FOR_EACH_FIELD (field, call->given & call->signature->attributes) {
        if (!(form->given & BIT(field)))
            form->slots[field].object = NULL;
        form->slots[field].attribute = call->attributes[field];
        form->given |= BIT(field);
    }
}

static PyObject *defer_call(Form *form) {
    Invocation invocation;
    bool ok = invocation_begin(&invocation, form) == 0 && invocation_expand(&invocation) == 0;
    if (ok)
        adopt_attributes(form, invocation.call);
    invocation_end(&invocation);
    return ok ? defer_form(form) : NULL;
}

static PyObject *call_function(const Binding *binding, PyObject *const *args, Py_ssize_t count,
                               PyObject *keywords) {
    PyObject *matched[MAX_FIELDS] = {0}, *result = NULL;
    Slot slots[MAX_FIELDS];
    Form form = {binding, &binding->signature.of_function, .slots = slots};
    if (match_arguments(binding, args, count, keywords, matched) == 0 &&
        fill_form(&form, matched) == 0)
        result = spec_of(binding)->run && !form.values ? run_form(&form, true) : defer_call(&form);
    form_clear(&form);
    return result;
}

#define DEFINE_FUNCTION(name)                                                                      \
    static PyObject *call_##name(PyObject *module, PyObject *const *args, Py_ssize_t count,        \
                                 PyObject *keywords) {                                             \
        const State *state = PyModule_GetState(module);                                            \
        return call_function(&state->bindings[OPERATION_##name], args, count, keywords);           \
    }
FOR_EACH_OPERATION(DEFINE_FUNCTION)

#define LIST_FUNCTION(name) METHOD(call_##name),

int add_function(PyObject *module, Binding *binding, int index) {
    static const PyCFunction functions[] = {FOR_EACH_OPERATION(LIST_FUNCTION)};
    const char *name = spec_of(binding)->function, *doc = function_doc(binding);
    binding->function = (PyMethodDef){name, functions[index], METH_FASTCALL | METH_KEYWORDS, doc};
    PyObject *package = doc ? PyUnicode_InternFromString("tensorops") : NULL;
    PyObject *function = package ? PyCFunction_NewEx(&binding->function, module, package) : NULL;
    int status = function ? PyModule_AddObjectRef(module, name, function) : -1;
    Py_XDECREF(function);
    Py_XDECREF(package);
    return status;
}
