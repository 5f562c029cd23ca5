#include "python/parse.h"

#include <float.h>
#include <math.h>

#include "python/arrays.h"
#include "python/records.h"
#include "python/types.h"

/* An int beyond 64 bits becomes the nearest finite double that is beyond them too. */
static void parse_number(PyObject *object, Attribute *number) {
    number->count = 1;
    number->dtype = F64;
    if (PyFloat_Check(object)) {
        number->real = PyFloat_AS_DOUBLE(object);
        return;
    }
    int overflow;
    number->integer = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (overflow)
        number->integer = (int64_t)PyLong_AsUnsignedLongLong(object);
    if (!overflow || !PyErr_Occurred()) {
        number->dtype = overflow ? U64 : PyBool_Check(object) ? BOOL : I64;
        return;
    }
    PyErr_Clear();
    number->real = PyLong_AsDouble(object);
    if (PyErr_Occurred())
        number->real = copysign(DBL_MAX, overflow);
    else if (number->real == (double)INT64_MIN)
        number->real = nextafter(number->real, -INFINITY);
    PyErr_Clear();
}

static int parse_operand(const Binding *binding, int field, PyObject *object, unsigned flags,
                         Slot *slot) {
    Subject subject = subject_of(binding, field);
    Role role = spec_of(binding)->fields[field].role;
    bool promotes = flags & PROMOTE_TO_FLOAT;
    if (PyArray_CheckExact(object) && !(flags & KEPT) &&
        (!promotes || PyArray_ISFLOAT((PyArrayObject *)object))) {
        slot->object = Py_NewRef(object);
        return 0;
    }
    if (Py_IS_TYPE(object, binding->state->value_type)) {
        if (role == ROLE_STATE)
            return raise_wrong_kind(subject, "an array, since it is updated in place", object);
        slot->object = Py_NewRef(object);
        return 0;
    }
    if (role == ROLE_INPUT && !promotes && (PyFloat_Check(object) || PyLong_Check(object))) {
        parse_number(object, &slot->attribute);
        slot->object = Py_NewRef(object);
        return 0;
    }
    PyArrayObject *array = array_from(object, subject, role != ROLE_INPUT);
    if (!array)
        return -1;
    if (promotes && (is_nested_list(object) || PyArray_ISINTEGER(array) || PyArray_ISBOOL(array))) {
        slot->object = PyArray_FromArray(array, PyArray_DescrFromType(NPY_DOUBLE), 0);
    } else {
        /* Another library's tensor can move its memory, so it is viewed again for each run. */
        bool is_live = flags & KEPT && !is_nested_list(object) && !PyArray_CheckAnyScalar(object);
        slot->object = Py_NewRef(is_live ? object : (PyObject *)array);
    }
    Py_DECREF(array);
    return slot->object ? 0 : -1;
}

static int parse_type(const State *state, PyObject *object, Subject subject, Slot *slot) {
    bool is_full = Py_IS_TYPE(object, state->tensor_type);
    if (!is_full && (PyArray_Check(object) || Py_IS_TYPE(object, state->value_type)))
        return raise_wrong_kind(subject, "a TensorType or a dtype", object);
    if (parse_dtype(is_full ? record_item(object, 1) : object, subject, &slot->attribute.dtype) < 0)
        return -1;
    slot->object = Py_NewRef(is_full ? record_item(object, 0) : Py_None);
    return 0;
}

static int parse_type_list(const State *state, PyObject *object, Subject subject, Slot *slot) {
    if (!is_nested_list(object))
        return raise_wrong_kind(subject, "a list: [type], or [] with a destination array", object);
    PyObject *types = PySequence_Tuple(object);
    if (!types)
        return -1;
    Py_ssize_t count = PyTuple_GET_SIZE(types);
    int status = count > 1 ? raise_about(PyExc_ValueError, subject,
                                         "has %zd types, but there is at most one result", count)
                 : count   ? parse_type(state, PyTuple_GET_ITEM(types, 0), subject, slot)
                           : 0;
    Py_DECREF(types);
    return status;
}

static int parse_choice(const Field *declared, PyObject *object, Subject subject, int64_t *choice) {
    if (!PyUnicode_Check(object))
        return raise_wrong_kind(subject, "a str", object);
    for (*choice = 0; declared->choices[*choice]; ++*choice)
        if (PyUnicode_CompareWithASCIIString(object, declared->choices[*choice]) == 0)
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

static int parse_ints(const Field *declared, PyObject *object, Subject subject, bool shorthand,
                      Attribute *attribute) {
    if (shorthand && declared->choices && PyUnicode_Check(object)) {
        attribute->count = IS_WORD;
        return parse_choice(declared, object, subject, &attribute->integer);
    }
    bool is_sequence = PySequence_Check(object) && !PyUnicode_Check(object) &&
                       !PyBytes_Check(object) && !PyArray_IsZeroDim(object);
    if (shorthand && !is_sequence) {
        attribute->count = IS_INT;
        return parse_int(object, subject, &attribute->integer);
    }
    if (!is_sequence)
        return raise_wrong_kind(
            subject, declared->count == 2 ? "a pair of ints" : "a sequence of 4 ints", object);
    Py_ssize_t count;
    PyObject *items = short_tuple(object, declared->count, &count);
    if (!items)
        return -1;
    int status = 0;
    if (count > declared->count || (count < declared->count && !shorthand))
        status = raise_about(PyExc_ValueError, subject, "has %zd entries, but must have %d", count,
                             declared->count);
    for (; status == 0 && attribute->count < count; attribute->count++)
        status = parse_int(PyTuple_GET_ITEM(items, attribute->count), subject,
                           &attribute->ints[attribute->count]);
    Py_DECREF(items);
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

int parse_field(const Binding *binding, int field, PyObject *object, unsigned flags, Slot *slot) {
    const Field *declared = &spec_of(binding)->fields[field];
    Subject subject = subject_of(binding, field);
    Attribute *attribute = &slot->attribute;
    switch (declared->kind) {
    case KIND_TENSOR:
    case KIND_SCALAR: return parse_operand(binding, field, object, flags, slot);
    case KIND_TYPE: return parse_type(binding->state, object, subject, slot);
    case KIND_TYPE_LIST: return parse_type_list(binding->state, object, subject, slot);
    case KIND_INT: return parse_int(object, subject, &attribute->integer);
    case KIND_INTS: return parse_ints(declared, object, subject, flags & SHORTHAND, attribute);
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
    case KIND_SHAPE: slot->object = parse_dims(binding->state, object, subject); break;
    case KIND_ARRAY: slot->object = frozen_copy(object, subject);
    }
    return slot->object ? 0 : -1;
}
