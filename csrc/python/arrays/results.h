/* New arrays for results. Large ones take their memory from the buffer cache, through a NumPy
 * allocator, and are ordinary arrays that own their data. */
#pragma once

#include "python/support/state.h"

#include "base/layout.h"

/* For a dense layout. */
PyArrayObject *result_new(const State *state, const Layout *layout);

/* A view of `base`'s memory, from `offset` bytes on. It is writable if `base` is. */
PyArrayObject *view_new(PyArrayObject *base, const Layout *layout, ptrdiff_t offset);

PyObject *memory_handler_new(void);
