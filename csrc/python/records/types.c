#include "python/records/types.h"

#include "python/arrays/dtypes.h"
#include "python/records/record.h"
#include "python/support/numbers.h"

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
    for (Py_ssize_t axis = 0; dims && axis < rank; axis++)
        set_or_clear(&dims, axis, parse_extent(PyTuple_GET_ITEM(items, axis), subject));
    Py_XDECREF(items);
    return dims;
}

int shape_from_dims(Attribute *shape, PyObject *dims, PyObject **keeper) {
    int64_t *extents =
        start_list(shape, dims == Py_None ? UNKNOWN : (int)PyTuple_GET_SIZE(dims), keeper);
    for (int axis = 0; extents && axis < shape->count; axis++) {
        PyObject *extent = PyTuple_GET_ITEM(dims, axis);
        extents[axis] = extent == Py_None ? UNKNOWN : PyLong_AsSsize_t(extent);
    }
    return extents ? 0 : -1;
}

int type_from_tensor(Attribute *type, const Tensor *tensor, PyObject **keeper) {
    int64_t *extents = start_list(type, tensor->rank, keeper);
    for (int axis = 0; extents && axis < tensor->rank; axis++)
        extents[axis] = tensor->shape[axis];
    type->dtype = tensor->dtype;
    return extents ? 0 : -1;
}

PyObject *dims_of(const Attribute *shape) {
    if (shape->count == UNKNOWN)
        Py_RETURN_NONE;
    PyObject *dims = PyTuple_New(shape->count);
    for (int axis = 0; dims && axis < shape->count; axis++) {
        int64_t number = ints_of(shape)[axis];
        set_or_clear(&dims, axis,
                     number == UNKNOWN ? Py_NewRef(Py_None) : PyLong_FromLongLong(number));
    }
    return dims;
}

static char *tensor_type_names[] = {"shape", "dtype", NULL};
static char *shape_names[] = {"dims", NULL};
static char *quantization_names[] = {"input_zp", "output_zp", NULL};

PyObject *tensor_type_new(const State *state, const Attribute *type) {
    PyObject *dims = dims_of(type);
    return record_new(state->tensor_type, 2,
                      (PyObject *[]){dims, dims ? (PyObject *)descr_of(type->dtype) : NULL});
}

static PyObject *construct_tensor_type(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    PyObject *shape, *dtype;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "OO:TensorType", tensor_type_names, &shape,
                                     &dtype))
        return NULL;
    PyObject *dims = parse_dims(state_of(type), shape, (Subject){"TensorType", "shape"});
    PyArray_Descr *descr = dims ? parse_descr(dtype, (Subject){"TensorType", "dtype"}) : NULL;
    return record_new(type, 2, (PyObject *[]){dims, (PyObject *)descr});
}

static PyObject *construct_shape(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    PyObject *dims;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O:Shape", shape_names, &dims))
        return NULL;
    return record_new(type, 1,
                      (PyObject *[]){parse_dims(state_of(type), dims, (Subject){"Shape", "dims"})});
}

static PyObject *construct_quantization(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    PyObject *given[2], *items[2] = {0};
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "OO:QuantizationInfo", quantization_names, given,
                                     given + 1))
        return NULL;
    int64_t value = 0;
    for (int index = 0; index < 2 && !PyErr_Occurred(); index++)
        if (parse_zero_point(given[index], (Subject){"QuantizationInfo", quantization_names[index]},
                             &value) == 0)
            items[index] = PyLong_Check(given[index]) ? PyNumber_Index(given[index])
                                                      : PyLong_FromLongLong(value);
    return record_new(type, 2, items);
}

static PyObject *quantization_item(PyObject *self, Py_ssize_t index) {
    if (index == 0 || index == 1)
        return Py_NewRef(record_item(self, (int)index));
    return PyErr_Format(PyExc_IndexError, "QuantizationInfo has two items");
}

int add_type_records(PyObject *module, State *state) {
    state->tensor_type = add_record_type(
        module, "tensorops.TensorType",
        "TensorType(shape, dtype)\n--\n\nA shape and a dtype. None is an unknown extent or, as the "
        "shape, an unknown rank.",
        sizeof(Record), tensor_type_names,
        (PyType_Slot[]){{Py_tp_new, construct_tensor_type}, {0}});
    if (!state->tensor_type)
        return -1;
    state->shape_type = add_record_type(
        module, "tensorops.Shape",
        "Shape(dims)\n--\n\nA shape as an attribute. None is an unknown extent or, "
        "as dims, an unknown rank.",
        sizeof(Record), shape_names, (PyType_Slot[]){{Py_tp_new, construct_shape}, {0}});
    if (!state->shape_type)
        return -1;
    state->quantization_type = add_record_type(
        module, "tensorops.QuantizationInfo",
        "QuantizationInfo(input_zp, output_zp)\n--\n\nThe integers that stand for 0 in quantized "
        "input and output. Unpacks as a pair.",
        sizeof(Record), quantization_names,
        (PyType_Slot[]){{Py_tp_new, construct_quantization}, {Py_sq_item, quantization_item}, {0}});
    return state->quantization_type ? 0 : -1;
}
