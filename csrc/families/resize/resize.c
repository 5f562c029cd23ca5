/* TOSA's resize. */
#include <inttypes.h>

#include "engine/images.h"
#include "families/resize/kernels/resize.h"

enum { OUTPUT, INPUT, SCALE, OFFSET, BORDER, MODE, OUT };
enum { NEAREST, BILINEAR };

static const char *const MODES[] = {[NEAREST] = "NEAREST_NEIGHBOR", [BILINEAR] = "BILINEAR", NULL};
static const char *const SIDES[] = {"height", "width"};

/* TOSA's limits. */
enum { MAX_EXTENT = (1 << 14) - 1, MAX_NUMERATOR = 1 << 11, MAX_SHRINKING = 16 };

enum { DTYPES = FLOATS | DTYPE(I8) | DTYPE(I16) };

static bool is_bilinear(const Call *call) {
    return integer_of(call, MODE) == BILINEAR;
}

static ResizeAxis axis_of(const Call *call, int side) {
    const int64_t *scale = call->attributes[SCALE].ints + 2L * side;
    return (ResizeAxis){
        .size = extent_of(&call->tensors[INPUT], 1 + side),
        .outputs = call->tensors[OUTPUT].shape[1 + side],
        .numerator = scale[0],
        .denominator = scale[1],
        .offset = call->attributes[OFFSET].ints[side],
    };
}

static bool check_within(Call *call, int field, int side, const char *entry, int64_t value,
                         int64_t lowest, int64_t highest) {
    return (value >= lowest && value <= highest) ||
           fail(call, VALUE_ERROR,
                "%s has the %s %" PRId64 " for the %s, but it must be from %" PRId64 " to %" PRId64,
                field_name(call, field), entry, value, SIDES[side], lowest, highest);
}

/* The function keeps only the limit without which an integer result would overflow. */
static bool check_limits(Call *call, int side) {
    ResizeAxis axis = axis_of(call, side);
    int64_t one = axis.numerator, many = MAX_SHRINKING * one;
    bool may_overflow = is_bilinear(call) && !is_float(call->tensors[INPUT].dtype);
    if ((is_strict(call) || may_overflow) &&
        !check_within(call, SCALE, side, "numerator", one, 1, MAX_NUMERATOR))
        return false;
    return !is_strict(call) ||
           (check_within(call, SCALE, side, "denominator", axis.denominator, 1, many - 1) &&
            check_within(call, OFFSET, side, "entry", axis.offset, -one, many - 1) &&
            check_within(call, BORDER, side, "entry", call->attributes[BORDER].ints[side], -many,
                         one - 1));
}

static bool check_extent(Call *call, int field, int side, ptrdiff_t extent, ptrdiff_t highest) {
    return (extent >= 1 && extent <= highest) ||
           fail(call, VALUE_ERROR, "%s has a %s of %td, but it must be from 1 to %td",
                field_name(call, field), SIDES[side], extent, highest);
}

static bool check_side(Call *call, int side) {
    ResizeAxis axis = axis_of(call, side);
    ptrdiff_t *outputs = &call->tensors[OUTPUT].shape[1 + side];
    if (axis.size == UNKNOWN)
        return true;
    /* Either bound keeps the positions within 63 bits. */
    if (!check_extent(call, INPUT, side, axis.size, is_strict(call) ? MAX_EXTENT : INT32_MAX))
        return false;
    int64_t border = call->attributes[BORDER].ints[side];
    int64_t distance = (axis.size - 1) * axis.numerator - axis.offset + border;
    if (distance < 0 || (is_strict(call) && distance % axis.denominator))
        return fail(call, VALUE_ERROR,
                    "%s's %s of %td, %s %td/%td, %s %td and %s %" PRId64 " %s: (%td - 1) * %td - "
                    "offset + border is %" PRId64 ", but must be %s",
                    field_name(call, INPUT), SIDES[side], axis.size, field_name(call, SCALE),
                    axis.numerator, axis.denominator, field_name(call, OFFSET), axis.offset,
                    field_name(call, BORDER), border,
                    distance < 0 ? "leave no result" : "do not fit", axis.size, axis.numerator,
                    distance, distance < 0 ? "at least 0" : "a multiple of the denominator");
    *outputs = distance / axis.denominator + 1;
    return !is_strict(call) || check_extent(call, OUTPUT, side, *outputs, MAX_EXTENT);
}

static bool check(Call *call) {
    const Tensor *input = &call->tensors[INPUT];
    if (input->rank != 4 && input->rank != UNKNOWN)
        return fail(call, VALUE_ERROR, "%s has shape %s, but must have rank 4, with the axes NHWC",
                    field_name(call, INPUT), shape_text(input).text);
    Tensor *result = result_like(call, OUTPUT, INPUT);
    tensor_assume_rank(result, 4);
    result->dtype = is_bilinear(call) ? bilinear_result_type(input->dtype) : input->dtype;
    return check_entries(call, SCALE, 1) && check_entries(call, OFFSET, INT32_MIN) &&
           check_entries(call, BORDER, INT32_MIN) && check_limits(call, 0) &&
           check_limits(call, 1) && check_side(call, 0) && check_side(call, 1);
}

typedef struct {
    Plan plan;
    Resize resize;
    ptrdiff_t rows;
    bool is_bilinear;
} ResizePlan;

enum { WORK_PER_PIXEL = 32 };

static ptrdiff_t pixel_bytes(const Tensor *image) {
    return image->shape[3] * size_of(image->dtype);
}

static bool plan(Call *call, Plan *plan) {
    const Tensor *input = &call->tensors[INPUT], *result = &call->tensors[OUTPUT];
    if (!is_dense_from(input, 2) || !is_dense_from(result, 2))
        return false;
    ResizePlan *p = (ResizePlan *)plan;
    p->is_bilinear = is_bilinear(call);
    p->rows = result->shape[0] * result->shape[1];
    Resize *resize = &p->resize;
    *resize = (Resize){input->dtype,       input->shape[3],  input->strides[0],
                       result->strides[0], axis_of(call, 0), axis_of(call, 1)};
    resize->down.input_bytes = input->strides[1];
    resize->down.result_bytes = result->strides[1];
    resize->across.input_bytes = pixel_bytes(input);
    resize->across.result_bytes = pixel_bytes(result);

    ptrdiff_t width = resize->across.outputs;
    if (p->is_bilinear) {
        ptrdiff_t bytes = width * resize->channels * size_of(blended_type(input->dtype));
        resize->blended_bytes = round_up(bytes + plan->target->vector_bytes, SCRATCH_ALIGNMENT);
    }
    double pixel_work = (double)pixel_bytes(result) * (p->is_bilinear ? 2 : 1) + WORK_PER_PIXEL;
    plan->needs = (Needs){
        .work = (double)(p->rows * width) * pixel_work,
        .thread_bytes = 2 * resize->blended_bytes,
        .shared_bytes = width * (p->is_bilinear ? sizeof(Neighbours) : sizeof(ptrdiff_t)),
    };
    plan->bytes = sizeof *p;
    return true;
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    const ResizePlan *p = (const ResizePlan *)plan;
    const ResizeAxis *across = &p->resize.across;
    for (ptrdiff_t x = 0; x < across->outputs; x++)
        if (p->is_bilinear)
            ((Neighbours *)team->shared)[x] = neighbours_of(across, x, p->resize.dtype);
        else
            ((ptrdiff_t *)team->shared)[x] = nearest_offset(across, x);
    PoolTask *task = p->is_bilinear ? VARIANT_FOR(plan->target, resize_bilinear)
                                    : VARIANT_FOR(plan->target, resize_nearest);
    team_run(team, task, &(ResizeJob){&p->resize, data[INPUT], data[OUTPUT], team->shared}, p->rows,
             1);
}

const OpSpec resize_spec = {
    TOSA_NAMES("resize", "Resize"),
    .doc = "Resample the height and width of NHWC images.\n\n"
           "With the scale n/d, output i lies at the input's position (i * d + offset) / n, and "
           "there are\n((size - 1) * n - offset + border) // d + 1 outputs. The edges extend "
           "outwards. Bilinear\nintegers are not divided by the two numerators, so int8 gives "
           "int32, and int16 gives int64.",
    .example = ">>> x = np.array([0, 4], np.float32).reshape(1, 1, 2, 1)\n"
               ">>> to.tosa.resize(x, (1, 1, 4, 2), (0, -1), (0, 1), 'BILINEAR').ravel()\n"
               "array([0., 1., 3., 4.], dtype=float32)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED,
                        .dtypes = DTYPES | DTYPE(I32) | DTYPE(I64),
                        .doc = "The result's type. Its dtype is the input's, but for bilinear "
                               "integers."},
            [INPUT] = {"input", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = DTYPES,
                       .doc = "A batch of NHWC images."},
            [SCALE] = {"scale", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 4,
                       .doc = "The numerator and denominator for the height, then for the width. "
                              "The builder, and bilinear integers, take numerators up to 2048."},
            [OFFSET] = {"offset", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                        .doc = "The first output's position times the numerator, (y, x)."},
            [BORDER] = {"border", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2,
                        .doc = "How far the last output lies past the last input, times the "
                               "numerator, (y, x)."},
            [MODE] = {"mode", ROLE_ATTRIBUTE, KIND_CHOICE, REQUIRED, .choices = MODES,
                      .doc = "'NEAREST_NEIGHBOR', where a tie goes to the later input, or "
                             "'BILINEAR'."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input", INPUT},
                   {"scale", SCALE},
                   {"offset", OFFSET},
                   {"border", BORDER},
                   {"mode", MODE},
                   OUT_PARAMETER(OUT)},
    .tosa = {"resize", DTYPES & ~DTYPE(F64),
             TOSA_ARGUMENTS({"input", AS_OPERAND, INPUT}, {"scale", AS_SHAPE, SCALE},
                            {"offset", AS_SHAPE, OFFSET}, {"border", AS_SHAPE, BORDER},
                            {"mode", AS_ENUM, MODE})},
    .check = check,
    .plan = plan,
    .run = run,
};
