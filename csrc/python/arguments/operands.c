#include "python/arguments/operands.h"

#include <float.h>
#include <math.h>

#include "python/arrays/arrays.h"
#include "python/arrays/dlpack.h"
#include "python/arrays/dtypes.h"
#include "python/records/port.h"

/* An int beyond 64 bits becomes the nearest finite double that is beyond them too. */
static void parse_number(PyObject *object, Attribute *number) {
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

/* Gives a list of ints, or an empty one, a dtype that the field allows. Steals `array`. */
static PyArrayObject *suit_dtypes(PyArrayObject *array, DTypes allowed, Subject subject) {
    static const DType preferred[] = {I64, I32, I16, I8, F64};
    DType own = F64;
    dtype_of_descr(PyArray_DESCR(array), &own);
    if (allowed & DTYPE(own) || (!PyArray_ISINTEGER(array) && PyArray_SIZE(array)))
        return array;
    for (const DType *dtype = preferred; dtype < preferred + Py_ARRAY_LENGTH(preferred); dtype++)
        if (allowed & DTYPE(*dtype))
            return cast_untyped(array, *dtype, subject);
    return array;
}

/* Such as a list of images, which has their layout. */
static bool starts_with_torch_tensor(PyObject *object) {
    PyObject *item = Py_NewRef(object);
    for (int depth = 0; item && is_nested_list(item) && depth < MAX_RANK; depth++)
        Py_SETREF(item, PyObject_Length(item) > 0 ? PySequence_GetItem(item, 0) : NULL);
    PyErr_Clear();
    bool found = item && is_torch_tensor(item);
    Py_XDECREF(item);
    return found;
}

static __attribute__((noinline)) int parse_array(const Field *declared, PyObject *object,
                                                 Subject subject, unsigned flags, Parsed *parsed) {
    PyArrayObject *array = array_from(object, subject, declared->role);
    if (!array)
        return -1;
    if ((PyObject *)array == object && !is_promoted(array, flags)) {
        parsed->object = object;
        return 0;
    }
    bool is_list = is_nested_list(object);
    bool is_untyped = is_list || PyFloat_CheckExact(object) || PyLong_Check(object);
    parsed->facts =
        (is_untyped ? IS_UNTYPED : 0) |
        ((is_list ? starts_with_torch_tensor(object) : is_torch_tensor(object)) ? IS_TORCH : 0);
    if (is_promoted(array, flags) || (flags & PROMOTE_TO_FLOAT && is_list)) {
        parsed->object = PyArray_FromArray(array, PyArray_DescrFromType(NPY_DOUBLE), 0);
    } else if (is_untyped && declared->dtype_for) {
        parsed->object = Py_NewRef(array);
    } else if (is_untyped) {
        DTypes allowed = declared->dtypes & ~(declared->flags & INT48 ? DTYPE(I64) : 0);
        parsed->object =
            (PyObject *)suit_dtypes((PyArrayObject *)Py_NewRef(array), allowed, subject);
    } else {
        /* Another library's tensor can move its memory, so it is viewed again for each run. */
        bool is_live = flags & KEPT && !PyArray_CheckAnyScalar(object);
        parsed->object = Py_NewRef(is_live ? object : (PyObject *)array);
    }
    Py_DECREF(array);
    return parsed->object ? 0 : -1;
}

int parse_operand(const State *state, const Field *declared, PyObject *object, Subject subject,
                  unsigned flags, Parsed *parsed) {
    if (PyArray_CheckExact(object))
        return parse_array(declared, object, subject, flags, parsed);
    if (is_value(state, object)) {
        if (declared->role == ROLE_STATE)
            return raise_wrong_kind(subject, "an array, since it is updated in place", object);
        parsed->facts = IS_VALUE;
        *parsed->attribute = *type_of_value(object);
    } else if (declared->role == ROLE_INPUT &&
               !(flags & (PROMOTE_TO_FLOAT | WIDE_TO_FLOAT | AS_ARRAY)) &&
               (PyFloat_Check(object) || PyLong_Check(object))) {
        parsed->facts = IS_NUMBER;
        parse_number(object, parsed->attribute);
    } else if (declared->role != ROLE_DESTINATION || flags & KEPT) {
        return parse_array(declared, object, subject, flags, parsed);
    }
    parsed->object = Py_NewRef(object); /* a destination too, since it is itself the result */
    return 0;
}

int type_of_operand(const State *state, PyObject *operand, Subject subject, Role role,
                    Tensor *tensor) {
    if (is_value(state, operand)) {
        tensor_from_type(tensor, type_of_value(operand));
        return 0;
    }
    PyArrayObject *array = array_from(operand, subject, role);
    int status = array ? tensor_from_array(tensor, array, subject) : -1;
    Py_XDECREF(array);
    return status;
}

/* The dtype of the first item that has one of its own; failing that, floats win over ints. */
static int common_dtype(const State *state, PyObject *items, const bool *untyped, Subject subject,
                        DType *dtype) {
    for (Py_ssize_t index = 0; index < PyList_GET_SIZE(items); index++) {
        Tensor item;
        if (type_of_operand(state, PyList_GET_ITEM(items, index), subject, ROLE_INPUT, &item) < 0)
            return -1;
        if (!index || !untyped[index] || is_float(item.dtype))
            *dtype = item.dtype;
        if (!untyped[index])
            break;
    }
    return 0;
}

static int type_untyped_items(const State *state, PyObject *items, const bool *untyped,
                              Subject subject) {
    DType dtype = F64;
    if (common_dtype(state, items, untyped, subject, &dtype) < 0)
        return -1;
    for (Py_ssize_t index = 0; index < PyList_GET_SIZE(items); index++) {
        if (!untyped[index])
            continue;
        PyObject *item = Py_NewRef(PyList_GET_ITEM(items, index));
        item = (PyObject *)cast_untyped((PyArrayObject *)item, dtype, subject);
        if (!item || PyList_SetItem(items, index, item) < 0)
            return -1;
    }
    return 0;
}

static int parse_items(const State *state, const Field *declared, PyObject *items, Subject subject,
                       unsigned flags, unsigned *facts) {
    bool *untyped = PyMem_Calloc(PyList_GET_SIZE(items), sizeof *untyped);
    int status = untyped ? 0 : (PyErr_NoMemory(), -1);
    for (Py_ssize_t index = 0; status == 0 && index < PyList_GET_SIZE(items); index++) {
        Attribute unused;
        Parsed item = {.attribute = &unused};
        status = parse_operand(state, declared, PyList_GET_ITEM(items, index), subject,
                               flags | AS_ARRAY, &item);
        if (status == 0)
            status = PyList_SetItem(items, index, item.object);
        untyped[index] = item.facts & IS_UNTYPED;
        *facts |= item.facts;
    }
    if (status == 0 && *facts & IS_UNTYPED)
        status = type_untyped_items(state, items, untyped, subject);
    PyMem_Free(untyped);
    return status;
}

int parse_operand_list(const State *state, const Field *declared, PyObject *object, Subject subject,
                       unsigned flags, Parsed *parsed) {
    enum { MOST_ITEMS = 1 << 16 };
    if (!is_nested_list(object))
        return raise_wrong_kind(subject, "a list of arrays", object);
    PyObject *items = PySequence_List(object);
    if (!items)
        return -1;
    Py_ssize_t count = PyList_GET_SIZE(items);
    int status = count < 1 || count > MOST_ITEMS
                     ? raise_about(PyExc_ValueError, subject,
                                   "has %zd arrays, but must have from 1 to %d", count, MOST_ITEMS)
                     : parse_items(state, declared, items, subject, flags, &parsed->facts);
    parsed->object = status == 0 ? PyList_AsTuple(items) : NULL;
    Py_DECREF(items);
    return parsed->object ? 0 : -1;
}
