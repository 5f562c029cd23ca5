#include "python/docs.h"

/* Appends to `*text`, which becomes NULL on failure. */
static void write_text(PyObject **text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (*text)
        PyUnicode_AppendAndDel(text, PyUnicode_FromFormatV(format, arguments));
    va_end(arguments);
}

const char *function_doc(const Binding *binding) {
    const OpSpec *spec = spec_of(binding);
    PyObject *text = PyUnicode_FromFormat("%s($module, /", spec->function);
    bool starred = false;
    for (const Parameter *parameter = spec->parameters; parameter->name; parameter++) {
        bool keyword_only = parameter->flags & KEYWORD_ONLY;
        write_text(&text, "%s, %s%s%s", keyword_only && !starred ? ", *" : "", parameter->name,
                   parameter->default_text ? "=" : "",
                   parameter->default_text ? parameter->default_text : "");
        starred |= keyword_only;
    }
    write_text(&text, ")\n--\n\n%s\n\nParameters\n----------\n", spec->doc);
    for (const Parameter *parameter = spec->parameters; parameter->name; parameter++)
        write_text(&text, "%s\n    %s\n", parameter->name,
                   parameter->field == NAME_FIELD ? "Its name in a graph."
                                                  : spec->fields[parameter->field].doc);
    write_text(&text, "\nExamples\n--------\n>>> import numpy as np, tensorops as to\n%s\n",
               spec->example);
    return keep_text(binding->state, text);
}

const char *builder_doc(const Binding *binding) {
    const OpSpec *spec = spec_of(binding);
    PyObject *text = PyUnicode_FromFormat(
        "%s(%s)\n--\n\nBuilds a %s: %s\n\nEach setter returns a new builder.\n", spec->builder,
        spec->fields[0].flags & SUBJECT ? "x, /" : "", spec->op_type, spec->doc);
    for (const Field *field = spec->fields; field->name; field++)
        if (!(field->flags & UNSETTABLE))
            write_text(&text, "\n%s (%s)\n    %s", field->name,
                       field->flags & REQUIRED ? "required" : "optional", field->doc);
    return keep_text(binding->state, text);
}

const char *operation_doc(const Binding *binding) {
    const OpSpec *spec = spec_of(binding);
    return keep_text(binding->state,
                     PyUnicode_FromFormat("A built %s: %s", spec->op_type, spec->doc));
}

const char *setter_doc(const Binding *binding, int field, bool maybe) {
    const Field *declared = &spec_of(binding)->fields[field];
    return keep_text(binding->state,
                     PyUnicode_FromFormat("%s%s($self, value, /)\n--\n\n%s%s",
                                          maybe ? "maybe_" : "", declared->name, declared->doc,
                                          maybe ? " None leaves it out." : ""));
}

const char *accessor_doc(const Binding *binding, int field) {
    const Field *declared = &spec_of(binding)->fields[field];
    const char *returned = declared->role == ROLE_ATTRIBUTE ? "value"
                           : declared->role == ROLE_RESULT  ? "Value"
                                                            : "Input";
    return keep_text(
        binding->state,
        PyUnicode_FromFormat("%s($self, /)\n--\n\n%s\n\nReturns its %s, or None if it is absent.",
                             declared->name, declared->doc, returned));
}

static PyObject *words_of(const char *const *words, unsigned selected) {
    PyObject *list = PyList_New(0);
    for (int index = 0; list && words && words[index]; index++)
        if (selected >> index & 1 && append_new(list, PyUnicode_FromString(words[index])) < 0)
            Py_CLEAR(list);
    return list;
}

static PyObject *describe_field(const OpSpec *spec, const Field *field) {
    static const char *const roles[] = {"attribute", "input", "state", "destination", "result"};
    static const char *const kinds[] = {"tensor", "scalar", "type",  "type_list", "int",
                                        "ints",   "axes",   "float", "bool",      "dtype",
                                        "choice", "shape",  "array"};
    static const char *const flags[] = {"required", "repeatable", "defaulted",  "inferred", "maybe",
                                        "subject",  "unsettable", "zero_point", NULL};
    return Py_BuildValue(
        "{ss ss ss sN ss sz si sN si}", "name", field->name, "role", roles[field->role], "kind",
        kinds[field->kind], "flags", words_of(flags, field->flags), "doc", field->doc, "after",
        field->after ? spec->fields[__builtin_ctz(field->after)].name : NULL, "count", field->count,
        "choices", words_of(field->choices, ~0U), "preset", field->preset);
}

static PyObject *describe_parameter(const OpSpec *spec, const Parameter *parameter) {
    static const char *const flags[] = {"keyword_only", "shorthand", "promote_to_float",
                                        "wide_to_float", NULL};
    return Py_BuildValue(
        "{ss sz sz sN}", "name", parameter->name, "field",
        parameter->field == NAME_FIELD ? NULL : spec->fields[parameter->field].name, "default",
        parameter->default_text, "flags", words_of(flags, parameter->flags));
}

static PyObject *describe_operation(const OpSpec *spec) {
    PyObject *fields = PyList_New(0), *parameters = fields ? PyList_New(0) : NULL;
    for (const Field *field = spec->fields; parameters && field->name; field++)
        if (append_new(fields, describe_field(spec, field)) < 0)
            Py_CLEAR(parameters);
    for (const Parameter *parameter = spec->parameters; parameters && parameter->name; parameter++)
        if (append_new(parameters, describe_parameter(spec, parameter)) < 0)
            Py_CLEAR(parameters);
    return Py_BuildValue("{ss ss sz ss ss ss sN sN}", "op_type", spec->op_type, "function",
                         spec->function, "builder", spec->builder, "operation", spec->operation,
                         "doc", spec->doc, "example", spec->example, "fields", fields, "parameters",
                         parameters);
}

PyObject *describe_operations(PyObject *module, PyObject *Py_UNUSED(unused)) {
    const State *state = PyModule_GetState(module);
    PyObject *list = PyList_New(0);
    for (int index = 0; list && index < OPERATION_COUNT; index++)
        if (append_new(list, describe_operation(spec_of(&state->bindings[index]))) < 0)
            Py_CLEAR(list);
    return list;
}
