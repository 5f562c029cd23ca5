/* How an operation is declared: a table of fields and a few hooks. The builder, the operation type,
 * the function and their docs are all made from it. */
#pragma once

#include "kernels/kernels.h"
#include "engine/tensor.h"
#include "runtime/team.h"

enum { MAX_FIELDS = 15, NO_FIELD = -1, MAX_ATTRIBUTE_INTS = 4 };

/* Bit i stands for field i. */
typedef uint32_t FieldSet;
#define BIT(field) ((FieldSet)1 << (field))
#define FOR_EACH_FIELD(field, set)                                                                 \
    for (int field##_rest = (int)(set), field;                                                     \
         field##_rest && (field = __builtin_ctz(field##_rest), true);                              \
         field##_rest &= field##_rest - 1)

typedef enum {
    ROLE_ATTRIBUTE,
    ROLE_INPUT,       /* read */
    ROLE_STATE,       /* updated in place */
    ROLE_DESTINATION, /* an array that takes the result, or a Value that only gives its type */
    ROLE_RESULT,
} Role;

typedef enum {
    KIND_TENSOR,
    KIND_SCALAR,    /* an operand of rank 0 */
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
    KIND_ARRAY, /* an attribute that holds a copy of an array */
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
    FLOAT_DATA = 1 << 8, /* a list becomes floats, with the dtype of another such operand */
};

typedef struct {
    const char *name;
    Role role;
    Kind kind;
    unsigned flags;
    const char *doc;
    FieldSet after;             /* must be set first */
    int count;                  /* KIND_INTS */
    const char *const *choices; /* ends in NULL; for KIND_INTS, words that the function takes */
    int preset;                 /* the value when not set */
} Field;

enum { NAME_FIELD = -1 }; /* as a parameter's field: the operation's name */

enum {
    KEYWORD_ONLY = 1 << 0,
    SHORTHAND = 1 << 1,        /* may be an int, fewer ints or a word; `expand` completes it */
    PROMOTE_TO_FLOAT = 1 << 2, /* integers and lists become float64 */
    WIDE_TO_FLOAT = 1 << 3,    /* the same, but for arrays of 8- and 16-bit integers */
};

/* A parameter of the function. One with a default leaves its field unset when it is omitted, or
 * when both it and the default are None. */
typedef struct {
    const char *name;
    int field;
    const char *default_text;
    unsigned flags;
} Parameter;

/* An attribute's value, or the storage of an operand that is a Python number. */
typedef struct {
    union {
        int64_t integer; /* also a bool, a DType or the index of a choice */
        double real;
        int64_t ints[MAX_ATTRIBUTE_INTS];
        const int64_t *list; /* more ints than those, which outlast the attribute */
    };
    int count;   /* of the ints, or what stands in their place */
    DType dtype; /* of a number */
} Attribute;

enum { IS_INT = -1, IS_WORD = -2, IS_NONE = -3 };

static inline const int64_t *ints_of(const Attribute *attribute) {
    return attribute->count > MAX_ATTRIBUTE_INTS ? attribute->list : attribute->ints;
}

/* Each operation's plan begins with this and is plain data, with no pointer to an operand or to
 * itself: graphs keep plans and run them on other memory of the same layout. */
typedef struct {
    Needs needs;
    size_t bytes; /* of the whole plan that are in use */
    const Kernels *kernels;
} Plan;

enum { MAX_PLAN_BYTES = 4608 };

typedef struct Call Call;

typedef struct {
    const char *op_type;          /* "tosa.avg_pool2d" */
    const char *function;         /* "avg_pool2d" */
    const char *builder;          /* NULL for a source of Values, which has only its function */
    const char *operation;        /* the built type's name */
    const char *doc, *example;    /* the example is a doctest */
    Field fields[MAX_FIELDS + 1]; /* ends in one without a name */
    Parameter parameters[MAX_FIELDS + 1]; /* likewise */
    bool in_place;                        /* a result may be the very memory of an input */
    bool flushes_subnormals;

    /* Optional. Completes the function's shorthands. */
    bool (*expand)(Call *call);

    /* Checks types and attributes, and infers the results' types and the other attributes. Ranks
     * and extents may be UNKNOWN. A result whose type is stated comes with that dtype. */
    bool (*check)(Call *call);

    /* Optional. Checks and converts the values of those operands that have data. */
    bool (*inspect)(Call *call);

    /* False if the layout does not suit, which must not happen when every tensor is in C order.
     * Never called for empty results. */
    bool (*plan)(Call *call, Plan *plan);

    /* Optional. The bit set of axes that the plan needs side by side. If it has declined the
     * layout, the copies have those innermost, in place of C order, and every input is broadcast to
     * the first. */
    uint64_t (*inner_axes)(const Call *call);

    /* `data` has each tensor's memory, by field. */
    void (*run)(const Plan *plan, char *const *data, const Team *team);
} OpSpec;

#define OUT_FIELD                                                                                  \
    {"out", ROLE_DESTINATION, KIND_TENSOR, REPEATABLE,                                             \
     .doc = "An array of the result's shape and dtype to write to. It may overlap an input."}
#define RESULT_FIELD(name, text) {name, ROLE_RESULT, KIND_TYPE, UNSETTABLE, .doc = (text)}
#define OUT_PARAMETER(field) {"out", field, "None", KEYWORD_ONLY}
