#include "python/records/metadata.h"

#include "python/arrays/arrays.h"
#include "python/arrays/dtypes.h"
#include "python/records/record.h"
#include "python/support/numbers.h"

/* TF_AttrType, and AttrType in Python. */
typedef enum {
    NO_ATTR = -1,
    STRING_ATTR,
    INT_ATTR,
    FLOAT_ATTR,
    BOOL_ATTR,
    TYPE_ATTR,
    SHAPE_ATTR,
    TENSOR_ATTR
} AttrKind;

static const char *const KIND_NAMES[] = {"STRING", "INT",   "FLOAT", "BOOL",
                                         "TYPE",   "SHAPE", "TENSOR"};

static AttrKind kind_of(const State *state, PyObject *item) {
    if (PyUnicode_Check(item) || PyBytes_Check(item))
        return STRING_ATTR;
    if (PyBool_Check(item) || PyArray_IsScalar(item, Bool))
        return BOOL_ATTR;
    if (PyLong_Check(item) || PyArray_IsScalar(item, Integer))
        return INT_ATTR;
    if (PyFloat_Check(item) || PyArray_IsScalar(item, Floating))
        return FLOAT_ATTR;
    if (PyArray_DescrCheck(item) || PyType_Check(item))
        return TYPE_ATTR;
    if (Py_IS_TYPE(item, state->shape_type))
        return SHAPE_ATTR;
    return PyArray_Check(item) ? TENSOR_ATTR : NO_ATTR;
}

/* The kind that all items have, or can be read as: ints as floats, and names as the dtypes stated.
 */
static int common_kind(const State *state, PyObject *items, AttrKind stated, Subject subject,
                       AttrKind *common) {
    *common = stated;
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(items); index++) {
        PyObject *item = PyTuple_GET_ITEM(items, index);
        AttrKind kind = kind_of(state, item);
        if (kind == NO_ATTR)
            return raise_wrong_kind(
                subject,
                "a str, bytes, int, float, bool, dtype, Shape or array, or a list of one of these",
                item);
        if (*common == NO_ATTR || (stated == NO_ATTR && *common == INT_ATTR && kind == FLOAT_ATTR))
            *common = kind;
        if (kind != *common && !(kind == INT_ATTR && *common == FLOAT_ATTR) &&
            !(kind == STRING_ATTR && stated == TYPE_ATTR))
            return raise_about(PyExc_TypeError, subject,
                               "holds a value of type %s, but must hold only %s", KIND_NAMES[kind],
                               KIND_NAMES[*common]);
    }
    if (*common == NO_ATTR)
        return raise_about(PyExc_TypeError, subject, "is an empty list, so it needs attr_type");
    return 0;
}

/* Adds the item's size, if its kind has one, to `total`. */
static PyObject *freeze_item(PyObject *item, AttrKind kind, Subject subject, Py_ssize_t *total) {
    Py_ssize_t size = 0;
    int overflow = 0;
    switch (kind) {
    case STRING_ATTR:
        if (PyBytes_Check(item))
            size = PyBytes_GET_SIZE(item);
        else if (!PyUnicode_AsUTF8AndSize(item, &size))
            return NULL;
        *total += size;
        return PyBytes_Check(item) ? PyBytes_FromStringAndSize(PyBytes_AS_STRING(item), size)
                                   : PyUnicode_FromObject(item);
    case INT_ATTR: {
        long long value = PyLong_AsLongLongAndOverflow(item, &overflow);
        if (overflow)
            raise_about(PyExc_ValueError, subject, "holds an int that does not fit in int64");
        return PyErr_Occurred() ? NULL : PyLong_FromLongLong(value);
    }
    case FLOAT_ATTR: {
        double value;
        return parse_float(item, subject, &value) < 0 ? NULL : PyFloat_FromDouble(value);
    }
    case BOOL_ATTR: return PyBool_FromLong(PyObject_IsTrue(item));
    case TYPE_ATTR: {
        PyArray_Descr *descr = parse_descr(item, subject);
        /* np.dtype takes any class, as object. */
        if (descr && descr->type_num == NPY_OBJECT) {
            raise_about(PyExc_TypeError, subject, "holds %.100R, which is not an element type",
                        item);
            Py_CLEAR(descr);
        }
        return (PyObject *)descr;
    }
    case SHAPE_ATTR:
        *total += record_item(item, 0) == Py_None ? 0 : PyTuple_GET_SIZE(record_item(item, 0));
        return Py_NewRef(item);
    default: return frozen_copy(item, subject);
    }
}

static int parse_attr_type(const State *state, PyObject *object, Subject subject,
                           PyObject **member) {
    int64_t number = 0;
    if (parse_int(object, (Subject){subject.owner, "attr_type"}, &number) < 0)
        return -1;
    *member = PyObject_CallFunction(state->attr_type, "L", (long long)number);
    return *member ? (int)number : -1;
}

static PyObject *metadata_new(const State *state, Py_ssize_t list_size, AttrKind kind,
                              Py_ssize_t total) {
    return PyObject_CallFunction((PyObject *)state->metadata_type, "Nin",
                                 list_size < 0 ? Py_NewRef(Py_None) : PyLong_FromSsize_t(list_size),
                                 kind, total);
}

static PyObject *describe_items(const State *state, PyObject *items, bool is_list, AttrKind kind,
                                Subject subject) {
    Py_ssize_t count = PyTuple_GET_SIZE(items),
               total = kind == STRING_ATTR || kind == SHAPE_ATTR ? 0 : -1;
    PyObject *frozen = PyTuple_New(count);
    for (Py_ssize_t index = 0; frozen && index < count; index++)
        set_or_clear(&frozen, index,
                     freeze_item(PyTuple_GET_ITEM(items, index), kind, subject, &total));
    if (!frozen)
        return NULL;
    if (!is_list) {
        Py_SETREF(frozen, Py_NewRef(PyTuple_GET_ITEM(frozen, 0)));
        if (kind == SHAPE_ATTR && record_item(frozen, 0) == Py_None)
            total = -1;
    }
    return Py_BuildValue("NN", frozen, metadata_new(state, is_list ? count : -1, kind, total));
}

PyObject *describe_attribute(const State *state, PyObject *value, PyObject *attr_type,
                             Subject subject) {
    int stated = NO_ATTR;
    if (attr_type != Py_None) {
        PyObject *member;
        if ((stated = parse_attr_type(state, attr_type, subject, &member)) < 0)
            return NULL;
        Py_DECREF(member);
    }
    if (stated > TENSOR_ATTR) {
        raise_about(PyExc_ValueError, subject,
                    "cannot have attr_type PLACEHOLDER or FUNC, which belong to TensorFlow's "
                    "function bodies");
        return NULL;
    }
    bool is_list = PyList_Check(value) || PyTuple_Check(value);
    PyObject *items = is_list ? PySequence_Tuple(value) : PyTuple_Pack(1, value), *pair = NULL;
    AttrKind kind;
    if (items && common_kind(state, items, stated, subject, &kind) == 0)
        pair = describe_items(state, items, is_list, kind, subject);
    Py_XDECREF(items);
    return pair;
}

static char *metadata_names[] = {"list_size", "attr_type", "total_size", NULL};

static PyObject *parse_size(PyObject *object, const char *name, int lowest) {
    Subject subject = {"AttrMetadata", name};
    int64_t size = 0;
    if (parse_int(object, subject, &size) < 0)
        return NULL;
    if (size >= lowest && size < INT64_MAX)
        return PyLong_FromLongLong(size);
    raise_about(PyExc_ValueError, subject, "is %lld, but must be from %d to 2**63 - 2",
                (long long)size, lowest);
    return NULL;
}

static PyObject *construct_metadata(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    PyObject *list_size, *attr_type, *total_size, *items[3] = {0};
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "OOO:AttrMetadata", metadata_names, &list_size,
                                     &attr_type, &total_size))
        return NULL;
    items[0] = list_size == Py_None ? Py_NewRef(Py_None) : parse_size(list_size, "list_size", 0);
    if (items[0] &&
        parse_attr_type(state_of(type), attr_type, (Subject){"AttrMetadata"}, &items[1]) >= 0)
        items[2] = parse_size(total_size, "total_size", -1);
    return record_new(type, 3, items);
}

int add_metadata_type(PyObject *module, State *state) {
    state->metadata_type = add_record_type(
        module, "tensorops.AttrMetadata",
        "AttrMetadata(list_size, attr_type, total_size)\n--\n\n"
        "Describes an attribute's value, as TensorFlow does.\n\n"
        "list_size is the length of a list, or None for a single value. attr_type is the type of "
        "the\n"
        "value or of the list's elements. total_size is the bytes of strings or the dimensions of\n"
        "shapes, summed over a list; it is -1 for other types and for one shape of unknown rank.",
        sizeof(Record), metadata_names, (PyType_Slot[]){{Py_tp_new, construct_metadata}, {0}});
    return state->metadata_type ? 0 : -1;
}
