/* The values given for an operation's fields. Builders, operations and function calls each fill in
 * one of these. */
#pragma once

#include "python/support.h"

/* By the field's kind, `object` is the operand, the dims of a type or shape, an attribute's array,
 * the bytes of a long list of ints, or NULL. */
typedef struct {
    PyObject *object;
    Attribute attribute;
} Slot;

typedef struct {
    const Binding *binding;
    const Names *names;
    FieldSet given;   /* the slots in use */
    FieldSet values;  /* operands that are Values */
    FieldSet numbers; /* operands that are Python numbers, also kept in their `attribute` */
    FieldSet torch;   /* operands that were given as PyTorch's tensors */
    FieldSet lists;   /* FLOAT_DATA that was given as a list, and has met no other dtype */
    PyObject *name;   /* or NULL */
    PyObject *extras; /* or NULL; a dict, never changed, from a free attribute's name to (value,
                         metadata) */
    Slot *slots;
} Form;

static inline Subject subject_of(const Form *form, int field) {
    return (Subject){form->names->owner, form->names->fields[field]};
}

/* Whether running it needs other operations to run first. */
static inline bool reads_values(const Form *form) {
    return form->values & form->binding->signature.inputs;
}

void form_copy(Form *form, Slot *slots, const Form *source);
void form_clear(Form *form);
int form_traverse(const Form *form, visitproc visit, void *arg);

/* With the flags of a Parameter: the form outlives this call, so convert what can be now. */
enum { KEPT = 1 << 8 };

/* Checks the kind of `object` and sets the field. */
int form_set(Form *form, int field, PyObject *object, unsigned flags);
int form_set_name(Form *form, PyObject *name);
int form_add_extra(Form *form, PyObject *name, PyObject *value, PyObject *attr_type);

/* A slot's value as users see it, and as form_set takes it. */
PyObject *slot_value(const Binding *binding, int field, const Slot *slot);

/* ({field: value}, name or None, {free attribute: (value, metadata)}), for display and pickling. */
PyObject *form_contents(const Form *form);
