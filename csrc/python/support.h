/* Small helpers over the C API. */
#pragma once

#include "python/state.h"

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

/* The index of a name among interned `names`, or -1. Never raises. */
int find_name(PyObject *const *names, int count, PyObject *name);

/* Steals `item`, which may be NULL. */
int append_new(PyObject *list, PyObject *item);
int set_new_item(PyObject *dict, PyObject *key, PyObject *item);

/* Steals `strings`, which may be NULL. */
PyObject *join(const char *separator, PyObject *strings);

/* What a message is about: "tosa.avg_pool2d" and "kernel". */
typedef struct {
    const char *owner, *name;
} Subject;

/* Raises "<owner>: <name> <text>", with the pending exception, if any, as its cause. Returns -1. */
int raise_about(PyObject *type, Subject subject, const char *format, ...);

/* Raises a TypeError: "<owner>: <name> must be <wanted>, not <type of object>". Returns -1. */
int raise_wrong_kind(Subject subject, const char *wanted, PyObject *object);

PyObject *return_self(PyObject *self, PyObject *unused);

/* Those of `objects` that are in `fields`. */
PyObject *tuple_of(PyObject *const *objects, FieldSet fields);

/* What an operation returns: None, the one of `objects` in `fields`, or a tuple of them. */
PyObject *pack_results(PyObject *const *objects, FieldSet fields);
