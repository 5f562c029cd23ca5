/* Attribute values as TensorFlow classifies them, and AttrMetadata. */
#pragma once

#include "python/support/errors.h"

/* Returns a pair: `value` in a form that cannot change (a list as a tuple, an array as a read-only
 * copy), and its AttrMetadata. `attr_type` may be None. */
PyObject *describe_attribute(const State *state, PyObject *value, PyObject *attr_type,
                             Subject subject);

int add_metadata_type(PyObject *module, State *state);
