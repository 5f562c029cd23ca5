#include "python/objects/made_types.h"

PyMethodDef *methods_new(Binding *binding, size_t count) {
    MethodTable *table =
        keep_memory(binding->state, sizeof(MethodTable) + (count + 1) * sizeof(PyMethodDef));
    if (!table)
        return NULL;
    table->binding = binding;
    return table->methods;
}

PyTypeObject *type_new(Binding *binding, const char *name, PyType_Spec spec, PyTypeObject *base) {
    spec.name =
        keep_text(binding->state, PyUnicode_FromFormat("%s.%s", module_of(spec_of(binding)), name));
    return spec.name ? (PyTypeObject *)PyType_FromModuleAndSpec(binding->state->module, &spec,
                                                                (PyObject *)base)
                     : NULL;
}

PyTypeObject *type_on_first_use(PyTypeObject **place, PyTypeObject *(*make)(Binding *),
                                Binding *binding) {
    PyTypeObject *first = __atomic_load_n(place, __ATOMIC_ACQUIRE);
    if (first)
        return first;
    /* Two threads may both make one, and only the first counts. */
    PyTypeObject *made = make(binding);
    if (!made ||
        __atomic_compare_exchange_n(place, &first, made, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
        return made;
    Py_DECREF(made);
    return first;
}
