/* TOSA's max_pool2d. */
#include "engine/nan_mode.h"
#include "families/pool/window_plan.h"

enum { OUTPUT, INPUT, WINDOW, NAN_MODE = WINDOW + 3, OPTIONS, OUT = OPTIONS + WINDOW_OPTION_COUNT };

static const WindowFields FIELDS = {INPUT, WINDOW, OPTIONS};

static bool expand(Call *call) {
    return window_expand(call, FIELDS);
}

static bool check(Call *call) {
    return window_check(call, FIELDS, result_like(call, OUTPUT, INPUT));
}

static bool plan(Call *call, Plan *plan) {
    WindowPlan *p = (WindowPlan *)plan;
    p->kernel = VARIANT_FOR(plan->target, max_pool);
    p->window = (Window){.ignore_nan = integer_of(call, NAN_MODE) == IGNORE};
    DType dtype = call->tensors[INPUT].dtype, computed = is_float(dtype) ? real_type(dtype) : I32;
    return window_plan(call, FIELDS, OUTPUT, computed, is_float(dtype) ? computed : dtype, p);
}

const OpSpec max_pool2d_spec = {
    .op_type = "tosa.max_pool2d",
    .function = "max_pool2d",
    .builder = "MaxPool2dOperationBuilder",
    .operation = "MaxPool2dOperation",
    .doc = "The maximum of each window over height and width.\n\nPadding never takes part.",
    .example = ">>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))\n"
               "array([[ 3, -2]], dtype=int8)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .like = BIT(INPUT),
                        .doc = "The result's type."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                       .doc = "Images of floats, integers or bool."},
            [WINDOW] = WINDOW_FIELDS,
            [NAN_MODE] = NAN_MODE_FIELD(
                "'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are."),
            [OPTIONS] = WINDOW_OPTION_FIELDS,
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"x", INPUT},
                   WINDOW_PARAMETERS(WINDOW, OPTIONS),
                   {"nan_mode", NAN_MODE, "'PROPAGATE'", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .expand = expand,
    .tosa = {"max_pool2d", TOSA_FLOATS | DTYPE(I8) | DTYPE(I16),
             TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT}, WINDOW_ARGUMENTS(WINDOW),
                            {"nan_mode", AS_ENUM, NAN_MODE})},
    .check = check,
    .plan = plan,
    .run = window_run,
};
