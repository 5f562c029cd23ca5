/* What a caller asks of an operation, apart from its arrays. */
#pragma once

#include "engine/op.h"

/* What messages call an operation and its fields: what the caller typed. */
typedef struct {
    const char *owner, *fields[MAX_FIELDS];
} Names;

/* An operation's table, with its fields sorted into sets. */
typedef struct {
    const OpSpec *spec;
    int field_count, parameter_count;
    uint32_t required_parameters; /* bit i stands for parameter i */
    FieldSet required, defaulted, scalars, list;
    FieldSet attributes, inputs, state, destination, results; /* by role */
    FieldSet operands;                                        /* inputs, state and destination */
    FieldSet partners[MAX_FIELDS]; /* of each operand: those that it must share its dtype with */
    Names of_builder, of_function;
} Signature;

Signature signature_of(const OpSpec *spec);

typedef struct {
    const Signature *signature;
    const Names *names;
    Attribute *attributes; /* by field; also the stated types of results */
    int item_count;        /* of the list of tensors */
    FieldSet given;
    FieldSet numbers; /* inputs that are in `attributes` */
    FieldSet
        only_typed; /* a destination of which `attributes` has the type, and that is not written */
    FieldSet torch_operands;
    bool has_shorthands;
} Request;

/* The operands that have memory of their own. */
static inline FieldSet array_fields(const Request *request) {
    return request->given & request->signature->operands & ~request->numbers & ~request->only_typed;
}

/* The caller's arrays that are written. */
static inline FieldSet exposed_fields(const Request *request) {
    return array_fields(request) & ~request->signature->inputs;
}

/* The results that need new memory, for want of a destination. */
static inline FieldSet new_results(const Request *request) {
    return array_fields(request) & request->signature->destination ? 0
                                                                   : request->signature->results;
}

/* Tensors are numbered by their fields, and the items of a list after the last field. `holder` is
 * anything with a `signature` and an `item_count`. */
#define TENSOR_COUNT(holder) ((holder)->signature->field_count + (holder)->item_count)

/* Never so for an item of a list. */
static inline bool is_among(int tensor, FieldSet fields) {
    return (unsigned)tensor < MAX_FIELDS && fields & BIT(tensor);
}

static inline int field_of(const Signature *signature, int tensor) {
    return tensor < signature->field_count ? tensor : first_field(signature->list);
}

static inline const Field *declaration_of(const Signature *signature, int tensor) {
    return &signature->spec->fields[field_of(signature, tensor)];
}

typedef struct {
    FieldSet rest, list;
    int item, last_item;
} TensorWalk;

static inline bool next_tensor(TensorWalk *walk, int *tensor) {
    if (!walk->rest)
        return false;
    bool is_item = walk->rest & -walk->rest & walk->list;
    *tensor = is_item ? walk->item++ : first_field(walk->rest);
    if (!is_item || *tensor == walk->last_item)
        walk->rest &= walk->rest - 1;
    return true;
}

/* As FOR_EACH_FIELD, with a list's items in its place. It takes no `break`. */
#define FOR_EACH_TENSOR(tensor, holder, set)                                                       \
    for (TensorWalk tensor##_walk = {set, (holder)->signature->list,                               \
                                     (holder)->signature->field_count, TENSOR_COUNT(holder) - 1};  \
         tensor##_walk.rest;)                                                                      \
        for (int tensor; next_tensor(&tensor##_walk, &tensor);)
