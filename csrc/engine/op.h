/* How an operation is declared: a table of fields and a few hooks. The builder, the operation type,
 * the function, their docs and stubs, and its form in TOSA's files are all made from it. */
#pragma once

#include "engine/field.h"
#include "engine/targets.h"
#include "runtime/team.h"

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

/* How TOSA's files hold an argument. */
typedef enum {
    AS_OPERAND,    /* one for each item of a list */
    AS_CONSTANT,   /* an operand that must be a constant */
    AS_ZERO_POINT, /* an int, as a constant of shape [1] and the dtype of `typed_by` */
    AS_SHAPE,      /* ints, as a constant shape */
    AS_INT32,      /* an attribute, as are those below */
    AS_INT32_LIST,
    AS_INT64_LIST,
    AS_BOOL,
    AS_DTYPE,
    AS_ENUM,   /* a choice; MLIR's generic form tags it with the argument's name */
    AS_NUMBER, /* an operand of one element, in the dtype of `typed_by` */
} TosaSpelling;

typedef struct {
    const char *name; /* the specification's */
    TosaSpelling spelling;
    int field;
    int typed_by;
    int entry; /* which of the field's ints, for a zero point that shares it */
} TosaArgument;

typedef struct {
    const char *name; /* "avg_pool2d", which flatbuffers have in capitals; NULL if TOSA lacks it */
    DTypes dtypes;    /* that TOSA allows for the first operand; int64 stands for int48 */
    /* The operands in the specification's order, then the attributes in it; ends in one without a
     * name. */
    const TosaArgument *arguments;
} TosaOperator;

#define TOSA_ARGUMENTS(...) ((const TosaArgument[]){__VA_ARGS__, {0}})
enum {
    TOSA_FLOATS = FLOATS & ~DTYPE(F64),
    TOSA_DTYPES = TOSA_FLOATS | DTYPE(I8) | DTYPE(I16) | DTYPE(I32) | DTYPE(BOOL),
};

/* Each operation's plan begins with this and is plain data, with no pointer to an operand or to
 * itself: it is copied, and run on any memory of the same layout, by several threads at once. */
typedef struct {
    Needs needs;
    size_t bytes; /* of the whole plan that are in use */
    const Target *target;
} Plan;

/* The room that `plan` may fill. */
enum { MAX_PLAN_BYTES = 4608, PLAN_BYTES_PER_ITEM = 64 };

typedef struct Call Call;

typedef struct {
    const char *op_type;          /* "tosa.avg_pool2d" */
    const char *function;         /* "avg_pool2d" */
    const char *builder;          /* NULL for a source of Values, which has only its function */
    const char *operation;        /* the built type's name */
    const char *module;           /* that has those three; NULL for "tensorops" */
    const char *doc, *example;    /* the example is a doctest */
    Field fields[MAX_FIELDS + 1]; /* ends in one without a name */
    Parameter parameters[MAX_FIELDS + 1]; /* likewise; none if the function is another table's */
    TosaOperator tosa;
    bool in_place; /* a result may be the very memory of an input */

    /* Optional. Completes the function's shorthands. */
    bool (*expand)(Call *call);

    /* Checks what the fields' dtype rules leave open, and infers the results' shapes and the other
     * attributes. Ranks and extents may be UNKNOWN. A result whose type is stated comes with that
     * dtype. */
    bool (*check)(Call *call);

    /* Optional. Asks, by pack_operand, for the inputs that the kernel takes in another form, or
     * whose values must be checked. A constant is packed once; any other input, at each run. */
    void (*pack)(Call *call);

    /* Optional. Gives `result` the strides and the `offset` in bytes that make it a view of the
     * first input. False if there are none. */
    bool (*view)(const Call *call, Tensor *result, ptrdiff_t *offset);

    /* False if the layout does not suit, which must not happen when every tensor is in C order.
     * Never called for empty results. It sees no data. */
    bool (*plan)(Call *call, Plan *plan);

    /* Optional. The bit set of axes that the plan needs side by side. If it has declined the
     * layout, the copies have those innermost, in place of C order, and every input is broadcast to
     * the first. */
    uint64_t (*inner_axes)(const Call *call);

    /* Optional. In a strict graph, before each run: false if the inputs, which have their data,
     * break a rule without which TOSA's result is unpredictable. See engine/audit.h. */
    bool (*audit)(Call *call);

    /* `data` has each tensor's memory, numbered as in the call. */
    void (*run)(const Plan *plan, char *const *data, const Team *team);
} OpSpec;

/* The names of an operation in tensorops.tosa, from "add" and "Add". */
#define TOSA_NAMES(name, Name)                                                                     \
    .op_type = "tosa." name, .function = name, .builder = Name "OperationBuilder",                 \
    .operation = Name "Operation", .module = "tensorops.tosa"

#define OUT_FIELD                                                                                  \
    {"out", ROLE_DESTINATION, KIND_TENSOR, REPEATABLE,                                             \
     .doc = "An array of the result's shape and dtype to write to. It may overlap an input."}
#define RESULT_FIELD(name, model, text)                                                            \
    {name, ROLE_RESULT, KIND_TYPE, UNSETTABLE, .like = BIT(model), .doc = (text)}
#define OUT_PARAMETER(field) {"out", field, "None", KEYWORD_ONLY}
