/* Operations without operands, which start a graph. The evaluator supplies their values. */
#include "engine/call.h"
#include "ops/registry.h"

enum { RESULT, DTYPE, CONTENT = SOURCE_CONTENT };

static bool check_declared(Call *call) {
    result_like(call, RESULT, CONTENT)->dtype = (DType)integer_of(call, DTYPE);
    return true;
}

static bool check_constant(Call *call) {
    set_integer(call, DTYPE, result_like(call, RESULT, CONTENT)->dtype);
    return true;
}

#define DECLARED_FIELDS                                                                            \
    {[RESULT] = RESULT_FIELD("output", "A Value of this shape and dtype."),                        \
     [DTYPE] = {"dtype", ROLE_ATTRIBUTE, KIND_DTYPE, REQUIRED, .doc = "The element type."},        \
     [CONTENT] = {                                                                                 \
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
    .parameters = {{"shape", CONTENT}, {"dtype", DTYPE}},
    .check = check_declared,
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
    .parameters = {{"shape", CONTENT}, {"dtype", DTYPE}, {"name", NAME_FIELD, "None"}},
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
            [RESULT] = RESULT_FIELD("output", "A Value of the array's shape and dtype."),
            [DTYPE] = {"dtype", ROLE_ATTRIBUTE, KIND_DTYPE, UNSETTABLE, .doc = "The element type."},
            [CONTENT] = {"value", ROLE_ATTRIBUTE, KIND_ARRAY, REQUIRED,
                         .doc = "The array, which is copied."},
        },
    .parameters = {{"array", CONTENT}},
    .check = check_constant,
};
