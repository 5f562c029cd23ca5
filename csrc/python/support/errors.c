#include "python/support/errors.h"

#include "python/support/helpers.h"

static PyObject *take_exception(void) {
    PyObject *type, *exception, *traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    if (traceback)
        PyException_SetTraceback(exception, traceback);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    return exception;
}

int raise_about(PyObject *type, Subject subject, const char *format, ...) {
    PyObject *cause = take_exception();
    va_list arguments;
    va_start(arguments, format);
    PyObject *text = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    PyObject *message =
        text ? PyUnicode_FromFormat("%s: %s %U", subject.owner, subject.name, text) : NULL;
    PyObject *exception = message ? PyObject_CallOneArg(type, message) : NULL;
    if (exception) {
        if (cause)
            PyException_SetCause(exception, Py_NewRef(cause));
        PyErr_SetObject(type, exception);
    }
    Py_XDECREF(exception);
    Py_XDECREF(message);
    Py_XDECREF(text);
    Py_XDECREF(cause);
    return -1;
}

int raise_wrong_kind(Subject subject, const char *wanted, PyObject *object) {
    return raise_about(PyExc_TypeError, subject, "must be %s, not %.100s", wanted,
                       object == Py_None ? "None" : Py_TYPE(object)->tp_name);
}

int raise_error(const Error *error) {
    /* NumPy's AxisError goes on with "axis 4 is out of bounds". */
    bool repeats = error->kind == AXIS_ERROR && strcmp(error->message, "axis") == 0;
    PyObject *message = !error->owner ? PyUnicode_FromString(error->message)
                        : repeats ? PyUnicode_FromString(error->owner)
                                  : PyUnicode_FromFormat("%s: %s", error->owner, error->message);
    if (!message)
        return -1;
    if (error->kind != AXIS_ERROR) {
        PyErr_SetObject(error->kind == TYPE_ERROR    ? PyExc_TypeError
                        : error->kind == VALUE_ERROR ? PyExc_ValueError
                                                     : PyExc_MemoryError,
                        message);
        Py_DECREF(message);
        return -1;
    }
    PyObject *type = import_attribute("numpy.exceptions", "AxisError");
    PyObject *exception =
        type ? PyObject_CallFunction(type, "LiO", (long long)error->axis, error->rank, message)
             : NULL;
    if (exception)
        PyErr_SetObject(type, exception);
    Py_XDECREF(exception);
    Py_XDECREF(type);
    Py_DECREF(message);
    return -1;
}
