/* Builders cannot do this: a function leaves out fields that they require, and sources have none.
 * Every field still goes through the checks that it had at first. */
#include "python/objects/restore.h"

#include "python/objects/operation.h"

static int raise_damaged(const Arguments *arguments, const char *format, PyObject *name) {
    return raise_about(PyExc_ValueError,
                       (Subject){spec_of(arguments->binding)->op_type, "its pickle"}, format, name);
}

static int restore_field(Arguments *arguments, PyObject *name, PyObject *value) {
    const Binding *binding = arguments->binding;
    int field = find_name(binding->field_names, binding->signature.field_count, name);
    if (field < 0 || (spec_of(binding)->fields[field].flags & (UNSETTABLE | SUBJECT)) == UNSETTABLE)
        return raise_damaged(arguments, "sets %R, which is not a field that can be set", name);
    return set_field(arguments, field, value, KEPT);
}

static int restore_fields(Arguments *arguments, PyObject *fields) {
    PyObject *copy = PyDict_Copy(fields), *name, *value; /* converting a value can run any code */
    int status = copy ? 0 : -1;
    for (Py_ssize_t position = 0; status == 0 && PyDict_Next(copy, &position, &name, &value);)
        status = restore_field(arguments, name, value);
    Py_XDECREF(copy);
    FOR_EACH_FIELD (field, arguments->binding->signature.required & ~arguments->request.given)
        if (status == 0 && !(spec_of(arguments->binding)->fields[field].flags & INFERRED))
            status = raise_damaged(arguments, "lacks the field %R",
                                   arguments->binding->field_names[field]);
    return status;
}

static int restore_extras(Arguments *arguments, PyObject *extras) {
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(extras); index++) {
        PyObject *extra = PyTuple_GET_ITEM(extras, index);
        if (!PyTuple_Check(extra) || PyTuple_GET_SIZE(extra) != 3)
            return raise_damaged(arguments, "has %.100R for a (name, value, attr_type)", extra);
        if (add_extra(arguments, PyTuple_GET_ITEM(extra, 0), PyTuple_GET_ITEM(extra, 1),
                      PyTuple_GET_ITEM(extra, 2)) < 0)
            return -1;
    }
    return 0;
}

/* Programs run operations in the order of their serials. */
static int check_serial(const Arguments *arguments, long long serial) {
    if (serial < 0)
        return raise_damaged(arguments, "has a negative serial", NULL);
    FOR_EACH_TENSOR (tensor, &arguments->request, arguments->values) {
        PyObject *operand = operand_at(arguments, tensor);
        if (is_value(arguments->binding->state, operand) &&
            operation_of(operand)->serial >= (uint64_t)serial)
            return raise_damaged(
                arguments, "has a serial that puts it before its operand %R",
                arguments->binding->field_names[field_of(arguments->request.signature, tensor)]);
    }
    return 0;
}

static Binding *find_binding(State *state, PyObject *type) {
    for (int index = 0; index < OPERATION_COUNT; index++)
        if ((PyObject *)state->bindings[index].operation_type == type)
            return &state->bindings[index];
    raise_wrong_kind((Subject){"Operation", "its pickled type"}, "an operation's type", type);
    return NULL;
}

PyObject *restore_operation(PyObject *module, PyObject *args) {
    PyObject *type, *fields, *name, *extras, *operation = NULL;
    long long serial;
    if (!PyArg_ParseTuple(args, "OLO!OO!:restore_operation", &type, &serial, &PyDict_Type, &fields,
                          &name, &PyTuple_Type, &extras))
        return NULL;
    Binding *binding = find_binding(PyModule_GetState(module), type);
    if (!binding)
        return NULL;
    Arguments arguments;
    Storage storage;
    arguments_begin(&arguments, &storage, binding, &binding->signature.of_builder);
    if (restore_fields(&arguments, fields) == 0 && restore_extras(&arguments, extras) == 0 &&
        (name == Py_None || set_name(&arguments, name) == 0) &&
        check_serial(&arguments, serial) == 0)
        operation = operation_new(&arguments);
    if (operation)
        operation_adopt_serial((Operation *)operation, serial);
    arguments_clear(&arguments);
    return operation;
}
