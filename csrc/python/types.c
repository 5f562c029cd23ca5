#include "python/types.h"

#include "python/records.h"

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

PyObject *short_tuple(PyObject *sequence, Py_ssize_t most, Py_ssize_t *count) {
    if ((*count = PyObject_LengthHint(sequence, 0)) < 0)
        return NULL;
    if (*count > most)
        return PyTuple_New(0);
    PyObject *items = PySequence_Tuple(sequence);
    *count = items ? PyTuple_GET_SIZE(items) : 0;
    return items;
}

_Static_assert(sizeof(long) == 8, "NPY_LONG is taken to be int64");

bool dtype_of_descr(const PyArray_Descr *descr, DType *dtype) {
    switch (descr->type_num) {
    case NPY_HALF: *dtype = F16; return true;
    case NPY_FLOAT: *dtype = F32; return true;
    case NPY_DOUBLE: *dtype = F64; return true;
    case NPY_BYTE: *dtype = I8; return true;
    case NPY_SHORT: *dtype = I16; return true;
    case NPY_INT: *dtype = I32; return true;
    case NPY_LONG:
    case NPY_LONGLONG: *dtype = I64; return true;
    case NPY_UBYTE: *dtype = U8; return true;
    case NPY_USHORT: *dtype = U16; return true;
    case NPY_UINT: *dtype = U32; return true;
    case NPY_ULONG:
    case NPY_ULONGLONG: *dtype = U64; return true;
    case NPY_BOOL: *dtype = BOOL; return true;
    default:
        /* By name, so that ml_dtypes is never imported for it. */
        *dtype = BF16;
        return PyTypeNum_ISUSERDEF(descr->type_num) &&
               (strcmp(descr->typeobj->tp_name, "ml_dtypes.bfloat16") == 0 ||
                strcmp(descr->typeobj->tp_name, "bfloat16") == 0); /* up to ml_dtypes 0.5.0 */
    }
}

int require_known_dtype(PyArray_Descr *descr, Subject subject, DType *dtype) {
    if (dtype_of_descr(descr, dtype))
        return 0;
    return raise_about(
        PyExc_TypeError, subject,
        "has dtype %S, but only floats of up to 64 bits, integers and bool are supported", descr);
}

PyArray_Descr *descr_of(DType dtype) {
    static const int numbers[DTYPE_COUNT] = {
        [F16] = NPY_HALF,   [F32] = NPY_FLOAT,  [F64] = NPY_DOUBLE, [I8] = NPY_INT8,
        [I16] = NPY_INT16,  [I32] = NPY_INT32,  [I64] = NPY_INT64,  [U8] = NPY_UINT8,
        [U16] = NPY_UINT16, [U32] = NPY_UINT32, [U64] = NPY_UINT64, [BOOL] = NPY_BOOL,
    };
    if (dtype != BF16)
        return PyArray_DescrFromType(numbers[dtype]);
    PyObject *scalar_type = import_attribute("ml_dtypes", "bfloat16");
    PyArray_Descr *descr = scalar_type ? PyArray_DescrFromTypeObject(scalar_type) : NULL;
    Py_XDECREF(scalar_type);
    return descr;
}

PyArray_Descr *parse_descr(PyObject *object, Subject subject) {
    PyArray_Descr *descr = NULL;
    if (object == Py_None || !PyArray_DescrConverter(object, &descr)) {
        if (object == Py_None || PyErr_ExceptionMatches(PyExc_TypeError) ||
            PyErr_ExceptionMatches(PyExc_ValueError) || PyErr_ExceptionMatches(PyExc_SyntaxError))
            raise_about(PyExc_TypeError, subject, "must be a dtype, not %.100R", object);
        return NULL;
    }
    if (!PyArray_ISNBO(descr->byteorder))
        Py_SETREF(descr, PyArray_DescrNewByteorder(descr, NPY_NATIVE));
    return descr;
}

int parse_dtype(PyObject *object, Subject subject, DType *dtype) {
    PyArray_Descr *descr = parse_descr(object, subject);
    int status = descr ? require_known_dtype(descr, subject, dtype) : -1;
    Py_XDECREF(descr);
    return status;
}

static PyObject *parse_extent(PyObject *object, Subject subject) {
    int64_t extent = 0;
    if (object == Py_None)
        return Py_NewRef(object);
    if (parse_int(object, subject, &extent) < 0)
        return NULL;
    if (extent >= 0 && extent < INT64_MAX)
        return PyLong_FromLongLong(extent);
    raise_about(PyExc_ValueError, subject,
                "has the extent %lld, but each must be from 0 to 2**63 - 2, or None if unknown",
                (long long)extent);
    return NULL;
}

PyObject *parse_dims(const State *state, PyObject *object, Subject subject) {
    if (object == Py_None)
        return Py_NewRef(object);
    if (Py_IS_TYPE(object, state->shape_type))
        return Py_NewRef(record_item(object, 0));
    bool is_sequence =
        PySequence_Check(object) && !PyUnicode_Check(object) && !PyBytes_Check(object);
    if (!is_sequence && !PyIndex_Check(object)) {
        raise_wrong_kind(subject, "a sequence of extents, or None", object);
        return NULL;
    }
    Py_ssize_t rank = 1;
    PyObject *items = is_sequence ? short_tuple(object, MAX_RANK, &rank) : PyTuple_Pack(1, object);
    PyObject *dims = NULL;
    if (rank > MAX_RANK)
        raise_about(PyExc_ValueError, subject, "has rank %zd, but the limit is %d", rank, MAX_RANK);
    else if (items)
        dims = PyTuple_New(rank);
    for (Py_ssize_t axis = 0; dims && axis < rank; axis++) {
        PyObject *extent = parse_extent(PyTuple_GET_ITEM(items, axis), subject);
        PyTuple_SET_ITEM(dims, axis, extent);
        if (!extent)
            Py_CLEAR(dims);
    }
    Py_XDECREF(items);
    return dims;
}

PyObject *dims_of_tensor(const Tensor *tensor) {
    if (tensor->rank == UNKNOWN)
        Py_RETURN_NONE;
    PyObject *dims = PyTuple_New(tensor->rank);
    for (int axis = 0; dims && axis < tensor->rank; axis++) {
        PyObject *extent = tensor->shape[axis] == UNKNOWN ? Py_NewRef(Py_None)
                                                          : PyLong_FromSsize_t(tensor->shape[axis]);
        PyTuple_SET_ITEM(dims, axis, extent);
        if (!extent)
            Py_CLEAR(dims);
    }
    return dims;
}

void tensor_from_dims(Tensor *tensor, PyObject *dims, DType dtype) {
    tensor->data = NULL;
    tensor->dtype = dtype;
    tensor->swapped = tensor->writable = false;
    tensor->rank = dims == Py_None ? UNKNOWN : (int)PyTuple_GET_SIZE(dims);
    for (int axis = 0; axis < tensor->rank; axis++) {
        PyObject *extent = PyTuple_GET_ITEM(dims, axis);
        tensor->shape[axis] = extent == Py_None ? UNKNOWN : PyLong_AsSsize_t(extent);
        tensor->strides[axis] = 0;
    }
}
