#include "python/support/helpers.h"

PyObject *import_attribute(const char *module, const char *name) {
    PyObject *imported = PyImport_ImportModule(module);
    PyObject *attribute = imported ? PyObject_GetAttrString(imported, name) : NULL;
    Py_XDECREF(imported);
    return attribute;
}

PyObject *delegate(const char *module, const char *function, PyObject *self, PyObject *args,
                   PyObject *kwargs) {
    PyObject *callable = import_attribute(module, function);
    PyObject *method = callable ? PyMethod_New(callable, self) : NULL;
    Py_XDECREF(callable);
    if (!method)
        return NULL;
    PyObject *result = args ? PyObject_Call(method, args, kwargs) : PyObject_CallNoArgs(method);
    Py_DECREF(method);
    return result;
}

PyTypeObject *add_type(PyObject *module, PyType_Spec *spec, PyTypeObject *base) {
    PyTypeObject *type = (PyTypeObject *)PyType_FromModuleAndSpec(module, spec, (PyObject *)base);
    if (type && PyModule_AddType(module, type) < 0)
        Py_CLEAR(type);
    return type;
}

int append_new(PyObject *list, PyObject *item) {
    int status = item ? PyList_Append(list, item) : -1;
    Py_XDECREF(item);
    return status;
}

int set_new_item(PyObject *dict, PyObject *key, PyObject *item) {
    int status = item ? PyDict_SetItem(dict, key, item) : -1;
    Py_XDECREF(item);
    return status;
}

void set_or_clear(PyObject **tuple, Py_ssize_t index, PyObject *item) {
    if (item)
        PyTuple_SET_ITEM(*tuple, index, item);
    else
        Py_CLEAR(*tuple);
}

const char *keep_text(State *state, PyObject *text) {
    return append_new(state->kept, text) < 0 ? NULL : PyUnicode_AsUTF8(text);
}

void *keep_memory(State *state, size_t bytes) {
    PyObject *owner = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)bytes);
    return append_new(state->kept, owner) < 0 ? NULL : memset(PyBytes_AS_STRING(owner), 0, bytes);
}

int find_name(PyObject *const *names, int count, PyObject *name) {
    for (int index = 0; index < count; index++)
        if (names[index] == name)
            return index;
    for (int index = 0; PyUnicode_Check(name) && index < count; index++)
        if (PyUnicode_Compare(names[index], name) == 0)
            return index;
    return -1;
}

PyObject *join(const char *separator, PyObject *strings) {
    PyObject *between = strings ? PyUnicode_FromString(separator) : NULL;
    PyObject *joined = between ? PyUnicode_Join(between, strings) : NULL;
    Py_XDECREF(between);
    Py_XDECREF(strings);
    return joined;
}

PyObject *return_self(PyObject *self, PyObject *Py_UNUSED(unused)) {
    return Py_NewRef(self);
}

PyObject *refuse_conversion(PyObject *self, PyObject *Py_UNUSED(args),
                            PyObject *Py_UNUSED(kwargs)) {
    return PyErr_Format(
        PyExc_TypeError,
        "a %s has no elements until it is run, so it cannot be part of an array; use "
        "tensorops's operations on Values, and run their result in a Graph",
        Py_TYPE(self)->tp_name);
}

PyObject *tuple_of(PyObject *const *objects, FieldSet fields) {
    PyObject *tuple = PyTuple_New(count_fields(fields));
    Py_ssize_t index = 0;
    FOR_EACH_FIELD (field, tuple ? fields : 0)
        PyTuple_SET_ITEM(tuple, index++, Py_NewRef(objects[field]));
    return tuple;
}

PyObject *pack_results(PyObject *const *objects, FieldSet fields) {
    if (fields & (fields - 1))
        return tuple_of(objects, fields);
    return Py_NewRef(fields ? objects[__builtin_ctz(fields)] : Py_None);
}
