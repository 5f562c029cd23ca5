/* Input and Value: records of an operation and an index among its operands or its results. */
#include "python/arrays.h"
#include "python/operation.h"
#include "python/records.h"
#include "python/types.h"

static FieldSet fields_for(const PyTypeObject *type, const Operation *operation) {
    const Binding *binding = operation->form.binding;
    return type == binding->state->value_type ? operation->results
                                              : operation->form.given & binding->signature.operands;
}

PyObject *port_new(Operation *operation, int field) {
    const State *state = operation->form.binding->state;
    PyTypeObject *type = operation->results & BIT(field) ? state->value_type : state->input_type;
    int index = __builtin_popcount(fields_for(type, operation) & (BIT(field) - 1));
    return record_new(type, 2, (PyObject *[]){Py_NewRef(operation), PyLong_FromLong(index)});
}

Port port_of(PyObject *port) {
    Operation *operation = (Operation *)record_item(port, 0);
    FieldSet fields = fields_for(Py_TYPE(port), operation);
    for (long index = PyLong_AsLong(record_item(port, 1)); index > 0; index--)
        fields &= fields - 1;
    return (Port){operation, __builtin_ctz(fields)};
}

static char *port_names[] = {"operation", "index", NULL};

static PyObject *construct_port(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    Operation *operation;
    Py_ssize_t index;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O!n", port_names,
                                     state_of(type)->operation_type, &operation, &index))
        return NULL;
    Py_ssize_t position = 0;
    FOR_EACH_FIELD (field, fields_for(type, operation))
        if (position++ == index)
            return port_new(operation, field);
    return PyErr_Format(PyExc_IndexError, "%s has no %s with index %zd",
                        spec_of(operation->form.binding)->op_type, type->tp_name, index);
}

static const Slot *type_slot(PyObject *value) {
    Port port = port_of(value);
    return &port.operation->resolved[port.field];
}

void tensor_from_value(Tensor *tensor, PyObject *value) {
    const Slot *slot = type_slot(value);
    tensor_from_dims(tensor, slot->object, slot->attribute.dtype);
}

static PyObject *value_shape(PyObject *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(type_slot(self)->object);
}

static PyObject *value_dtype(PyObject *self, void *Py_UNUSED(closure)) {
    return (PyObject *)descr_of(type_slot(self)->attribute.dtype);
}

static PyObject *value_type(PyObject *self, void *Py_UNUSED(closure)) {
    return tensor_type_new(state_of(Py_TYPE(self)), value_shape(self, NULL),
                           type_slot(self)->attribute.dtype);
}

static PyObject *input_name(PyObject *self, void *Py_UNUSED(closure)) {
    Port port = port_of(self);
    return Py_NewRef(port.operation->form.binding->field_names[port.field]);
}

static PyObject *input_value(PyObject *self, void *Py_UNUSED(closure)) {
    Port port = port_of(self);
    return Py_NewRef(port.operation->form.slots[port.field].object);
}

int operand_type(const Form *form, int field, Tensor *tensor) {
    const Slot *slot = &form->slots[field];
    if (form->values & BIT(field)) {
        tensor_from_value(tensor, slot->object);
        return 0;
    }
    if (form->numbers & BIT(field)) {
        tensor->dtype = slot->attribute.dtype;
        tensor->rank = 0;
        return 0;
    }
    Subject subject = subject_of(form, field);
    Role role = spec_of(form->binding)->fields[field].role;
    PyArrayObject *array = array_from(slot->object, subject, role);
    int status = array ? tensor_from_array(tensor, array, subject) : -1;
    Py_XDECREF(array);
    return status;
}

static PyObject *input_type(PyObject *self, void *Py_UNUSED(closure)) {
    Port port = port_of(self);
    Tensor tensor;
    if (operand_type(&port.operation->form, port.field, &tensor) < 0)
        return NULL;
    return tensor_type_new(state_of(Py_TYPE(self)), dims_of_tensor(&tensor), tensor.dtype);
}

PyObject *refuse_conversion(PyObject *self, PyObject *Py_UNUSED(args),
                            PyObject *Py_UNUSED(kwargs)) {
    return PyErr_Format(PyExc_TypeError,
                        "a %s has no elements until it is run, so NumPy cannot use it; give it to "
                        "tensorops's functions, and run the result in a Graph",
                        Py_TYPE(self)->tp_name);
}

static int refuse_truth(PyObject *Py_UNUSED(self)) {
    PyErr_SetString(PyExc_TypeError,
                    "a Value has no elements until it is run, so it is neither true nor false");
    return -1;
}

static PyMethodDef value_methods[] = {RECORD_REDUCE_METHOD, NOT_AN_ARRAY_METHOD, {0}};

DELEGATE_SLOT(value_repr, "_reprs", "value_repr")
DELEGATE_SLOT(input_repr, "_reprs", "input_repr")

static PyGetSetDef value_properties[] = {
    {"type", value_type, NULL, "Its TensorType."},
    {"shape", value_shape, NULL,
     "Its extents, with None for those unknown; None if the rank is unknown."},
    {"dtype", value_dtype, NULL, "Its element type."},
    {0},
};

static PyGetSetDef input_properties[] = {
    {"name", input_name, NULL, "The field's name."},
    {"type", input_type, NULL, "The TensorType of what feeds it."},
    {"value", input_value, NULL, "The array, number or Value that feeds it."},
    {0},
};

int add_port_types(PyObject *module, State *state) {
    state->value_type = add_record_type(module, "tensorops.Value",
                                        "Value(operation, index)\n--\n\nAn operation's result, not "
                                        "yet computed. Other operations can read it.",
                                        port_names,
                                        (PyType_Slot[]){{Py_tp_new, construct_port},
                                                        {Py_tp_getset, value_properties},
                                                        {Py_tp_repr, value_repr},
                                                        {Py_tp_methods, value_methods},
                                                        {Py_nb_bool, refuse_truth},
                                                        {0}});
    if (!state->value_type)
        return -1;
    state->input_type = add_record_type(
        module, "tensorops.Input",
        "Input(operation, index)\n--\n\nAn operand's place in the operation that uses it.",
        port_names,
        (PyType_Slot[]){{Py_tp_new, construct_port},
                        {Py_tp_getset, input_properties},
                        {Py_tp_repr, input_repr},
                        {0}});
    return state->input_type ? 0 : -1;
}
