/* An Input or a Value: a record of an operation and an index among its operands or its results. */
#pragma once

#include "python/records/record.h"

typedef struct {
    Record record;
    int tensor;            /* as the engine numbers it */
    const Attribute *type; /* a Value's, which its operation keeps */
} Port;

static inline bool is_value(const State *state, PyObject *object) {
    return Py_IS_TYPE(object, state->value_type);
}

static inline const Attribute *type_of_value(PyObject *value) {
    return ((Port *)value)->type;
}
