#include "python/support/numbers.h"

int parse_int(PyObject *object, Subject subject, int64_t *value) {
    if (!PyLong_CheckExact(object) &&
        (PyBool_Check(object) || PyArray_IsScalar(object, Bool) || !PyIndex_Check(object) ||
         (PyArray_Check(object) &&
          (PyArray_NDIM((PyArrayObject *)object) || !PyArray_ISINTEGER((PyArrayObject *)object)))))
        return raise_wrong_kind(subject, "an int", object);
    int overflow;
    *value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (overflow)
        *value = overflow > 0 ? INT64_MAX : INT64_MIN;
    return *value == -1 && PyErr_Occurred() ? -1 : 0;
}

int parse_zero_point(PyObject *object, Subject subject, int64_t *value) {
    bool is_list = PyList_Check(object) || PyTuple_Check(object) ||
                   (PyArray_Check(object) && PyArray_NDIM((PyArrayObject *)object) == 1);
    if (!is_list || PyObject_Length(object) != 1)
        return parse_int(object, subject, value);
    PyObject *item = PySequence_GetItem(object, 0);
    int status = item ? parse_int(item, subject, value) : -1;
    Py_XDECREF(item);
    return status;
}

int parse_float(PyObject *object, Subject subject, double *value) {
    if (PyArray_Check(object) && PyArray_NDIM((PyArrayObject *)object))
        return raise_wrong_kind(subject, "a number", object);
    *value = PyFloat_AsDouble(object);
    if (*value != -1 || !PyErr_Occurred())
        return 0;
    if (PyErr_ExceptionMatches(PyExc_OverflowError))
        return raise_about(PyExc_ValueError, subject, "is too large for a float");
    return PyErr_ExceptionMatches(PyExc_TypeError) ? raise_wrong_kind(subject, "a number", object)
                                                   : -1;
}

PyObject *short_tuple(PyObject *sequence, Py_ssize_t most, Py_ssize_t *count) {
    if ((*count = PyObject_LengthHint(sequence, 0)) < 0)
        return NULL;
    if (*count > most)
        return PyTuple_New(0);
    PyObject *items = PySequence_Tuple(sequence);
    *count = items ? PyTuple_GET_SIZE(items) : 0;
    return items;
}

int64_t *start_list(Attribute *attribute, int count, PyObject **keeper) {
    attribute->count = count;
    if (count <= MAX_SHORT_LIST)
        return attribute->ints;
    if (!(*keeper = PyBytes_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof(int64_t))))
        return NULL;
    int64_t *ints = (int64_t *)PyBytes_AS_STRING(*keeper);
    attribute->long_list = ints;
    return ints;
}
