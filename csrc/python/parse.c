#include "python/parse.h"

#include <float.h>
#include <math.h>

#include "python/arrays.h"
#include "python/dlpack.h"
#include "python/records.h"
#include "python/types.h"

/* An int beyond 64 bits becomes the nearest finite double that is beyond them too. */
static void parse_number(PyObject *object, Attribute *number) {
    number->count = IS_NUMBER;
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

static bool is_promoted(PyArrayObject *array, unsigned flags) {
    if (!(flags & (PROMOTE_TO_FLOAT | WIDE_TO_FLOAT)))
        return false;
    int type = PyArray_TYPE(array);
    return type == NPY_BOOL ||
           (PyTypeNum_ISINTEGER(type) && (flags & PROMOTE_TO_FLOAT || type >= NPY_INT));
}

static int parse_operand(const Form *form, int field, PyObject *object, unsigned flags,
                         Slot *slot) {
    const Binding *binding = form->binding;
    Subject subject = subject_of(form, field);
    Role role = spec_of(binding)->fields[field].role;
    if (PyArray_CheckExact(object) && !(flags & KEPT) &&
        !is_promoted((PyArrayObject *)object, flags)) {
        slot->object = Py_NewRef(object);
        return 0;
    }
    if (Py_IS_TYPE(object, binding->state->value_type)) {
        if (role == ROLE_STATE)
            return raise_wrong_kind(subject, "an array, since it is updated in place", object);
        slot->object = Py_NewRef(object);
        return 0;
    }
    bool promotes = flags & (PROMOTE_TO_FLOAT | WIDE_TO_FLOAT);
    if (role == ROLE_INPUT && !promotes && (PyFloat_Check(object) || PyLong_Check(object))) {
        parse_number(object, &slot->attribute);
        slot->object = Py_NewRef(object);
        return 0;
    }
    if (role == ROLE_DESTINATION && !(flags & KEPT)) {
        slot->object = Py_NewRef(object); /* itself, since it is the result */
        return 0;
    }
    PyArrayObject *array = array_from(object, subject, role);
    if (!array)
        return -1;
    bool is_float_list =
        spec_of(binding)->fields[field].flags & FLOAT_DATA && is_nested_list(object);
    if (is_promoted(array, is_float_list ? PROMOTE_TO_FLOAT : flags) ||
        (flags & PROMOTE_TO_FLOAT && is_nested_list(object))) {
        slot->object = PyArray_FromArray(array, PyArray_DescrFromType(NPY_DOUBLE), 0);
    } else {
        /* Another library's tensor can move its memory, so it is viewed again for each run. */
        bool is_live = flags & KEPT && !is_nested_list(object) && !PyArray_CheckAnyScalar(object);
        slot->object = Py_NewRef(is_live ? object : (PyObject *)array);
    }
    if (slot->object)
        slot->attribute.count = is_float_list ? IS_LIST : is_torch_tensor(object) ? IS_TORCH : 0;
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

/* A sequence of from `least` to `most` ints. The slot's object keeps a long one. */
static int parse_list(const Field *declared, PyObject *object, Subject subject, int least, int most,
                      Slot *slot) {
    Py_ssize_t count;
    PyObject *items = short_tuple(object, most, &count);
    if (!items)
        return -1;
    int64_t *ints = slot->attribute.ints;
    int status = 0;
    if (count < least || count > most) {
        status = raise_about(PyExc_ValueError, subject, "has %zd entries, but must have %s%d",
                             count, declared->count ? "" : "at most ", most);
    } else if (count > MAX_ATTRIBUTE_INTS) {
        slot->object = PyBytes_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof *ints);
        status = slot->object ? 0 : -1;
        slot->attribute.list = ints =
            slot->object ? (int64_t *)PyBytes_AS_STRING(slot->object) : NULL;
    }
    for (Py_ssize_t index = 0; status == 0 && index < count; index++)
        status = parse_entry(declared, PyTuple_GET_ITEM(items, index), subject, &ints[index]);
    slot->attribute.count = (int)count;
    if (status < 0)
        Py_CLEAR(slot->object);
    Py_DECREF(items);
    return status;
}

static int parse_ints(const Field *declared, PyObject *object, Subject subject, bool shorthand,
                      Slot *slot) {
    Attribute *attribute = &slot->attribute;
    if (shorthand && declared->choices && PyUnicode_Check(object)) {
        attribute->count = IS_WORD;
        return parse_choice(declared, object, subject, &attribute->integer);
    }
    if (is_sequence(object))
        return parse_list(declared, object, subject, shorthand ? 0 : declared->count,
                          declared->count, slot);
    if (!shorthand)
        return raise_wrong_kind(
            subject, declared->count == 2 ? "a pair of ints" : "a sequence of 4 ints", object);
    attribute->count = IS_INT;
    return parse_int(object, subject, &attribute->integer);
}

static int parse_axes(const Field *declared, PyObject *object, Subject subject, Slot *slot) {
    if (is_sequence(object))
        return parse_list(declared, object, subject, 0, MAX_RANK, slot);
    slot->attribute.count = object == Py_None ? IS_NONE : IS_INT;
    if (object == Py_None)
        return 0;
    return PyIndex_Check(object)
               ? parse_int(object, subject, &slot->attribute.integer)
               : raise_wrong_kind(subject, "an int, a tuple of ints or None", object);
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

int parse_field(const Form *form, int field, PyObject *object, unsigned flags, Slot *slot) {
    const Binding *binding = form->binding;
    const Field *declared = &spec_of(binding)->fields[field];
    Subject subject = subject_of(form, field);
    Attribute *attribute = &slot->attribute;
    switch (declared->kind) {
    case KIND_TENSOR:
    case KIND_SCALAR: return parse_operand(form, field, object, flags, slot);
    case KIND_TYPE: return parse_type(binding->state, object, subject, slot);
    case KIND_TYPE_LIST: return parse_type_list(binding->state, object, subject, slot);
    case KIND_INT: return parse_entry(declared, object, subject, &attribute->integer);
    case KIND_INTS: return parse_ints(declared, object, subject, flags & SHORTHAND, slot);
    case KIND_AXES: return parse_axes(declared, object, subject, slot);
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
