#include "python/records/record.h"

#include <structmember.h>

PyObject *record_new(PyTypeObject *type, int count, PyObject *const *items) {
    bool complete = true;
    for (int index = 0; index < count; index++)
        complete &= items[index] != NULL;
    Record *record = complete ? (Record *)type->tp_alloc(type, 0) : NULL;
    for (int index = 0; index < count; index++)
        if (record)
            record->items[index] = items[index];
        else
            Py_XDECREF(items[index]);
    return (PyObject *)record;
}

static int record_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(self));
    for (int index = 0; index < MAX_RECORD_ITEMS; index++)
        Py_VISIT(record_item(self, index));
    return 0;
}

static void record_dealloc(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    for (int index = 0; index < MAX_RECORD_ITEMS; index++)
        Py_XDECREF(record_item(self, index));
    type->tp_free(self);
    Py_DECREF(type);
}

static PyObject *as_tuple(PyObject *self) {
    PyObject *const *items = ((Record *)self)->items;
    return PyTuple_Pack(items[2] ? 3 : items[1] ? 2 : 1, items[0], items[1], items[2]);
}

static Py_hash_t record_hash(PyObject *self) {
    PyObject *items = as_tuple(self);
    Py_hash_t hash = items ? PyObject_Hash(items) : -1;
    Py_XDECREF(items);
    return hash;
}

static PyObject *record_compare(PyObject *self, PyObject *other, int operation) {
    if (!Py_IS_TYPE(other, Py_TYPE(self)) || (operation != Py_EQ && operation != Py_NE))
        Py_RETURN_NOTIMPLEMENTED;
    int equal = 1;
    for (int index = 0; equal > 0 && index < MAX_RECORD_ITEMS && record_item(self, index); index++)
        equal =
            PyObject_RichCompareBool(record_item(self, index), record_item(other, index), Py_EQ);
    return equal < 0 ? NULL : PyBool_FromLong(equal == (operation == Py_EQ));
}

PyObject *record_reduce(PyObject *self, PyObject *Py_UNUSED(unused)) {
    return Py_BuildValue("ON", Py_TYPE(self), as_tuple(self));
}

DELEGATE_SLOT(record_repr, "_display.reprs", "record_repr")

static PyMethodDef record_methods[] = {RECORD_REDUCE_METHOD, {0}};

static int set_match_args(PyTypeObject *type, char *const *names, int count) {
    PyObject *match_args = Py_BuildValue(count == 1   ? "(s)"
                                         : count == 2 ? "(ss)"
                                                      : "(sss)",
                                         names[0], names[1], names[count - 1]);
    /* An immutable type refuses setattr. */
    int status =
        match_args ? PyDict_SetItemString(type->tp_dict, "__match_args__", match_args) : -1;
    Py_XDECREF(match_args);
    PyType_Modified(type);
    return status;
}

PyTypeObject *add_record_type(PyObject *module, const char *name, const char *doc, size_t size,
                              char *const *names, const PyType_Slot *extra) {
    PyMemberDef members[MAX_RECORD_ITEMS + 1] = {0}; /* CPython copies these */
    int count = 0;
    for (; names[count]; count++)
        members[count] = (PyMemberDef){
            names[count], T_OBJECT_EX,
            (Py_ssize_t)(offsetof(Record, items) + count * sizeof(PyObject *)), READONLY};
    PyType_Slot slots[16] = {
        {Py_tp_doc, (void *)doc},
        {Py_tp_members, members},
        {Py_tp_methods, record_methods},
        {Py_tp_dealloc, record_dealloc},
        {Py_tp_traverse, record_traverse},
        {Py_tp_hash, record_hash},
        {Py_tp_richcompare, record_compare},
        {Py_tp_repr, record_repr},
    };
    for (; extra->slot; extra++) {
        PyType_Slot *slot = slots;
        while (slot->slot && slot->slot != extra->slot)
            slot++;
        *slot = *extra;
    }
    PyTypeObject *type =
        add_type(module, &(PyType_Spec){name, (int)size, 0, FINAL_TYPE_FLAGS, slots}, NULL);
    if (type && set_match_args(type, names, count) < 0)
        Py_CLEAR(type);
    return type;
}
