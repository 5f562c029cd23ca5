#define IMPORTS_NUMPY_API
#include "python/support/state.h"

#include "python/arrays/arrays.h"
#include "python/arrays/dlpack.h"
#include "python/arrays/results.h"
#include "python/calls/run_all.h"
#include "python/names.h"
#include "python/objects/graph.h"
#include "python/objects/operation.h"
#include "python/objects/ports.h"
#include "python/objects/restore.h"
#include "python/records/metadata.h"
#include "python/records/types.h"
#include "python/settings.h"
#include "python/tables.h"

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

static int module_exec(PyObject *module) {
    State *state = PyModule_GetState(module);
    state->module = module;
    if (PyArray_ImportNumPyAPI() < 0 || add_settings(module) < 0 || dlpack_start() < 0 ||
        !(state->kept = PyList_New(0)) || !(state->memory_handler = memory_handler_new()) ||
        !(state->attr_type = import_attribute("tensorops._attr_type", "AttrType")) ||
        !(state->builder_error = import_attribute("tensorops._errors", "BuilderError")) ||
        !(state->incomplete_error =
              import_attribute("tensorops._errors", "IncompleteBuildError")) ||
        !(state->already_set_error =
              import_attribute("tensorops._errors", "FieldAlreadySetError")) ||
        add_type_records(module, state) < 0 || add_metadata_type(module, state) < 0 ||
        add_port_types(module, state) < 0 || add_operation_base(module, state) < 0 ||
        add_graph_type(module, state) < 0 || bind_operations(state) < 0)
        return -1;
    if (list_public_names(module) < 0 || PyModule_AddFunctions(module, internal_settings) < 0 ||
        PyModule_AddFunctions(module, run_all_functions) < 0 ||
        PyModule_AddFunctions(module, name_functions) < 0)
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
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, module_exec},
#ifdef Py_mod_multiple_interpreters
    {Py_mod_multiple_interpreters, Py_MOD_MULTIPLE_INTERPRETERS_NOT_SUPPORTED}, /* as NumPy */
#endif
#ifdef Py_mod_gil
    /* The state and our objects never change once made, but for the types made on first use and the
     * saved plans, which are published atomically. A user's list is copied before it is read. */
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
