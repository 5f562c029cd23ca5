/* TOSA's transpose_conv2d.
 *
 * Outputs that are a stride apart meet the same cells of a filter, which are a stride apart too.
 * Each such *phase* is a plain convolution by those cells in reverse, so nothing is multiplied by
 * the gaps between the inputs, and each result is written once. */
#include <inttypes.h>

#include "families/product/windows.h"

enum { SIDES = 2, CHANNEL_AXIS = 3 };

static bool expand(Call *call) {
    return expand_plain_pad(call, SIDES) && expand_steps(call, STRIDE, SIDES);
}

static bool check_spread_side(Call *call, Side side) {
    if (!check_side_extents(call, side))
        return false;
    ptrdiff_t size = extent_of(&call->tensors[INPUT], side.axis);
    ptrdiff_t kernel = extent_of(&call->tensors[WEIGHT], side.weight_axis);
    ptrdiff_t stride = call->attributes[STRIDE].ints[side.index];
    const int64_t *pad = call->attributes[PAD].ints + 2L * side.index;
    ptrdiff_t *outputs = &call->tensors[OUTPUT].shape[side.axis];
    *outputs = UNKNOWN;
    if (kernel != UNKNOWN && smaller(pad[0], pad[1]) <= -kernel)
        return fail(call, VALUE_ERROR,
                    "out_pad has the entry %td, but must take off less than %s's %s of %td",
                    smaller(pad[0], pad[1]), field_name(call, WEIGHT), side.name, kernel);
    if (size == UNKNOWN || kernel == UNKNOWN)
        return true;
    bool overflows = __builtin_mul_overflow(size - 1, stride, outputs) ||
                     __builtin_add_overflow(*outputs, pad[0] + pad[1] + kernel, outputs);
    return (!overflows && *outputs >= 1) ||
           fail(call, VALUE_ERROR,
                "%s's %s of %td, with stride %td and out_pad %" PRId64 " and %" PRId64
                ", gives a result %s",
                field_name(call, INPUT), side.name, size, stride, pad[0], pad[1],
                overflows ? "that is too large" : "with no cells");
}

static bool check(Call *call) {
    return check_filters(call, "NHWC", "OHWI", CHANNEL_AXIS) &&
           check_entries(call, PAD, -INT32_MAX) && check_entries(call, STRIDE, 1) &&
           check_spread_side(call, side_of(call, CHANNEL_AXIS, 0)) &&
           check_spread_side(call, side_of(call, CHANNEL_AXIS, 1));
}

/* Along a side, the phases that have their own weights. Those with no cells share the last. */
static ptrdiff_t count_phases(ptrdiff_t kernel, ptrdiff_t stride) {
    return smaller(stride, kernel + 1);
}

static ptrdiff_t count_cells(ptrdiff_t kernel, ptrdiff_t stride, ptrdiff_t first_cell) {
    return divide_up(kernel - first_cell, stride);
}

static Matrix find_phase(const Tensor *weight, MatrixOptions options, ptrdiff_t index) {
    Matrix matrix = matrix_of_columns(weight, 0);
    add_depth_axis(&matrix, weight->shape[CHANNEL_AXIS], weight->strides[CHANNEL_AXIS]);
    for (int side = SIDES - 1; side >= 0; side--) {
        ptrdiff_t kernel = weight->shape[1 + side], bytes = weight->strides[1 + side];
        ptrdiff_t stride = options.strides[side], phases = count_phases(kernel, stride);
        ptrdiff_t first_cell = index % phases, cells = count_cells(kernel, stride, first_cell);
        if (cells)
            matrix.offset += (first_cell + (cells - 1) * stride) * bytes;
        add_depth_axis(&matrix, cells, cells > 1 ? -stride * bytes : 0);
        index /= phases;
    }
    return matrix;
}

static void pack(Call *call) {
    if (!pack_images(call, CHANNEL_AXIS))
        return;
    const ptrdiff_t *shape = call->tensors[WEIGHT].shape;
    const int64_t *strides = call->attributes[STRIDE].ints;
    pack_weights(call, find_phase,
                 (MatrixOptions){.strides = {(int32_t)strides[0], (int32_t)strides[1]}},
                 count_phases(shape[1], strides[0]) * count_phases(shape[2], strides[1]));
}

typedef struct {
    ProductPlan product;
    ImageAxis sides[SIDES]; /* of the whole operation, with its stride and out_pad */
} TransposedPlan;

/* A part is the phase that starts at one of the first outputs. */
static ptrdiff_t count_parts(const ImageAxis *side) {
    return smaller(side->stride, side->outputs);
}

static void select_phase(const ProductPlan *plan, ptrdiff_t part, Product *product,
                         ProductData *data) {
    ptrdiff_t matrix_bytes = plan->strips * product->strip_bytes;
    for (int index = SIDES - 1; index >= 0; index--) {
        const ImageAxis *side = &((const TransposedPlan *)plan)->sides[index];
        ptrdiff_t first = part % count_parts(side), stride = side->stride;
        ptrdiff_t cell = ((first - side->pad) % stride + stride) % stride;
        ptrdiff_t last_input = (first - side->pad - cell) / stride;
        cell = smaller(cell, side->kernel);
        ptrdiff_t cells = count_cells(side->kernel, stride, cell);

        ImageAxis *axis = &product->axes[1 + index];
        axis->outputs = divide_up(side->outputs - first, stride);
        axis->kernel = larger(cells, 1);
        axis->pad = cells - 1 - last_input;
        if (!cells)
            product->channels = 0;
        data->result += first * side->result_bytes;
        data->strips += cell * matrix_bytes;
        matrix_bytes *= count_phases(side->kernel, stride);
        part /= count_parts(side);
    }
}

static bool plan(Call *call, Plan *plan) {
    ProductPlan *p = start_windows(call, CHANNEL_AXIS, plan);
    if (!p)
        return false;
    for (int index = 0; index < SIDES; index++) {
        ImageAxis *side = &((TransposedPlan *)plan)->sides[index];
        ImageAxis *axis = &p->product.axes[1 + index];
        *side = *axis;
        side->stride = call->attributes[STRIDE].ints[index];
        side->pad = call->attributes[PAD].ints[2L * index];
        axis->outputs = divide_up(side->outputs, side->stride);
        axis->kernel = count_cells(side->kernel, side->stride, 0);
        axis->result_bytes *= count_parts(side);
        p->parts *= count_parts(side);
    }
    p->select = select_phase;
    product_plan(p);
    plan->bytes = sizeof(TransposedPlan);
    return true;
}

static ptrdiff_t index_spread_to(const Call *call, int side, ptrdiff_t output, ptrdiff_t cell) {
    ptrdiff_t spread = output - call->attributes[PAD].ints[2L * side] - cell;
    ptrdiff_t stride = call->attributes[STRIDE].ints[side];
    return spread % stride ? -1 : spread / stride;
}

static bool find_factors(const Call *call, const ptrdiff_t *at, ptrdiff_t term, ptrdiff_t *input,
                         ptrdiff_t *weight) {
    return find_in_window(call, CHANNEL_AXIS, index_spread_to, at, term, input, weight);
}

static bool audit(Call *call) {
    return audit_sums(call, filter_size(call), CHANNEL_AXIS, find_factors);
}

const OpSpec transpose_conv2d_spec = {
    TOSA_NAMES("transpose_conv2d", "TransposeConv2D"),
    .doc = "Add up a copy of the filters for each cell of the input, scaled by that cell.\n\n"
           "The copies are a stride apart. Zero points, bias and sums are as in conv2d.",
    .example = ">>> x = np.array([1, 2], np.float32).reshape(1, 1, 2, 1)\n"
               ">>> weight = np.array([1, 10], np.float32).reshape(1, 1, 2, 1)\n"
               ">>> to.tosa.transpose_conv2d(x, weight, stride=(1, 3)).ravel()\n"
               "array([ 1., 10.,  0.,  2., 20.], dtype=float32)",
    .fields =
        {
            CONVOLUTION_FIELDS("A batch of images, NHWC.", "The filters, OHWI."),
            [PAD] = {"out_pad", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = 2 * SIDES,
                     .doc = "The cells added to the result's (top, bottom, left, right). A "
                            "negative entry takes some off, but fewer than the filter has. The "
                            "function also takes an int or (h, w)."},
            [STRIDE] = {"stride", ROLE_ATTRIBUTE, KIND_INTS, REQUIRED, .count = SIDES,
                        .doc = "The distance between the copies, (y, x). The function also takes "
                               "an int."},
        },
    .parameters = {{"input", INPUT},
                   {"weight", WEIGHT},
                   {"bias", BIAS, "None"},
                   {"input_zp", INPUT_ZP, "0"},
                   {"weight_zp", WEIGHT_ZP, "0"},
                   {"out_pad", PAD, "0", SHORTHAND},
                   {"stride", STRIDE, "1", SHORTHAND},
                   {"acc_type", ACC_TYPE, "None"},
                   {"local_bound", LOCAL_BOUND, "False"},
                   OUT_PARAMETER(OUT)},
    .tosa = {"transpose_conv2d", TOSA_FACTOR_DTYPES,
             TOSA_ARGUMENTS(CONVOLUTION_OPERANDS, {"out_pad", AS_INT64_LIST, PAD},
                            {"stride", AS_INT64_LIST, STRIDE}, CONVOLUTION_ATTRIBUTES)},
    .expand = expand,
    .check = check,
    .pack = pack,
    .plan = plan,
    .audit = audit,
    .run = product_run,
};
