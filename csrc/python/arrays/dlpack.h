/* Other libraries' tensors as NumPy arrays, through DLPack. NumPy's own import refuses bfloat16,
 * overlooks PyTorch's negative bit, and takes several times as long. */
#pragma once

#include "python/support/errors.h"

/* Call once, before the others. */
int dlpack_start(void);

/* Neither raises. */
bool offers_dlpack(PyObject *object);
bool is_torch_tensor(PyObject *object);

/* An array of the tensor's own memory, which is read-only unless its library says that it may be
 * written. Raises BufferError if the library will not export it. */
PyObject *dlpack_view(PyObject *tensor, Subject subject, Role role);
