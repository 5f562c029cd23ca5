/* The module's state, and the Python and NumPy headers. Include this first. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#define NPY_NO_DEPRECATED_API NPY_1_22_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL tensorops_numpy_api
#ifndef IMPORTS_NUMPY_API
#define NO_IMPORT_ARRAY
#endif
#include <numpy/arrayobject.h>

#include "engine/request.h"
#include "families/registry.h"

typedef struct State State;

/* An operation's table with the Python objects made from it. */
typedef struct {
    Signature signature;
    State *state;
    /* Strong references, from here to the end. The types are made on first use. */
    PyTypeObject *builder_type, *operation_type;
    PyObject *field_names[MAX_FIELDS], *parameter_names[MAX_FIELDS];
} Binding;

struct State {
    Binding bindings[OPERATION_COUNT];
    PyObject *module;
    /* Strong references, from here to the end. */
    PyTypeObject *operation_type, *input_type, *value_type, *graph_type;
    PyTypeObject *tensor_type, *shape_type, *quantization_type, *metadata_type;
    PyObject *attr_type, *builder_error, *incomplete_error, *already_set_error;
    PyObject *memory_handler;
    PyObject *kept; /* a list of the texts and method tables that CPython has pointers into */
};

static inline const OpSpec *spec_of(const Binding *binding) {
    return binding->signature.spec;
}

/* Our types cannot be subclassed, so an instance's own type leads to the module. */
static inline State *state_of(PyTypeObject *type) {
    return PyType_GetModuleState(type);
}

#define METHOD(function) ((PyCFunction)(void (*)(void))(function))
#define FINAL_TYPE_FLAGS (Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_HAVE_GC)

/* X(0) X(1) ...: CPython gives a method no closure, so each field has a trampoline. */
/* clang-format off */
#define FOR_EACH_FIELD_INDEX(X)                                                                    \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9)                                              \
    X(10) X(11) X(12) X(13) X(14) X(15) X(16) X(17) X(18) X(19)
/* clang-format on */
_Static_assert(MAX_FIELDS == 20, "FOR_EACH_FIELD_INDEX must list every field");
