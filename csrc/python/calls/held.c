#include "python/calls/held.h"

#include "python/arrays/arrays.h"
#include "python/records/port.h"

int hold_operands(Held *held, const Arguments *arguments) {
    const Request *request = &arguments->request;
    if (held_open(held, TENSOR_COUNT(request)) < 0)
        return -1;
    FOR_EACH_TENSOR(index, request, array_fields(request)) {
        PyObject *operand = operand_at(arguments, index);
        if (PyArray_CheckExact(operand))
            held->arrays[index] = (PyArrayObject *)Py_NewRef(operand);
        else if (!is_value(arguments->binding->state, operand) &&
                 !(held->arrays[index] =
                       array_from(operand, subject_of(arguments, index),
                                  declaration_of(request->signature, index)->role)))
            return -1;
    }
    return 0;
}
