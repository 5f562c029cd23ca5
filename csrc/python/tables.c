#include "python/tables.h"

#include "python/objects/made_types.h"

static PyObject *words_of(const char *const *words, unsigned selected) {
    PyObject *list = PyList_New(0);
    for (int index = 0; list && words && words[index]; index++)
        if (selected >> index & 1 && append_new(list, PyUnicode_FromString(words[index])) < 0)
            Py_CLEAR(list);
    return list;
}

static PyObject *names_of_dtypes(DTypes dtypes) {
    PyObject *list = PyList_New(0);
    for (DType dtype = 0; list && dtype < DTYPE_COUNT; dtype++)
        if (dtypes & DTYPE(dtype) && append_new(list, PyUnicode_FromString(DTYPE_NAMES[dtype])) < 0)
            Py_CLEAR(list);
    return list;
}

static const char *name_in(const OpSpec *spec, FieldSet field) {
    return field ? spec->fields[first_field(field)].name : NULL;
}

static PyObject *describe_field(const OpSpec *spec, const void *entry) {
    static const char *const roles[] = {"attribute", "input", "state", "destination", "result"};
    static const char *const kinds[] = {"tensor", "tensors", "scalar", "type",  "type_list",
                                        "int",    "ints",    "axes",   "float", "bool",
                                        "dtype",  "choice",  "shape",  "array"};
    static const char *const flags[] = {"required", "repeatable", "defaulted",  "inferred", "maybe",
                                        "subject",  "unsettable", "zero_point", NULL};
    const Field *field = entry;
    return Py_BuildValue("{ss ss ss sN ss sN sz sz si sN si}", "name", field->name, "role",
                         roles[field->role], "kind", kinds[field->kind], "flags",
                         words_of(flags, field->flags), "doc", field->doc, "dtypes",
                         names_of_dtypes(field->dtypes), "like", name_in(spec, field->like),
                         "after", name_in(spec, field->after), "count", field->count, "choices",
                         words_of(field->choices, ~0U), "preset", field->preset);
}

static PyObject *describe_parameter(const OpSpec *spec, const void *entry) {
    static const char *const flags[] = {"keyword_only", "shorthand", "promote_to_float",
                                        "wide_to_float", NULL};
    const Parameter *parameter = entry;
    return Py_BuildValue(
        "{ss sz sz sN}", "name", parameter->name, "field",
        parameter->field == NAME_FIELD ? NULL : spec->fields[parameter->field].name, "default",
        parameter->default_text, "flags", words_of(flags, parameter->flags));
}

static PyObject *describe_argument(const OpSpec *spec, const void *entry) {
    static const char *const spellings[] = {"operand", "constant",   "zero_point", "shape",
                                            "int32",   "int32_list", "int64_list", "bool",
                                            "dtype",   "enum",       "number"};
    const TosaArgument *argument = entry;
    bool is_typed = argument->spelling == AS_ZERO_POINT || argument->spelling == AS_NUMBER;
    return Py_BuildValue("{ss ss sz sz si}", "name", argument->name, "spelling",
                         spellings[argument->spelling], "field",
                         argument->field == NO_FIELD ? NULL : spec->fields[argument->field].name,
                         "typed_by", is_typed ? spec->fields[argument->typed_by].name : NULL,
                         "entry", argument->entry);
}

/* Of an array whose entries start with their name, up to the first that has none. */
static PyObject *describe_each(const OpSpec *spec,
                               PyObject *(*describe)(const OpSpec *, const void *),
                               const void *entries, size_t size) {
    PyObject *list = PyList_New(0);
    for (const char *entry = entries; list && *(const char *const *)entry; entry += size)
        if (append_new(list, describe(spec, entry)) < 0)
            Py_CLEAR(list);
    return list;
}

#define DESCRIBE_EACH(spec, describe, entries)                                                     \
    describe_each(spec, describe, entries, sizeof *(entries))

static PyObject *describe_tosa(const OpSpec *spec) {
    if (!spec->tosa.name)
        Py_RETURN_NONE;
    return Py_BuildValue("{ss sN sN}", "name", spec->tosa.name, "dtypes",
                         names_of_dtypes(spec->tosa.dtypes), "arguments",
                         DESCRIBE_EACH(spec, describe_argument, spec->tosa.arguments));
}

static PyObject *describe_operation(const OpSpec *spec, const char *family) {
    return Py_BuildValue("{ss ss sz ss ss ss ss ss sN sN sN}", "op_type", spec->op_type, "function",
                         spec->function, "builder", spec->builder, "operation", spec->operation,
                         "module", module_of(spec), "family", family, "doc", spec->doc, "example",
                         spec->example, "fields", DESCRIBE_EACH(spec, describe_field, spec->fields),
                         "parameters", DESCRIBE_EACH(spec, describe_parameter, spec->parameters),
                         "tosa", describe_tosa(spec));
}

PyObject *describe_operations(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    PyObject *list = PyList_New(0);
    for (int index = 0; list && index < OPERATION_COUNT; index++)
        if (append_new(list, describe_operation(OPERATIONS[index], family_of(index))) < 0)
            Py_CLEAR(list);
    return list;
}
