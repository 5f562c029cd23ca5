/* TensorType, Shape and QuantizationInfo, and types and shapes as the engine has them. */
#pragma once

#include "python/support/errors.h"

/* Returns "dims": None, or a tuple of ints and Nones. */
PyObject *parse_dims(const State *state, PyObject *object, Subject subject);

/* Each sets the attribute's list, as start_list does. */
int shape_from_dims(Attribute *shape, PyObject *dims, PyObject **keeper);
int type_from_tensor(Attribute *type, const Tensor *tensor, PyObject **keeper);

PyObject *dims_of(const Attribute *shape);
PyObject *tensor_type_new(const State *state, const Attribute *type);

int add_type_records(PyObject *module, State *state);
