#include "python/objects/ports.h"

#include "python/arrays/dtypes.h"
#include "python/records/types.h"

static FieldSet fields_for(const PyTypeObject *type, const Operation *operation) {
    const Request *request = &operation->arguments.request;
    return type == operation->arguments.binding->state->value_type
               ? operation->results
               : request->given & request->signature->operands;
}

static Py_ssize_t count_tensors(const Request *request, FieldSet fields) {
    return count_fields(fields) + (fields & request->signature->list ? request->item_count - 1 : 0);
}

PyObject *port_new(Operation *operation, int tensor) {
    const State *state = operation->arguments.binding->state;
    const Request *request = &operation->arguments.request;
    int field = field_of(request->signature, tensor);
    PyTypeObject *type = operation->results & BIT(field) ? state->value_type : state->input_type;
    Py_ssize_t index = count_tensors(request, fields_for(type, operation) & (BIT(field) - 1)) +
                       Py_MAX(tensor - request->signature->field_count, 0);
    Port *port = (Port *)record_new(
        type, 2, (PyObject *[]){Py_NewRef(operation), PyLong_FromSsize_t(index)});
    if (port) {
        port->tensor = tensor;
        port->type = &operation->resolved[field];
    }
    return (PyObject *)port;
}

PyObject *ports_of(Operation *operation, FieldSet fields) {
    const Request *request = &operation->arguments.request;
    PyObject *ports = PyTuple_New(count_tensors(request, fields));
    Py_ssize_t index = 0;
    FOR_EACH_TENSOR (tensor, request, fields)
        if (ports)
            set_or_clear(&ports, index++, port_new(operation, tensor));
    return ports;
}

static char *port_names[] = {"operation", "index", NULL};

static PyObject *construct_port(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    Operation *operation;
    Py_ssize_t index;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O!n", port_names,
                                     state_of(type)->operation_type, &operation, &index))
        return NULL;
    Py_ssize_t position = 0;
    FOR_EACH_TENSOR (tensor, &operation->arguments.request, fields_for(type, operation))
        if (position++ == index)
            return port_new(operation, tensor);
    return PyErr_Format(PyExc_IndexError, "%s has no %s with index %zd",
                        spec_of(operation->arguments.binding)->op_type, type->tp_name, index);
}

static PyObject *value_shape(PyObject *self, void *Py_UNUSED(closure)) {
    return dims_of(type_of_value(self));
}

static PyObject *value_dtype(PyObject *self, void *Py_UNUSED(closure)) {
    return (PyObject *)descr_of(type_of_value(self)->dtype);
}

static PyObject *value_type(PyObject *self, void *Py_UNUSED(closure)) {
    return tensor_type_new(state_of(Py_TYPE(self)), type_of_value(self));
}

static PyObject *input_name(PyObject *self, void *Py_UNUSED(closure)) {
    const Binding *binding = operation_of(self)->arguments.binding;
    return Py_NewRef(binding->field_names[field_of(&binding->signature, ((Port *)self)->tensor)]);
}

static PyObject *input_value(PyObject *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(operand_at(&operation_of(self)->arguments, ((Port *)self)->tensor));
}

static PyObject *input_type(PyObject *self, void *Py_UNUSED(closure)) {
    Tensor tensor;
    Attribute type;
    PyObject *keeper = NULL, *record = NULL;
    if (operand_type(&operation_of(self)->arguments, ((Port *)self)->tensor, &tensor) == 0 &&
        type_from_tensor(&type, &tensor, &keeper) == 0)
        record = tensor_type_new(state_of(Py_TYPE(self)), &type);
    Py_XDECREF(keeper);
    return record;
}

static int refuse_truth(PyObject *Py_UNUSED(self)) {
    PyErr_SetString(PyExc_TypeError,
                    "a Value has no elements until it is run, so it is neither true nor false");
    return -1;
}

static PyMethodDef port_methods[] = {RECORD_REDUCE_METHOD, NOT_AN_ARRAY_METHOD, {0}};

DELEGATE_SLOT(value_repr, "_display.reprs", "value_repr")
DELEGATE_SLOT(input_repr, "_display.reprs", "input_repr")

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
                                        sizeof(Port), port_names,
                                        (PyType_Slot[]){{Py_tp_new, construct_port},
                                                        {Py_tp_getset, value_properties},
                                                        {Py_tp_repr, value_repr},
                                                        {Py_tp_methods, port_methods},
                                                        {Py_nb_bool, refuse_truth},
                                                        {0}});
    if (!state->value_type)
        return -1;
    state->input_type = add_record_type(
        module, "tensorops.Input",
        "Input(operation, index)\n--\n\nAn operand's place in the operation that uses it.",
        sizeof(Port), port_names,
        (PyType_Slot[]){{Py_tp_new, construct_port},
                        {Py_tp_getset, input_properties},
                        {Py_tp_repr, input_repr},
                        {Py_tp_methods, port_methods},
                        {0}});
    return state->input_type ? 0 : -1;
}
