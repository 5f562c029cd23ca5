#include "python/arguments/parse.h"

#include "python/arguments/operands.h"
#include "python/arrays/arrays.h"
#include "python/arrays/dtypes.h"
#include "python/records/port.h"
#include "python/records/types.h"
#include "python/support/numbers.h"

static int parse_type(const State *state, PyObject *object, Subject subject, Parsed *parsed) {
    bool is_full = Py_IS_TYPE(object, state->tensor_type);
    if (!is_full && (PyArray_Check(object) || is_value(state, object)))
        return raise_wrong_kind(subject, "a TensorType or a dtype", object);
    if (parse_dtype(is_full ? record_item(object, 1) : object, subject, &parsed->attribute->dtype) <
        0)
        return -1;
    return shape_from_dims(parsed->attribute, is_full ? record_item(object, 0) : Py_None,
                           &parsed->object);
}

static int parse_type_list(const State *state, PyObject *object, Subject subject, Parsed *parsed) {
    if (!is_nested_list(object))
        return raise_wrong_kind(subject, "a list: [type], or [] with a destination array", object);
    PyObject *types = PySequence_Tuple(object);
    if (!types)
        return -1;
    Py_ssize_t count = PyTuple_GET_SIZE(types);
    parsed->attribute->count = IS_EMPTY_TYPE_LIST;
    int status = count > 1 ? raise_about(PyExc_ValueError, subject,
                                         "has %zd types, but there is at most one result", count)
                 : count   ? parse_type(state, PyTuple_GET_ITEM(types, 0), subject, parsed)
                           : 0;
    Py_DECREF(types);
    return status;
}

static int parse_choice(const Field *declared, PyObject *object, Subject subject, int64_t *choice) {
    if (!PyUnicode_Check(object))
        return raise_wrong_kind(subject, "a str", object);
    const char *text = PyUnicode_IS_ASCII(object) ? PyUnicode_DATA(object) : "";
    for (*choice = 0; declared->choices[*choice]; ++*choice)
        if (PyOS_stricmp(text, declared->choices[*choice]) == 0 &&
            (Py_ssize_t)strlen(text) == PyUnicode_GET_LENGTH(object))
            return 0;
    char listed[128] = "";
    for (const char *const *word = declared->choices; *word; word++)
        (void)snprintf(listed + strlen(listed), sizeof listed - strlen(listed), "%s'%s'",
                       word == declared->choices ? ""
                       : word[1]                 ? ", "
                                                 : " or ",
                       *word);
    return raise_about(PyExc_ValueError, subject, "is %.100R, but must be %s", object, listed);
}

static bool is_sequence(PyObject *object) {
    return PySequence_Check(object) && !PyUnicode_Check(object) && !PyBytes_Check(object) &&
           !PyArray_IsZeroDim(object);
}

static int parse_entry(const Field *declared, PyObject *object, Subject subject, int64_t *value) {
    return (declared->flags & ZERO_POINT ? parse_zero_point : parse_int)(object, subject, value);
}

/* A sequence of from `least` to `most` ints. */
static int parse_list(const Field *declared, PyObject *object, Subject subject, int least, int most,
                      Parsed *parsed) {
    Py_ssize_t count;
    PyObject *items = short_tuple(object, most, &count);
    if (!items)
        return -1;
    int64_t *ints = NULL;
    if (count < least || count > most)
        raise_about(PyExc_ValueError, subject, "has %zd entries, but must have %s%d", count,
                    declared->count ? "" : "at most ", most);
    else
        ints = start_list(parsed->attribute, (int)count, &parsed->object);
    int status = ints ? 0 : -1;
    for (Py_ssize_t index = 0; status == 0 && index < count; index++)
        status = parse_entry(declared, PyTuple_GET_ITEM(items, index), subject, &ints[index]);
    if (status < 0)
        Py_CLEAR(parsed->object);
    Py_DECREF(items);
    return status;
}

static int parse_ints(const Field *declared, PyObject *object, Subject subject, bool shorthand,
                      Parsed *parsed) {
    Attribute *attribute = parsed->attribute;
    if (shorthand && declared->choices && PyUnicode_Check(object)) {
        attribute->count = IS_WORD;
        return parse_choice(declared, object, subject, &attribute->integer);
    }
    if (is_sequence(object))
        return parse_list(declared, object, subject, shorthand ? 0 : declared->count,
                          declared->count ? declared->count : MAX_RANK, parsed);
    if (!shorthand) {
        char wanted[32] = "a sequence of ints";
        if (declared->count)
            (void)snprintf(wanted, sizeof wanted, "a sequence of %d ints", declared->count);
        return raise_wrong_kind(subject, declared->count == 2 ? "a pair of ints" : wanted, object);
    }
    if (!PyIndex_Check(object))
        return raise_wrong_kind(subject, "an int or a sequence of ints", object);
    attribute->count = IS_INT;
    return parse_int(object, subject, &attribute->integer);
}

static int parse_axes(const Field *declared, PyObject *object, Subject subject, Parsed *parsed) {
    if (is_sequence(object))
        return parse_list(declared, object, subject, 0, MAX_RANK, parsed);
    parsed->attribute->count = object == Py_None ? IS_NONE : IS_INT;
    if (object == Py_None)
        return 0;
    return PyIndex_Check(object)
               ? parse_int(object, subject, &parsed->attribute->integer)
               : raise_wrong_kind(subject, "an int, a tuple of ints or None", object);
}

static int parse_shape(const State *state, PyObject *object, Subject subject, Parsed *parsed) {
    PyObject *dims = parse_dims(state, object, subject);
    int status = dims ? shape_from_dims(parsed->attribute, dims, &parsed->object) : -1;
    Py_XDECREF(dims);
    return status;
}

static int parse_array_copy(PyObject *object, Subject subject, Parsed *parsed) {
    PyArrayObject *copy = (PyArrayObject *)frozen_copy(object, subject);
    if (!copy)
        return -1;
    /* Nothing else has the copy, so its shape stays where it is. */
    Attribute *type = parsed->attribute;
    type->count = PyArray_NDIM(copy);
    type->long_list = (const int64_t *)PyArray_DIMS(copy);
    for (int axis = 0; type->count <= MAX_SHORT_LIST && axis < type->count; axis++)
        type->ints[axis] = PyArray_DIM(copy, axis);
    dtype_of_descr(PyArray_DESCR(copy), &type->dtype);
    parsed->object = (PyObject *)copy;
    return 0;
}

int parse_field(const State *state, const Field *declared, PyObject *object, Subject subject,
                unsigned flags, Parsed *parsed) {
    Attribute *attribute = parsed->attribute;
    switch (declared->kind) {
    case KIND_TENSOR:
    case KIND_SCALAR: return parse_operand(state, declared, object, subject, flags, parsed);
    case KIND_TENSORS: return parse_operand_list(state, declared, object, subject, flags, parsed);
    case KIND_TYPE: return parse_type(state, object, subject, parsed);
    case KIND_TYPE_LIST: return parse_type_list(state, object, subject, parsed);
    case KIND_INT: return parse_entry(declared, object, subject, &attribute->integer);
    case KIND_INTS: return parse_ints(declared, object, subject, flags & SHORTHAND, parsed);
    case KIND_AXES: return parse_axes(declared, object, subject, parsed);
    case KIND_FLOAT: return parse_float(object, subject, &attribute->real);
    case KIND_CHOICE: return parse_choice(declared, object, subject, &attribute->integer);
    case KIND_BOOL:
        if (!PyBool_Check(object) && !PyArray_IsScalar(object, Bool))
            return raise_wrong_kind(subject, "a bool", object);
        attribute->integer = PyObject_IsTrue(object);
        return 0;
    case KIND_DTYPE: {
        int status = parse_dtype(object, subject, &attribute->dtype);
        attribute->integer = attribute->dtype;
        return status;
    }
    case KIND_SHAPE: return parse_shape(state, object, subject, parsed);
    case KIND_ARRAY: return parse_array_copy(object, subject, parsed);
    }
    Py_UNREACHABLE();
}

static PyObject *list_of_ints(const Attribute *attribute) {
    PyObject *list = PyList_New(0);
    for (int index = 0; list && index < attribute->count; index++)
        if (append_new(list, PyLong_FromLongLong(ints_of(attribute)[index])) < 0)
            Py_CLEAR(list);
    return list;
}

PyObject *field_value(const State *state, const Field *declared, const Attribute *attribute,
                      PyObject *object) {
    switch (declared->kind) {
    case KIND_TYPE: return tensor_type_new(state, attribute);
    case KIND_TYPE_LIST:
        return attribute->count == IS_EMPTY_TYPE_LIST
                   ? PyList_New(0)
                   : Py_BuildValue("[N]", tensor_type_new(state, attribute));
    case KIND_INT: return PyLong_FromLongLong(attribute->integer);
    case KIND_INTS:
    case KIND_AXES:
        return attribute->count == IS_NONE  ? Py_NewRef(Py_None)
               : attribute->count == IS_INT ? PyLong_FromLongLong(attribute->integer)
                                            : list_of_ints(attribute);
    case KIND_FLOAT: return PyFloat_FromDouble(attribute->real);
    case KIND_BOOL: return PyBool_FromLong(attribute->integer);
    case KIND_DTYPE: return (PyObject *)descr_of((DType)attribute->integer);
    case KIND_CHOICE: return PyUnicode_FromString(declared->choices[attribute->integer]);
    case KIND_SHAPE: return record_new(state->shape_type, 1, (PyObject *[]){dims_of(attribute)});
    /* A view, so that ours keeps its shape and stays read-only. */
    case KIND_ARRAY: return PyArray_View((PyArrayObject *)object, NULL, NULL);
    default: return Py_NewRef(object);
    }
}
