/* An operation's operands, attributes and results: how each is declared, and an attribute's value.
 */
#pragma once

#include "base/tensor.h"

enum { MAX_FIELDS = 20, NO_FIELD = -1 };

/* Bit i stands for field i. */
typedef uint32_t FieldSet;
#define BIT(field) ((FieldSet)1 << (field))
#define FOR_EACH_FIELD(field, set)                                                                 \
    for (int field##_rest = (int)(set), field;                                                     \
         field##_rest && (field = __builtin_ctz(field##_rest), true);                              \
         field##_rest &= field##_rest - 1)

/* Baseline x86-64 has no instruction for this, and the compiler's function is slow. */
static inline int count_fields(FieldSet set) {
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

/* Of a set that is not empty. */
static inline int first_field(FieldSet set) {
    return __builtin_ctz(set);
}

typedef enum {
    ROLE_ATTRIBUTE,
    ROLE_INPUT,       /* read */
    ROLE_STATE,       /* updated in place */
    ROLE_DESTINATION, /* an array that takes the result, or a Value that only gives its type */
    ROLE_RESULT,
} Role;

typedef enum {
    KIND_TENSOR,
    KIND_TENSORS,   /* a list of one or more inputs; an operation has at most one such field */
    KIND_SCALAR,    /* an input of rank 0, which `run` gets as a double; no plan depends on it */
    KIND_TYPE,      /* a result's TensorType */
    KIND_TYPE_LIST, /* the same, in a list that is empty when there is a destination array */
    KIND_INT,
    KIND_INTS,
    KIND_AXES, /* an int, any number of them, or None for all */
    KIND_FLOAT,
    KIND_BOOL,
    KIND_DTYPE,
    KIND_CHOICE,
    KIND_SHAPE,
    KIND_ARRAY, /* a copy of an array, of which the engine sees only the type */
} Kind;

enum {
    REQUIRED = 1 << 0,   /* a builder needs it */
    REPEATABLE = 1 << 1, /* may be set again; the last value counts */
    DEFAULTED = 1 << 2,  /* reads back as `preset` when not set */
    INFERRED = 1 << 3,   /* the function may leave it out, though a builder may not */
    MAYBE = 1 << 4,      /* also has a maybe_ setter, which takes None */
    SUBJECT = 1 << 5,    /* is the argument of the builder's constructor */
    UNSETTABLE = 1 << 6, /* has no setter */
    ZERO_POINT = 1 << 7, /* an int may come in a list or an array of shape [1], as TOSA has it */
    INT48 = 1 << 8,      /* its int64 stands for int48, which a list never becomes */
};

typedef struct {
    const char *name;
    Role role;
    Kind kind;
    unsigned flags;
    const char *doc;

    /* A tensor's dtype is one of `dtypes`, unless that is empty, and that of the field `like`, if
     * there is one. Lists and numbers, which have no dtype, are converted to suit. */
    DTypes dtypes;
    FieldSet like;
    DType (*dtype_for)(DType first); /* optional: a list's dtype, given the first input's */
    const char *advice;              /* optional: what a message says that the dtype must be */

    FieldSet after;             /* must be set first */
    int count;                  /* KIND_INTS: of its entries, or 0 for any number */
    const char *const *choices; /* ends in NULL; for KIND_INTS, words that the function takes */
    int preset;                 /* the value when not set */
} Field;

enum { MAX_SHORT_LIST = 6 };

/* An attribute's value, a type, or an operand that is a number. A shape is a list of ints. */
typedef struct {
    union {
        int64_t integer; /* also a bool, a DType or the index of a choice */
        double real;
        int64_t ints[MAX_SHORT_LIST];
        const int64_t *long_list; /* outlasts the attribute */
    };
    int count;   /* of the ints, or what stands in their place */
    DType dtype; /* of a type or a number */
} Attribute;

enum { IS_NONE = UNKNOWN, IS_INT = -2, IS_WORD = -3, IS_EMPTY_TYPE_LIST = -4 };

static inline const int64_t *ints_of(const Attribute *attribute) {
    return attribute->count > MAX_SHORT_LIST ? attribute->long_list : attribute->ints;
}

static inline void tensor_from_type(Tensor *tensor, const Attribute *type) {
    tensor->data = NULL;
    tensor->dtype = type->dtype;
    tensor->swapped = tensor->writable = false;
    tensor->rank = type->count < 0 ? UNKNOWN : type->count;
    for (int axis = 0; axis < tensor->rank; axis++) {
        tensor->shape[axis] = ints_of(type)[axis];
        tensor->strides[axis] = 0;
    }
}
