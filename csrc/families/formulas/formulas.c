/* The table and the hooks of each row in rows.h. */
#include <string.h>

#include "engine/copy.h"
#include "engine/packing.h"
#include "engine/rules.h"
#include "engine/streams.h"
#include "families/formulas/audits.h"
#include "families/formulas/fields.h"
#include "families/formulas/kernels/formulas.h"

static bool check_ranks(Call *call, int last_input, int highest) {
    const Tensor *model = &call->tensors[highest];
    for (int field = INPUT1; field <= last_input; field++) {
        const Tensor *input = &call->tensors[field];
        if (input->rank != model->rank && input->rank != UNKNOWN)
            return fail(call, VALUE_ERROR,
                        "%s has shape %s and %s has %s, but TOSA needs them to have one rank",
                        field_name(call, highest), shape_text(model).text, field_name(call, field),
                        shape_text(input).text);
    }
    return true;
}

/* The result has the axis order of the first input of the highest rank. */
static bool check_shapes(Call *call, int last_input) {
    int highest = INPUT1;
    for (int field = INPUT2; field <= last_input; field++)
        if (call->tensors[field].rank > call->tensors[highest].rank)
            highest = field;
    if (is_strict(call) && !check_ranks(call, last_input, highest))
        return false;
    Tensor *result = result_like(call, OUTPUT, highest);
    for (int field = INPUT1; field <= last_input; field++)
        if (field != highest && !broadcast_with(call, field, result))
            return false;
    return true;
}

/* A builder takes an array only as a file has it. */
static bool check_shift(Call *call) {
    const Tensor *shift = &call->tensors[SHIFT];
    bool is_stored = is_strict(call) && !(call->request->numbers & BIT(SHIFT));
    if (is_stored && !require_dtypes(call, SHIFT, DTYPE(I8)))
        return false;
    if (shift->rank == 0 && !is_stored)
        return true;
    ptrdiff_t extent = shift->rank == 1 || shift->rank == UNKNOWN ? extent_of(shift, 0) : 0;
    return extent == 1 || extent == UNKNOWN ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must be a number or have shape (1,)",
                field_name(call, SHIFT), shape_text(shift).text);
}

static bool check_product(Call *call) {
    if (!is_float(call->tensors[OUTPUT].dtype))
        call->tensors[OUTPUT].dtype = I32;
    return !has(call, SHIFT) || check_shift(call);
}

static bool check(Call *call, Form form) {
    if (!check_shapes(call, INPUTS_OF(form)))
        return false;
    if (form == NEGATION)
        return require_zero_point(call, INPUT1_ZP, INPUT1) &&
               require_zero_point(call, OUTPUT_ZP, INPUT1);
    return form != PRODUCT || check_product(call);
}

static bool pack_divisors(const Packing *packing, const Tensor *from, const Tensor *to,
                          Error *error) {
    (void)packing;
    tensor_copy(to, from);
    const int32_t *divisors = (const int32_t *)to->data;
    int32_t zeros = 0;
    for (ptrdiff_t index = 0, count = tensor_size(to); index < count; index++)
        zeros |= divisors[index] == 0;
    return !zeros || refuse_value(error, "holds 0, by which no integer can be divided");
}

static void pack_division(Call *call) {
    pack_operand(call, INPUT2, (Packing){pack_divisors, .dtype = I32, .may_refuse = true});
}

static void pack_product(Call *call) {
    int highest = call->tensors[INPUT1].dtype == I32 ? HIGHEST_SHIFT : 0;
    if (has(call, SHIFT))
        pack_operand(call, SHIFT, integers_within(0, highest, I32));
}

/* A product's shift is data, so the plan only notes whether there is one. */
static int32_t option_of(const Call *call, Form form) {
    switch (form) {
    case NEGATION: return (int32_t)(integer_of(call, INPUT1_ZP) + integer_of(call, OUTPUT_ZP));
    case EXTREME: return integer_of(call, OPTION) == IGNORE;
    case ROUNDED_SHIFT: return (int32_t)integer_of(call, OPTION);
    case PRODUCT: return has(call, SHIFT);
    default: return 0;
    }
}

static void run_product(const Plan *plan, char *const *data, const Team *team) {
    Widening parameters = *(const Widening *)stream_parameters(plan);
    if (parameters.settings.shift)
        memcpy(&parameters.settings.shift, data[SHIFT], sizeof parameters.settings.shift);
    streams_run_with(&parameters, plan, data, team);
}

static bool plan_formula(Call *call, Form form, StreamKernel *kernel, bool takes_any_width,
                         double cost, Plan *plan) {
    int inputs = INPUTS_OF(form);
    DType dtype = call->tensors[inputs].dtype;
    bool widens = size_of(dtype) < 4 && !takes_any_width;
    Widening parameters = {{dtype,
                            call->tensors[OUTPUT].dtype,
                            {option_of(call, form)},
                            is_signed(dtype) ? (int32_t)highest_of(dtype) : 0},
                           kernel,
                           inputs};
    StreamList streams = {
        .kernel = widens ? VARIANT_FOR(plan->target, run_widened) : kernel,
        .count = 1 + inputs,
        .fields = {[FORMULA_RESULT] = OUTPUT,
                   [FORMULA_A] = INPUT1,
                   [FORMULA_B] = INPUT2,
                   [FORMULA_C] = INPUT3},
        .written = BIT(FORMULA_RESULT),
        .unread = BIT(FORMULA_RESULT),
        .may_repeat = BIT(FORMULA_A) | BIT(FORMULA_B) | BIT(FORMULA_C),
    };
    return PLAN_STREAMS(call, &streams, &parameters, widens ? 2 * cost + 1 : cost, plan);
}

#define DEFINE_FORMULA(kernel, takes_any_width, name, Name, form, dtypes, cost, audit_hook,        \
                       expression, text, arguments, result)                                        \
    static bool check_##name(Call *call) {                                                         \
        return check(call, form);                                                                  \
    }                                                                                              \
    static bool plan_##name(Call *call, Plan *plan) {                                              \
        return plan_formula(call, form, kernel(name), takes_any_width, cost, plan);                \
    }                                                                                              \
    const OpSpec name##_spec = {                                                                   \
        TOSA_NAMES(#name, #Name),                                                                  \
        .doc = text,                                                                               \
        .example = ">>> to.tosa." #name "(" arguments ")\n" result,                                \
        ARGUMENTS_OF_##form(#name, dtypes),                                                        \
        .in_place = true,                                                                          \
        .check = check_##name,                                                                     \
        .pack = form == PRODUCT    ? pack_product                                                  \
                : form == DIVISION ? pack_division                                                 \
                                   : NULL,                                                         \
        .plan = plan_##name,                                                                       \
        .audit = audit_hook,                                                                       \
        .run = form == PRODUCT ? run_product : streams_run,                                        \
    };

#define REAL_KERNEL(name)                                                                          \
    REAL_VARIANT_FOR(plan->target, name##_of_reals, call->tensors[INPUT1].dtype)
#define INTEGER_KERNEL(name) VARIANT_FOR(plan->target, name##_of_integers)
#define EITHER_KERNEL(name)                                                                        \
    (is_float(call->tensors[INPUT1].dtype) ? REAL_KERNEL(name) : INTEGER_KERNEL(name))

#define DEFINE_NUMBER_FORMULA(...) DEFINE_FORMULA(EITHER_KERNEL, false, __VA_ARGS__)
#define DEFINE_FLOAT_FORMULA(...) DEFINE_FORMULA(REAL_KERNEL, false, __VA_ARGS__)
#define DEFINE_INTEGER_FORMULA(...) DEFINE_FORMULA(INTEGER_KERNEL, false, __VA_ARGS__)
#define DEFINE_BIT_FORMULA(...) DEFINE_FORMULA(INTEGER_KERNEL, true, __VA_ARGS__)
NUMBER_FORMULAS(DEFINE_NUMBER_FORMULA)
FLOAT_FORMULAS(DEFINE_FLOAT_FORMULA)
INTEGER_FORMULAS(DEFINE_INTEGER_FORMULA)
BIT_FORMULAS(DEFINE_BIT_FORMULA)
