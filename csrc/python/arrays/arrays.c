#include "python/arrays/arrays.h"

#include "python/arrays/dlpack.h"
#include "python/arrays/dtypes.h"
#include "python/support/helpers.h"

/* np.asarray would drop the mask. */
static int refuse_masked(PyObject *array, Subject subject) {
    if (PyArray_CheckExact(array))
        return 0;
    PyObject *masked_type = import_attribute("numpy.ma", "MaskedArray");
    int masked = masked_type ? PyObject_IsInstance(array, masked_type) : -1;
    Py_XDECREF(masked_type);
    if (masked > 0)
        return raise_about(
            PyExc_TypeError, subject,
            "is a masked array, whose mask would be ignored; use its filled() method");
    return masked;
}

static PyObject *view_buffer(PyObject *object) {
    PyObject *view = PyMemoryView_FromObject(object);
    PyObject *array = view ? PyArray_FROM_O(view) : NULL;
    /* Short of memory, NumPy falls back on copying the view item by item. */
    if (array && PyArray_CHKFLAGS((PyArrayObject *)array, NPY_ARRAY_OWNDATA))
        Py_SETREF(array, PyErr_NoMemory());
    Py_XDECREF(view);
    return array;
}

/* A buffer comes first, since it always says whether it may be written. DLPack then serves only to
 * read what a buffer cannot describe, such as JAX's bfloat16. */
static PyObject *view_buffer_or_tensor(PyObject *object, Subject subject, Role role) {
    if (!PyObject_CheckBuffer(object))
        return dlpack_view(object, subject, role);
    PyObject *array = view_buffer(object);
    if (array || !PyErr_ExceptionMatches(PyExc_Exception))
        return array;
    PyErr_Clear();
    if ((array = dlpack_view(object, subject, role)))
        PyArray_CLEARFLAGS((PyArrayObject *)array, NPY_ARRAY_WRITEABLE);
    return array;
}

/* An input that is not one block of memory, such as a sharded array, may still gather itself. */
static PyObject *convert_tensor(PyObject *object, Subject subject, Role role) {
    PyObject *array = view_buffer_or_tensor(object, subject, role);
    if (array || role != ROLE_INPUT || !PyErr_ExceptionMatches(PyExc_BufferError))
        return array;
    PyObject *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    array = PyObject_HasAttrString(object, "__array__") ? PyArray_FROM_O(object) : NULL;
    if (!array && (!PyErr_Occurred() || PyErr_ExceptionMatches(PyExc_Exception))) {
        PyErr_Restore(type, error, traceback);
        return NULL;
    }
    Py_XDECREF(type);
    Py_XDECREF(error);
    Py_XDECREF(traceback);
    return array;
}

/* A copy of nested lists in which arrays and tensors have had the checks that they get alone. */
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_RANK deep
static PyObject *checked_item(PyObject *item, Subject subject, int depth) {
    if (PyFloat_CheckExact(item) || PyLong_Check(item) || PyArray_IsScalar(item, Generic))
        return Py_NewRef(item);
    if (PyArray_Check(item))
        return refuse_masked(item, subject) < 0 ? NULL : Py_NewRef(item);
    if (!is_nested_list(item))
        return offers_dlpack(item) ? convert_tensor(item, subject, ROLE_INPUT) : Py_NewRef(item);
    if (depth == MAX_RANK)
        return PyErr_Format(PyExc_ValueError, "lists are nested more than %d deep", MAX_RANK);
    PyObject *items = PySequence_List(item);
    for (Py_ssize_t index = 0; items && index < PyList_GET_SIZE(items); index++) {
        PyObject *checked = checked_item(PyList_GET_ITEM(items, index), subject, depth + 1);
        if (!checked || PyList_SetItem(items, index, checked) < 0)
            Py_CLEAR(items);
    }
    return items;
}

static PyObject *convert_list(PyObject *list, Subject subject) {
    PyObject *items = checked_item(list, subject, 0);
    PyObject *array = items ? PyArray_FROM_O(items) : NULL;
    Py_XDECREF(items);
    if (!array && PyErr_ExceptionMatches(PyExc_ValueError))
        raise_about(PyExc_ValueError, subject, "is a list that does not make an array");
    return array;
}

static PyObject *convert(PyObject *object, Subject subject, Role role) {
    if (PyArray_Check(object))
        return Py_NewRef(object);
    if (!is_nested_list(object) && !PyArray_CheckAnyScalar(object)) {
        if (offers_dlpack(object))
            return convert_tensor(object, subject, role);
        if (PyObject_CheckBuffer(object))
            return view_buffer(object);
    }
    if (role != ROLE_INPUT) {
        raise_wrong_kind(subject, "an array, a tensor or a buffer, since it is written", object);
        return NULL;
    }
    return is_nested_list(object) ? convert_list(object, subject) : PyArray_FROM_O(object);
}

PyArrayObject *array_from(PyObject *object, Subject subject, Role role) {
    PyArrayObject *array = (PyArrayObject *)convert(object, subject, role);
    if (!array)
        return NULL;
    DType dtype;
    int status;
    if (PyArray_NDIM(array) == 0 && !PyArray_Check(object) &&
        (PyArray_ISOBJECT(array) || PyArray_ISSTRING(array)))
        status = raise_wrong_kind(subject, "an array or a number", object);
    else
        status = require_known_dtype(PyArray_DESCR(array), subject, &dtype);
    if (status < 0 || refuse_masked((PyObject *)array, subject) < 0)
        Py_CLEAR(array);
    return array;
}

PyObject *frozen_copy(PyObject *object, Subject subject) {
    PyArrayObject *array = array_from(object, subject, ROLE_INPUT);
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

int raise_no_layout(PyArrayObject *array, Subject subject) {
    DType dtype;
    if (require_known_dtype(PyArray_DESCR(array), subject, &dtype) == 0)
        PyErr_NoMemory();
    return -1;
}

PyArrayObject *cast_untyped(PyArrayObject *array, DType dtype, Subject subject) {
    if (!array || dtype == BOOL ||
        (!is_float(dtype) && PyArray_ISFLOAT(array) && PyArray_SIZE(array)))
        return array;
    PyArray_Descr *descr = descr_of(dtype);
    PyArrayObject *cast = descr ? (PyArrayObject *)PyArray_CastToType(array, descr, 0) : NULL;
    PyObject *changed = cast && !is_float(dtype)
                            ? PyObject_RichCompare((PyObject *)cast, (PyObject *)array, Py_NE)
                            : NULL;
    if (changed)
        Py_SETREF(changed, PyObject_CallMethod(changed, "any", NULL));
    if (changed && PyObject_IsTrue(changed))
        raise_about(PyExc_ValueError, subject, "has values outside the range of %s",
                    DTYPE_NAMES[dtype]);
    Py_XDECREF(changed);
    Py_DECREF(array);
    if (PyErr_Occurred())
        Py_CLEAR(cast);
    return cast;
}
