/* New arrays for results. Large ones take their memory from the buffer cache, through a NumPy
 * allocator, and are ordinary arrays that own their data. */
#pragma once

#include "python/support.h"

/* From this size on, memory comes from the buffer cache. */
enum { CACHED_FROM_BYTES = 32 << 10 };

/* For a dense tensor, whose `data` it sets. `descr` is borrowed; NULL makes it look one up. */
PyObject *result_new(const State *state, Tensor *tensor, PyArray_Descr *descr);

PyObject *memory_handler_new(void);
