/* One use of an operation, while it is checked and planned: what its hooks work on. */
#pragma once

#include "base/error.h"
#include "engine/request.h"

typedef struct Packing Packing;

/* Writes each element of `to`, to whose shape `from` broadcasts. It may refuse a value, with a
 * message that follows the operand's name. */
typedef bool Packer(const Packing *packing, const Tensor *from, const Tensor *to, Error *error);

/* How an input gets into the form that the kernel reads. */
struct Packing {
    Packer *pack;
    ptrdiff_t bytes; /* if the packed form is the kernel's own; else 0, and it is a tensor */
    int64_t parameters[4];
    DType dtype;
    bool may_refuse;
};

/* Too large for a thread's stack, which may be 32 KB in all. */
struct Call {
    const Request *request;
    const Signature *signature;
    const Target *target;
    Error *error;
    int item_count;
    FieldSet given;
    FieldSet constants; /* inputs whose data is here, and is the same at every run */
    FieldSet packed;
    Attribute attributes[MAX_FIELDS];
    Packing packings[MAX_FIELDS];
    Tensor tensors[]; /* with those of shapes, and then room for a plan */
};

/* A call with all but the tensors of its array_fields(). It is freed by free(). NULL, with an
 * error, when memory runs out. */
Call *call_new(const Request *request, Error *error);

static inline Plan *room_for_plan(Call *call) {
    return (Plan *)(call->tensors + TENSOR_COUNT(call));
}

static inline bool has(const Call *call, int field) {
    return call->given & BIT(field);
}

static inline const char *field_name(const Call *call, int tensor) {
    return call->request->names->fields[field_of(call->signature, tensor)];
}

/* An int, bool, dtype or choice, or its preset. */
static inline int64_t integer_of(const Call *call, int field) {
    return has(call, field) ? call->attributes[field].integer
                            : call->signature->spec->fields[field].preset;
}

static inline void set_integer(Call *call, int field, int64_t value) {
    call->attributes[field] = (Attribute){.integer = value};
    call->given |= BIT(field);
}

/* Whether a builder or a file stated the result's type. TOSA's rules then hold in full, where a
 * function is lenient. */
static inline bool is_strict(const Call *call) {
    return call->request->given & call->signature->results;
}

/* Gives an input that is absent a value. It must then be packed. */
void set_number(Call *call, int field, double value);

/* The tensor, or NULL if the field is not given. */
static inline const Tensor *tensor_if_given(const Call *call, int field) {
    return has(call, field) ? &call->tensors[field] : NULL;
}

static inline Tensor *list_items(Call *call) {
    return call->tensors + call->signature->field_count;
}

/* Starts a result's type as a copy of an operand's, axis order included. */
static inline Tensor *result_like(Call *call, int result, int operand) {
    tensor_assign(&call->tensors[result], &call->tensors[operand]);
    call->tensors[result].data = NULL;
    return &call->tensors[result];
}

/* For the `pack` hook. */
static inline void pack_operand(Call *call, int field, Packing packing) {
    call->packings[field] = packing;
    call->packed |= BIT(field);
}

/* Records an error and gives false. */
#define fail(call, ...) error_set((call)->error, (call)->request->names->owner, __VA_ARGS__)

/* The same for a Packer. */
#define refuse_value(error, ...) error_set(error, NULL, VALUE_ERROR, __VA_ARGS__)
