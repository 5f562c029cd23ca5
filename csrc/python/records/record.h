/* Small immutable types that compare, hash, match and pickle by their items. */
#pragma once

#include "python/support/helpers.h"

enum { MAX_RECORD_ITEMS = 3 };

typedef struct {
    PyObject_HEAD
    PyObject *items[MAX_RECORD_ITEMS]; /* NULL past the last */
} Record;

/* Borrowed. */
static inline PyObject *record_item(PyObject *record, int index) {
    return ((Record *)record)->items[index];
}

/* Steals `count` items, any of which may be NULL after an error. */
PyObject *record_new(PyTypeObject *type, int count, PyObject *const *items);

PyObject *record_reduce(PyObject *self, PyObject *unused);
#define RECORD_REDUCE_METHOD {"__reduce__", record_reduce, METH_NOARGS, NULL}

/* `size` is that of a struct that starts with a Record. `names` ends in NULL and must be static.
 * `extra` are further slots, which end in {0} and may replace the common ones. */
PyTypeObject *add_record_type(PyObject *module, const char *name, const char *doc, size_t size,
                              char *const *names, const PyType_Slot *extra);
