/* Small helpers over the C API. */
#pragma once

#include "python/support/state.h"

PyObject *import_attribute(const char *module, const char *name);

/* Calls a function of a Python module, imported on first use, with `self` before any arguments. */
PyObject *delegate(const char *module, const char *function, PyObject *self, PyObject *args,
                   PyObject *kwargs);

/* Text and bookkeeping are written in Python; these define C functions that forward to them. */
#define DELEGATE_METHOD(name, module, function)                                                    \
    static PyObject *name(PyObject *self, PyObject *args, PyObject *kwargs) {                      \
        return delegate("tensorops." module, function, self, args, kwargs);                        \
    }
#define DELEGATE_SLOT(name, module, function)                                                      \
    static PyObject *name(PyObject *self) {                                                        \
        return delegate("tensorops." module, function, self, NULL, NULL);                          \
    }
#define DELEGATED (METH_VARARGS | METH_KEYWORDS)

/* Creates a type and adds it to the module. Returns a new reference. */
PyTypeObject *add_type(PyObject *module, PyType_Spec *spec, PyTypeObject *base);

/* Steals `text`, which may be NULL, and returns UTF-8 that lives as long as the module. */
const char *keep_text(State *state, PyObject *text);

/* Zeroed memory that lives as long as the module. */
void *keep_memory(State *state, size_t bytes);

/* The index of a name among interned `names`, or -1. Never raises. */
int find_name(PyObject *const *names, int count, PyObject *name);

/* Steals `item`, which may be NULL. */
int append_new(PyObject *list, PyObject *item);
int set_new_item(PyObject *dict, PyObject *key, PyObject *item);

/* Fills a place in a new tuple. Steals `item`; if that is NULL, so becomes the tuple. */
void set_or_clear(PyObject **tuple, Py_ssize_t index, PyObject *item);

/* Steals `strings`, which may be NULL. */
PyObject *join(const char *separator, PyObject *strings);

PyObject *return_self(PyObject *self, PyObject *unused);

/* Without this, NumPy would wrap the object in an array, and `np.sum` would give it back. */
PyObject *refuse_conversion(PyObject *self, PyObject *args, PyObject *kwargs);
#define NOT_AN_ARRAY_METHOD                                                                        \
    {"__array__", METHOD(refuse_conversion), METH_VARARGS | METH_KEYWORDS, NULL}

/* Those of `objects` that are in `fields`. */
PyObject *tuple_of(PyObject *const *objects, FieldSet fields);

/* What an operation returns: None, the one of `objects` in `fields`, or a tuple of them. */
PyObject *pack_results(PyObject *const *objects, FieldSet fields);

static inline bool is_nested_list(PyObject *object) {
    return PyList_Check(object) || PyTuple_Check(object);
}
