/* Built operations, and the Inputs and Values that point into them. */
#pragma once

#include "python/form.h"

typedef struct {
    PyObject_HEAD
    uint64_t serial;     /* the order of building, which is the order of running */
    FieldSet attributes; /* with those that are defaulted or inferred */
    FieldSet results;    /* if it writes to an array, only those whose type is stated */
    Form form;           /* as stated; each run checks it against that run's operands */
    Slot *resolved;      /* attributes and result types, as the build found them */
    Slot slots[];
} Operation;

/* Checks the form and builds it. */
PyObject *operation_new(const Form *form);

/* Gives a new operation the serial that it was pickled with, and later ones higher serials. */
void operation_adopt_serial(Operation *operation, uint64_t serial);

/* Builds it, and returns its Value, a tuple of them, or the operation if it has no result. */
PyObject *defer_form(const Form *form);

PyObject *operation_name(const Operation *operation);

int add_operation_base(PyObject *module, State *state);
int add_operation_type(PyObject *module, Binding *binding);

/* An Input for an operand, a Value for a result. */
PyObject *port_new(Operation *operation, int field);

typedef struct {
    Operation *operation; /* borrowed */
    int field;
} Port;

/* Of an Input or a Value. */
Port port_of(PyObject *port);

void tensor_from_value(Tensor *tensor, PyObject *value);

/* The type of what feeds an operand. */
int operand_type(const Form *form, int field, Tensor *tensor);

/* Without this, NumPy would wrap the object in an array, and `np.sum` would give it back. */
PyObject *refuse_conversion(PyObject *self, PyObject *args, PyObject *kwargs);
#define NOT_AN_ARRAY_METHOD                                                                        \
    {"__array__", METHOD(refuse_conversion), METH_VARARGS | METH_KEYWORDS, NULL}

int add_port_types(PyObject *module, State *state);
