/* What has been given for an operation's fields. Builders, operations and function calls each fill
 * in one of these. */
#pragma once

#include "python/arguments/parsed.h"

typedef struct {
    Request request;
    Binding *binding;
    PyObject **objects; /* by field, as in Parsed */
    FieldSet values;    /* operands that are Values, or have one in their list */
    FieldSet untyped;   /* as in Parsed */
    PyObject *name;     /* or NULL */
    PyObject *extras;   /* or NULL; a dict, never changed, from a free attribute's name to (value,
                           metadata) */
} Arguments;

/* Their attributes and objects are in storage of the caller's: this, or storage_bytes(). */
typedef struct {
    Attribute attributes[MAX_FIELDS];
    PyObject *objects[MAX_FIELDS];
} Storage;

static inline size_t storage_bytes(const Binding *binding) {
    return binding->signature.field_count * (sizeof(Attribute) + sizeof(PyObject *));
}

static inline void use_storage(Arguments *arguments, void *storage) {
    arguments->request.attributes = storage;
    arguments->objects =
        (PyObject **)(arguments->request.attributes + arguments->binding->signature.field_count);
}

static inline void arguments_begin(Arguments *arguments, void *storage, Binding *binding,
                                   const Names *names) {
    *arguments = (Arguments){{&binding->signature, names}, binding};
    use_storage(arguments, storage);
}

void arguments_copy(Arguments *arguments, void *storage, const Arguments *source);
void arguments_clear(Arguments *arguments);
int arguments_traverse(const Arguments *arguments, visitproc visit, void *arg);

/* Checks the kind of `object` and sets the field. `flags` are parse_field's. After a failure, the
 * arguments can only be cleared. */
int set_field(Arguments *arguments, int field, PyObject *object, unsigned flags);
int set_name(Arguments *arguments, PyObject *name);
int add_extra(Arguments *arguments, PyObject *name, PyObject *value, PyObject *attr_type);

static inline Subject subject_of(const Arguments *arguments, int tensor) {
    const Request *request = &arguments->request;
    return (Subject){request->names->owner,
                     request->names->fields[field_of(request->signature, tensor)]};
}

/* Borrowed. */
static inline PyObject *operand_at(const Arguments *arguments, int tensor) {
    const Signature *signature = arguments->request.signature;
    if (tensor < signature->field_count)
        return arguments->objects[tensor];
    return PyTuple_GET_ITEM(arguments->objects[first_field(signature->list)],
                            tensor - signature->field_count);
}

/* The type of what feeds an operand. */
int operand_type(const Arguments *arguments, int index, Tensor *tensor);

/* Whether running them needs a graph: to run other operations first, or because it is a source. */
static inline bool needs_graph(const Arguments *arguments) {
    return arguments->values & arguments->request.signature->inputs ||
           !spec_of(arguments->binding)->builder;
}

/* ({field: value}, name or None, {free attribute: (value, metadata)}), for display and pickling. */
PyObject *arguments_contents(const Arguments *arguments);
