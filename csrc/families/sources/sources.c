#include "families/sources/sources.h"

#include <string.h>

#include "engine/call.h"

static bool check_declared(Call *call) {
    result_like(call, SOURCE_RESULT, SOURCE_CONTENT)->dtype = (DType)integer_of(call, SOURCE_DTYPE);
    return true;
}

static bool check_constant(Call *call) {
    set_integer(call, SOURCE_DTYPE, result_like(call, SOURCE_RESULT, SOURCE_CONTENT)->dtype);
    return true;
}

typedef struct {
    Plan plan;
    ptrdiff_t bytes;
} ZerosPlan;

static bool plan_zeros(Call *call, Plan *plan) {
    ZerosPlan *p = (ZerosPlan *)plan;
    p->bytes = tensor_bytes(&call->tensors[SOURCE_RESULT]);
    plan->needs.work = (double)p->bytes;
    plan->bytes = sizeof *p;
    return true;
}

static void write_zeros(const Plan *plan, char *const *data, const Team *team) {
    (void)team;
    memset(data[SOURCE_RESULT], 0, ((const ZerosPlan *)plan)->bytes);
}

#define DECLARED_FIELDS                                                                            \
    {[SOURCE_RESULT] = {"output", ROLE_RESULT, KIND_TYPE, UNSETTABLE,                              \
                        .doc = "A Value of this shape and dtype."},                                \
     [SOURCE_DTYPE] = {"dtype", ROLE_ATTRIBUTE, KIND_DTYPE, REQUIRED, .doc = "The element type."}, \
     [SOURCE_CONTENT] = {                                                                          \
         "shape", ROLE_ATTRIBUTE, KIND_SHAPE, REQUIRED,                                            \
         .doc = "The extents. None is an unknown extent or, as the shape, an unknown rank."}}

const OpSpec empty_spec = {
    .op_type = "tensor.empty",
    .function = "empty",
    .operation = "EmptyOperation",
    .doc = "Make a Value that only gives a type, such as the destination of a softmax.\n\n"
           "An operation that reads it sees zeros.",
    .example = ">>> to.empty((2, 3), np.float32).shape\n(2, 3)",
    .fields = DECLARED_FIELDS,
    .parameters = {{"shape", SOURCE_CONTENT}, {"dtype", SOURCE_DTYPE}},
    .check = check_declared,
    .plan = plan_zeros,
    .run = write_zeros,
};

const OpSpec placeholder_spec = {
    .op_type = "Placeholder",
    .function = "placeholder",
    .operation = "PlaceholderInst",
    .doc = "Make a Value that stands for an input of a Graph.",
    .example = ">>> x = to.placeholder((None,), np.float64, name='x')\n"
               ">>> to.Graph([x], [to.clamp(x, 0)])(x=np.array([-1.0, 2.0]))\n"
               "array([0., 2.])",
    .fields = DECLARED_FIELDS,
    .parameters = {{"shape", SOURCE_CONTENT},
                   {"dtype", SOURCE_DTYPE},
                   {"name", NAME_FIELD, "None"}},
    .check = check_declared,
};

const OpSpec constant_spec = {
    .op_type = "Const",
    .function = "constant",
    .operation = "ConstInst",
    .doc = "Make a Value that holds a copy of an array.",
    .example = ">>> to.clamp(to.constant([1, 5]), max=3).operation.run()\narray([1, 3])",
    .fields =
        {
            [SOURCE_RESULT] = {"output", ROLE_RESULT, KIND_TYPE, UNSETTABLE,
                               .doc = "A Value of the array's shape and dtype."},
            [SOURCE_DTYPE] = {"dtype", ROLE_ATTRIBUTE, KIND_DTYPE, UNSETTABLE,
                              .doc = "The element type."},
            [SOURCE_CONTENT] = {"value", ROLE_ATTRIBUTE, KIND_ARRAY, REQUIRED,
                                .doc = "The array, which is copied."},
        },
    .parameters = {{"array", SOURCE_CONTENT}, {"name", NAME_FIELD, "None", KEYWORD_ONLY}},
    .check = check_constant,
};
