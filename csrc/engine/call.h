/* One use of an operation: its fields' values, and the checks that every operation shares. */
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
    FieldSet required, defaulted, scalars;
    FieldSet attributes, inputs, state, destination, results; /* by role */
    FieldSet operands;                                        /* inputs, state and destination */
    Names of_builder, of_function;
} Signature;

Signature signature_of(const OpSpec *spec);

typedef enum { TYPE_ERROR, VALUE_ERROR, AXIS_ERROR, MEMORY_ERROR } ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[400]; /* for AXIS_ERROR, the field's name */
    int64_t axis;
    int rank;
} Error;

typedef union {
    Plan plan;
    char room[MAX_PLAN_BYTES];
} PlanBuffer;

/* Too large for a thread's stack, which may be 32 KB in all. */
struct Call {
    const Signature *signature;
    const Names *names;
    FieldSet given;
    FieldSet inspected;      /* operands, besides scalars, whose values the plan depends on */
    FieldSet torch_operands; /* for `expand`: those that are PyTorch's tensors */
    FieldSet owned;          /* those in `temporaries` */
    void *temporaries[MAX_FIELDS];
    Attribute attributes[MAX_FIELDS];
    Error error;
    Call *copy; /* once prepared: the call that runs in its place, on copies; or NULL */
    PlanBuffer buffer;
    Tensor tensors[];
};

/* NULL when memory runs out. */
Call *call_new(const Signature *signature, const Names *names);

/* Also frees the temporaries. NULL is fine. */
void call_free(Call *call);

static inline bool has(const Call *call, int field) {
    return call->given & BIT(field);
}

static inline const char *field_name(const Call *call, int field) {
    return call->names->fields[field];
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

/* The tensor, or NULL if the field is not given. */
static inline const Tensor *tensor_if_given(const Call *call, int field) {
    return has(call, field) ? &call->tensors[field] : NULL;
}

/* Starts a result's type as a copy of an operand's, axis order included. */
static inline Tensor *result_like(Call *call, int result, int operand) {
    tensor_assign(&call->tensors[result], &call->tensors[operand]);
    call->tensors[result].data = NULL;
    return &call->tensors[result];
}

/* Records an error and returns false. */
bool fail(Call *call, ErrorKind kind, const char *format, ...)
    __attribute__((cold, format(printf, 3, 4)));

bool require_float(Call *call, int field);
bool require_dtype_of(Call *call, int field, int model);

/* The field's shape must be `shape`'s, which gains what the field knows. `source` names it. */
bool require_shape(Call *call, int field, Tensor *shape, const char *source);

/* The field, if given, must broadcast to the input's `shape` without making it larger. */
bool require_broadcast_to(Call *call, int field, const Tensor *shape);

/* Infers an attribute. If it is stated, it must be `value`; `reason` says why. */
bool infer_flag(Call *call, int field, bool value, const char *reason);

/* Checks an axis attribute against a rank, and makes it non-negative if the rank is known. */
bool resolve_axis(Call *call, int field, int rank);

/* The same for KIND_AXES. One int becomes non-negative; several stay as they were given. */
bool resolve_axes(Call *call, int field, int rank);

/* After resolve_axes, for a known rank: the axes as a bit set. */
uint64_t axes_of(const Call *call, int field, int rank);

/* Gives the field's tensor new memory, dense in `model`'s order, which lasts until call_free. The
 * caller keeps the tensor as it was, if it needs it. */
bool call_make_temporary(Call *call, int field, const Tensor *model);

/* As call_make_temporary, for the field converted to `dtype`. An axis that is only broadcast stays
 * so. `stored` becomes the tensor as it was, with an extent of 1 along those. */
bool call_make_converted(Call *call, int field, DType dtype, Tensor *stored);

/* Runs every check. Afterwards each result has its type, and that of a destination array its
 * memory. */
bool call_check(Call *call);

static inline bool writes_destination(const Call *call) {
    FieldSet destination = call->given & call->signature->destination;
    return destination && call->tensors[__builtin_ctz(destination)].data;
}
