#include "python/arrays.h"

#include "python/types.h"

/* np.asarray would drop the mask, also of an array inside a list. */
static int refuse_masked(PyObject *object, Subject subject, int depth) {
    if (PyArray_Check(object) && !PyArray_CheckExact(object)) {
        PyObject *masked_type = import_attribute("numpy.ma", "MaskedArray");
        int masked = masked_type ? PyObject_IsInstance(object, masked_type) : -1;
        Py_XDECREF(masked_type);
        if (masked > 0)
            return raise_about(
                PyExc_TypeError, subject,
                "is a masked array, whose mask would be ignored; use its filled() method");
        return masked;
    }
    if (!is_nested_list(object) || depth > MAX_RANK)
        return 0;
    PyObject *items = PySequence_Tuple(object);
    int status = items ? 0 : -1;
    for (Py_ssize_t index = 0; status == 0 && index < PyTuple_GET_SIZE(items); index++)
        status = refuse_masked(PyTuple_GET_ITEM(items, index), subject, depth + 1);
    Py_XDECREF(items);
    return status;
}

static PyObject *convert(PyObject *object, Subject subject, bool written) {
    if (PyArray_Check(object))
        return Py_NewRef(object);
    if (PyObject_CheckBuffer(object) && !PyArray_CheckAnyScalar(object)) {
        PyObject *view = PyMemoryView_FromObject(object);
        PyObject *array = view ? PyArray_FROM_O(view) : NULL;
        Py_XDECREF(view);
        return array;
    }
    if (written) {
        raise_wrong_kind(subject, "an array or a buffer, since it is written", object);
        return NULL;
    }
    PyObject *array = PyArray_FROM_O(object);
    if (!array && is_nested_list(object) && PyErr_ExceptionMatches(PyExc_ValueError))
        raise_about(PyExc_ValueError, subject, "is a list that does not make an array");
    return array;
}

PyArrayObject *array_from(PyObject *object, Subject subject, bool written) {
    PyArrayObject *array = (PyArrayObject *)convert(object, subject, written);
    if (!array)
        return NULL;
    DType dtype;
    int status;
    if (PyArray_NDIM(array) == 0 && !PyArray_Check(object) &&
        (PyArray_ISOBJECT(array) || PyArray_ISSTRING(array)))
        status = raise_wrong_kind(subject, "an array or a number", object);
    else
        status = require_known_dtype(PyArray_DESCR(array), subject, &dtype);
    /* A list is searched last, once it is known to be finite and rectangular. */
    if (status < 0 ||
        refuse_masked(is_nested_list(object) ? object : (PyObject *)array, subject, 0) < 0)
        Py_CLEAR(array);
    return array;
}

PyObject *frozen_copy(PyObject *object, Subject subject) {
    PyArrayObject *array = array_from(object, subject, false);
    PyArray_Descr *native = array ? parse_descr((PyObject *)PyArray_DESCR(array), subject) : NULL;
    int flags = NPY_ARRAY_CARRAY | NPY_ARRAY_ENSURECOPY | NPY_ARRAY_ENSUREARRAY;
    PyObject *copy = native ? PyArray_FromArray(array, native, flags) : NULL;
    Py_XDECREF(array);
    if (copy)
        PyArray_CLEARFLAGS((PyArrayObject *)copy, NPY_ARRAY_WRITEABLE);
    return copy;
}

int tensor_from_array(Tensor *tensor, PyArrayObject *array, Subject subject) {
    tensor->data = PyArray_BYTES(array);
    tensor->rank = PyArray_NDIM(array);
    tensor->swapped = PyArray_ISBYTESWAPPED(array);
    tensor->writable = PyArray_ISWRITEABLE(array);
    for (int axis = 0; axis < tensor->rank; axis++) {
        tensor->shape[axis] = PyArray_DIM(array, axis);
        tensor->strides[axis] = PyArray_STRIDE(array, axis);
    }
    return require_known_dtype(PyArray_DESCR(array), subject, &tensor->dtype);
}
