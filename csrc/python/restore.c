/* Builders cannot do this: a function leaves out fields that they require, and sources have none.
 * Every field still goes through the checks that it had at first. */
#include "python/restore.h"

#include "python/operation.h"

static int raise_damaged(const Form *form, const char *format, PyObject *name) {
    return raise_about(PyExc_ValueError, (Subject){spec_of(form->binding)->op_type, "its pickle"},
                       format, name);
}

static int restore_field(Form *form, PyObject *name, PyObject *value) {
    const Binding *binding = form->binding;
    int field = find_name(binding->field_names, binding->signature.field_count, name);
    if (field < 0 || (spec_of(binding)->fields[field].flags & (UNSETTABLE | SUBJECT)) == UNSETTABLE)
        return raise_damaged(form, "sets %R, which is not a field that can be set", name);
    return form_set(form, field, value, KEPT);
}

static int restore_fields(Form *form, PyObject *fields) {
    PyObject *copy = PyDict_Copy(fields), *name, *value; /* converting a value can run any code */
    int status = copy ? 0 : -1;
    for (Py_ssize_t position = 0; status == 0 && PyDict_Next(copy, &position, &name, &value);)
        status = restore_field(form, name, value);
    Py_XDECREF(copy);
    FOR_EACH_FIELD (field, form->binding->signature.required & ~form->given)
        if (status == 0 && !(spec_of(form->binding)->fields[field].flags & INFERRED))
            status = raise_damaged(form, "lacks the field %R", form->binding->field_names[field]);
    return status;
}

static int restore_extras(Form *form, PyObject *extras) {
    for (Py_ssize_t index = 0; index < PyTuple_GET_SIZE(extras); index++) {
        PyObject *extra = PyTuple_GET_ITEM(extras, index);
        if (!PyTuple_Check(extra) || PyTuple_GET_SIZE(extra) != 3)
            return raise_damaged(form, "has %.100R for a (name, value, attr_type)", extra);
        if (form_add_extra(form, PyTuple_GET_ITEM(extra, 0), PyTuple_GET_ITEM(extra, 1),
                           PyTuple_GET_ITEM(extra, 2)) < 0)
            return -1;
    }
    return 0;
}

/* Programs run operations in the order of their serials. */
static int check_serial(const Form *form, long long serial) {
    if (serial < 0)
        return raise_damaged(form, "has a negative serial", NULL);
    FOR_EACH_FIELD (field, form->values)
        if (port_of(form->slots[field].object).operation->serial >= (uint64_t)serial)
            return raise_damaged(form, "has a serial that puts it before its operand %R",
                                 form->binding->field_names[field]);
    return 0;
}

static const Binding *find_binding(const State *state, PyObject *type) {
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
    Slot slots[MAX_FIELDS];
    const Binding *binding = find_binding(PyModule_GetState(module), type);
    if (!binding)
        return NULL;
    Form form = {binding, &binding->signature.of_builder, .slots = slots};
    if (restore_fields(&form, fields) == 0 && restore_extras(&form, extras) == 0 &&
        (name == Py_None || form_set_name(&form, name) == 0) && check_serial(&form, serial) == 0)
        operation = operation_new(&form);
    if (operation)
        operation_adopt_serial((Operation *)operation, serial);
    form_clear(&form);
    return operation;
}
