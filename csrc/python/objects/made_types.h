/* An operation's builder type and built type, which are made on first use. */
#pragma once

#include "python/support/helpers.h"

/* A type's methods, which also lead from the type back to its operation. */
typedef struct {
    Binding *binding;
    PyMethodDef methods[];
} MethodTable;

/* Zeroed, with room for `count` and the end. It lives as long as the module. */
PyMethodDef *methods_new(Binding *binding, size_t count);

static inline Binding *binding_of_methods(const PyMethodDef *methods) {
    return ((const MethodTable *)((const char *)methods - offsetof(MethodTable, methods)))->binding;
}

/* A type called `name` in the operation's module. `spec` has all else. */
PyTypeObject *type_new(Binding *binding, const char *name, PyType_Spec spec, PyTypeObject *base);

/* The type at `place`, made if it is not there yet. Borrowed. */
PyTypeObject *type_on_first_use(PyTypeObject **place, PyTypeObject *(*make)(Binding *),
                                Binding *binding);

static inline const char *module_of(const OpSpec *spec) {
    return spec->module ? spec->module : "tensorops";
}
