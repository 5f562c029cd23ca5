#include "python/graphs/ancestors.h"

#include "families/sources/sources.h"
#include "python/arguments/built.h"

static int visit(PyObject *found, PyObject *seen, Operation *operation) {
    int known = PySet_Contains(seen, (PyObject *)operation);
    if (known)
        return known;
    return PySet_Add(seen, (PyObject *)operation) < 0 ? -1
                                                      : PyList_Append(found, (PyObject *)operation);
}

/* A destination only gives its type, so what computes it is not needed; `empty` is kept as the
 * record of it. */
static int visit_operands(PyObject *found, PyObject *seen, const Arguments *arguments) {
    FOR_EACH_TENSOR (tensor, &arguments->request, arguments->values) {
        PyObject *operand = operand_at(arguments, tensor);
        if (!is_value(arguments->binding->state, operand))
            continue;
        bool needed = declaration_of(arguments->request.signature, tensor)->role == ROLE_INPUT ||
                      is_operation_of(operation_of(operand), &empty_spec);
        if (needed && visit(found, seen, operation_of(operand)) < 0)
            return -1;
    }
    return 0;
}

static int by_serial(const void *a, const void *b) {
    uint64_t first = (*(Operation *const *)a)->serial, second = (*(Operation *const *)b)->serial;
    return (first > second) - (first < second);
}

PyObject *ancestors_of(const State *state, PyObject *roots) {
    PyObject *seen = PySet_New(NULL), *found = seen ? PyList_New(0) : NULL;
    for (Py_ssize_t index = 0; found && index < PyTuple_GET_SIZE(roots); index++) {
        PyObject *root = PyTuple_GET_ITEM(roots, index);
        if (visit(found, seen, is_value(state, root) ? operation_of(root) : (Operation *)root) < 0)
            Py_CLEAR(found);
    }
    for (Py_ssize_t index = 0; found && index < PyList_GET_SIZE(found); index++)
        if (visit_operands(found, seen, &((Operation *)PyList_GET_ITEM(found, index))->arguments) <
            0)
            Py_CLEAR(found);
    Py_XDECREF(seen);
    if (!found)
        return NULL;
    if (PyList_GET_SIZE(found))
        qsort((void *)PySequence_Fast_ITEMS(found), PyList_GET_SIZE(found), sizeof(PyObject *),
              by_serial);
    Py_SETREF(found, PyList_AsTuple(found));
    return found;
}
