#include "python/objects/docs.h"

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
                           : declared->kind == KIND_TENSORS ? "Inputs"
                                                            : "Input";
    return keep_text(
        binding->state,
        PyUnicode_FromFormat("%s($self, /)\n--\n\n%s\n\nReturns its %s, or None if it is absent.",
                             declared->name, declared->doc, returned));
}
