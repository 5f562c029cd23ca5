#define IMPORTS_NUMPY_API
#include "python/state.h"

#include "python/arrays.h"
#include "python/builder.h"
#include "python/dlpack.h"
#include "python/docs.h"
#include "python/function.h"
#include "python/graph.h"
#include "python/metadata.h"
#include "python/operation.h"
#include "python/recall.h"
#include "python/records.h"
#include "python/restore.h"
#include "python/results.h"
#include "python/run_all.h"
#include "python/settings.h"

static int bind_operation(PyObject *module, State *state, int index, const OpSpec *spec) {
    Binding *binding = &state->bindings[index];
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
    if (spec->builder && add_builder_type(module, binding) < 0)
        return -1;
    return add_operation_type(module, binding) < 0 ? -1 : add_function(module, binding, index);
}

/* What has been added so far is public; the functions added after this are for the package's use.
 */
static int list_public_names(PyObject *module) {
    PyObject *names = PyList_New(0), *name;
    for (Py_ssize_t position = 0;
         names && PyDict_Next(PyModule_GetDict(module), &position, &name, NULL);)
        if (PyUnicode_READ_CHAR(name, 0) != '_' && PyList_Append(names, name) < 0)
            Py_CLEAR(names);
    int status = names ? PyModule_AddObjectRef(module, "__all__", names) : -1;
    Py_XDECREF(names);
    return status;
}

static PyObject *writable_array(PyObject *Py_UNUSED(module), PyObject *object) {
    return (PyObject *)array_from(object, (Subject){"writable_array", "var"}, ROLE_STATE);
}

static PyObject *readable_array(PyObject *Py_UNUSED(module), PyObject *object) {
    return (PyObject *)array_from(object, (Subject){"readable_array", "grad"}, ROLE_INPUT);
}

static PyMethodDef internal_functions[] = {
    {"describe_operations", describe_operations, METH_NOARGS,
     "describe_operations($module, /)\n--\n\nEach operation's table, as a dict."},
    {"writable_array", writable_array, METH_O,
     "writable_array($module, object, /)\n--\n\nView an object's own memory, as a step does."},
    {"readable_array", readable_array, METH_O,
     "readable_array($module, object, /)\n--\n\nConvert an object as an input is, with a copy only "
     "if need be."},
    {"restore_operation", restore_operation, METH_VARARGS,
     "restore_operation($module, type, serial, fields, name, attributes, /)\n--\n\nCheck and build "
     "a pickled operation."},
    {0},
};

#define LIST_SPEC(name) &name##_spec,

static int module_exec(PyObject *module) {
    static const OpSpec *const specs[] = {FOR_EACH_OPERATION(LIST_SPEC)};
    State *state = PyModule_GetState(module);
    if (PyArray_ImportNumPyAPI() < 0 || add_settings(module) < 0 || dlpack_start() < 0 ||
        !(state->memos = memos_new()) || !(state->texts = PyList_New(0)) ||
        !(state->memory_handler = memory_handler_new()) ||
        !(state->attr_type = import_attribute("tensorops._attr_type", "AttrType")) ||
        !(state->builder_error = import_attribute("tensorops._errors", "BuilderError")) ||
        !(state->incomplete_error =
              import_attribute("tensorops._errors", "IncompleteBuildError")) ||
        !(state->already_set_error =
              import_attribute("tensorops._errors", "FieldAlreadySetError")) ||
        add_plain_records(module, state) < 0 || add_metadata_type(module, state) < 0 ||
        add_port_types(module, state) < 0 || add_operation_base(module, state) < 0 ||
        add_graph_type(module, state) < 0)
        return -1;
    for (int index = 0; index < OPERATION_COUNT; index++)
        if (bind_operation(module, state, index, specs[index]) < 0)
            return -1;
    if (list_public_names(module) < 0 || PyModule_AddFunctions(module, internal_settings) < 0 ||
        PyModule_AddFunctions(module, run_all_functions) < 0)
        return -1;
    return PyModule_AddFunctions(module, internal_functions);
}

/* The strong references that end a Binding, or the State. */
typedef struct {
    PyObject **first, **end;
} References;

static References references_in(char *structure, size_t offset, size_t size) {
    return (References){(PyObject **)(structure + offset), (PyObject **)(structure + size)};
}

static References references(State *state, int index) {
    if (index == OPERATION_COUNT)
        return references_in((char *)state, offsetof(State, operation_type), sizeof(State));
    return references_in((char *)&state->bindings[index], offsetof(Binding, builder_type),
                         sizeof(Binding));
}

static int module_traverse(PyObject *module, visitproc visit, void *arg) {
    for (int index = 0; index <= OPERATION_COUNT; index++)
        for (References each = references(PyModule_GetState(module), index); each.first < each.end;
             each.first++)
            Py_VISIT(*each.first);
    return 0;
}

static int module_clear(PyObject *module) {
    for (int index = 0; index <= OPERATION_COUNT; index++)
        for (References each = references(PyModule_GetState(module), index); each.first < each.end;
             each.first++)
            Py_CLEAR(*each.first);
    return 0;
}

static void module_free(void *module) {
    module_clear(module);
    PyMem_Free(((State *)PyModule_GetState(module))->memos);
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, module_exec},
#ifdef Py_mod_multiple_interpreters
    {Py_mod_multiple_interpreters, Py_MOD_MULTIPLE_INTERPRETERS_NOT_SUPPORTED}, /* as NumPy */
#endif
#ifdef Py_mod_gil
    /* The state and our objects never change once made, but for a graph's schedule, which is
     * exchanged atomically. A user's list is copied before it is read. */
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "tensorops._core",
    .m_doc = "The compiled part of tensorops.",
    .m_size = sizeof(State),
    .m_slots = slots,
    .m_traverse = module_traverse,
    .m_clear = module_clear,
    .m_free = module_free,
};

PyMODINIT_FUNC PyInit__core(void) {
    return PyModuleDef_Init(&definition);
}
