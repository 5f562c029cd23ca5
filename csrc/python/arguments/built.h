/* A built operation's contents. */
#pragma once

#include "python/arguments/arguments.h"
#include "python/records/port.h"

typedef struct {
    PyObject_HEAD
    uint64_t serial;     /* the order of building, which is the order of running */
    Arguments arguments; /* as stated; each run checks them against that run's operands */
    /* What the build found. */
    FieldSet attributes; /* with those that are defaulted or inferred */
    FieldSet results;    /* if it writes to an array, only those whose type is stated */
    Attribute *resolved; /* of both, by field */
    PyObject **keepers;  /* of the results' long shapes */
    Attribute storage[];
} Operation;

/* Of an Input or a Value. Borrowed. */
static inline Operation *operation_of(PyObject *port) {
    return (Operation *)record_item(port, 0);
}

static inline bool is_operation_of(const Operation *operation, const OpSpec *spec) {
    return spec_of(operation->arguments.binding) == spec;
}

static inline PyObject *operation_name(const Operation *operation) {
    if (operation->arguments.name)
        return Py_NewRef(operation->arguments.name);
    return PyUnicode_FromFormat("%s_%llu", spec_of(operation->arguments.binding)->function,
                                (unsigned long long)operation->serial);
}
