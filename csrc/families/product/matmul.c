/* TOSA's matmul. A is the product's INPUT, and B its WEIGHT. */
#include "base/loop.h"
#include "families/product/operands.h"
#include "families/product/plan.h"

/* The axes before a matrix's two are its batch. */
enum { ROWS = -2, COLUMNS = -1 };

static ptrdiff_t side_extent(const Tensor *tensor, int side) {
    return extent_of(tensor, tensor->rank + side);
}

static bool check_rank(Call *call, int field) {
    const Tensor *tensor = &call->tensors[field];
    return tensor->rank == UNKNOWN || (is_strict(call) ? tensor->rank == 3 : tensor->rank >= 2) ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must have rank %s",
                field_name(call, field), shape_text(tensor).text,
                is_strict(call) ? "3" : "2 or more");
}

static bool choose_dtype(Call *call, DType *chosen) {
    DType input = call->tensors[INPUT].dtype, usual = input == BF16 ? F32 : sum_dtype(input);
    int source = has(call, ACC_TYPE) ? ACC_TYPE : OUTPUT;
    *chosen = has(call, ACC_TYPE) ? (DType)integer_of(call, ACC_TYPE)
              : is_strict(call)   ? call->tensors[OUTPUT].dtype
                                  : usual;
    return *chosen == usual || (input == F16 && *chosen == F32) ||
           fail(call, TYPE_ERROR, "%s is %s, but must be %s%s for %s operands",
                field_name(call, source), DTYPE_NAMES[*chosen], DTYPE_NAMES[usual],
                input == F16 ? " or float32" : "", DTYPE_NAMES[input]);
}

static bool mismatch(Call *call, const char *rule) {
    return fail(call, VALUE_ERROR, "A has shape %s and B has shape %s, but %s",
                shape_text(&call->tensors[INPUT]).text, shape_text(&call->tensors[WEIGHT]).text,
                rule);
}

static bool check_depth(Call *call) {
    ptrdiff_t columns = side_extent(&call->tensors[INPUT], COLUMNS);
    ptrdiff_t rows = side_extent(&call->tensors[WEIGHT], ROWS);
    if (columns != rows && columns != UNKNOWN && rows != UNKNOWN)
        return mismatch(call, "B must have a row for each column of A");
    return larger(columns, rows) <= MAX_DEPTH ||
           mismatch(call, "a sum must have fewer than 2**31 products");
}

static void take_batch(Tensor *batch, const Tensor *tensor) {
    tensor_assign(batch, tensor);
    if (batch->rank != UNKNOWN)
        batch->rank -= 2;
}

static bool check(Call *call) {
    DType dtype;
    if (!choose_dtype(call, &dtype) || !check_zero_points(call) || !check_rank(call, INPUT) ||
        !check_rank(call, WEIGHT) || !check_depth(call))
        return false;
    Tensor *result = &call->tensors[OUTPUT], other;
    take_batch(result, &call->tensors[INPUT]);
    take_batch(&other, &call->tensors[WEIGHT]);
    if (is_strict(call)) {
        tensor_assume_rank(result, 1);
        if (!tensor_refine(result, &other))
            return mismatch(call, "they must hold as many matrices");
    } else if (!tensor_broadcast(result, &other)) {
        return mismatch(call, "the axes before the last two must broadcast");
    }
    result->data = NULL;
    result->dtype = dtype;
    if (result->rank == UNKNOWN)
        return true;
    result->shape[result->rank++] = side_extent(&call->tensors[INPUT], ROWS);
    result->shape[result->rank++] = side_extent(&call->tensors[WEIGHT], COLUMNS);
    for (int axis = 0; axis < result->rank; axis++)
        result->strides[axis] = result->rank - axis; /* C order */
    return true;
}

static Matrix find_matrix(const Tensor *b, MatrixOptions options, ptrdiff_t index) {
    (void)options;
    Matrix matrix = matrix_of_columns(b, b->rank + COLUMNS);
    add_depth_axis(&matrix, b->shape[b->rank + ROWS], b->strides[b->rank + ROWS]);
    for (int axis = b->rank + ROWS - 1; index; index /= b->shape[axis--])
        matrix.offset += index % b->shape[axis] * b->strides[axis];
    return matrix;
}

static ptrdiff_t count_matrices(const Tensor *tensor) {
    return saturated_size(tensor, 0, tensor->rank + ROWS);
}

static void pack(Call *call) {
    const Tensor *a = &call->tensors[INPUT], *b = &call->tensors[WEIGHT];
    if (!tensor_is_known(a) || !tensor_is_known(b))
        return;
    pack_input(call, a->rank + COLUMNS);
    pack_weights(call, find_matrix, (MatrixOptions){0}, count_matrices(b));
}

typedef struct {
    ProductPlan product;
    Loop loop; /* over the parts, by field; B's strides count matrices */
} MatmulPlan;

_Static_assert(sizeof(MatmulPlan) <= MAX_PLAN_BYTES, "it must fit the room for a plan");

static void select_matrices(const ProductPlan *plan, ptrdiff_t part, Product *product,
                            ProductData *data) {
    ptrdiff_t offsets[MAX_STREAMS];
    loop_offsets(&((const MatmulPlan *)plan)->loop, part, offsets);
    data->result += offsets[OUTPUT];
    data->input += offsets[INPUT];
    data->strips += offsets[WEIGHT] * plan->strips * product->strip_bytes;
}

static void build_loop(const Call *call, Loop *loop) {
    Tensor result, a, b;
    take_batch(&result, &call->tensors[OUTPUT]);
    take_batch(&a, &call->tensors[INPUT]);
    take_batch(&b, &call->tensors[WEIGHT]);
    for (int axis = 0; axis < b.rank; axis++)
        b.strides[axis] = saturated_size(&b, axis + 1, b.rank);
    loop_build(loop, &result, 0,
               (const Tensor *[]){[OUTPUT] = &result, [INPUT] = &a, [WEIGHT] = &b}, 3);
}

static ImageAxis axis_of_rows(ptrdiff_t count, ptrdiff_t input_bytes, ptrdiff_t result_bytes) {
    ImageAxis axis = UNIT_AXIS;
    axis.size = axis.outputs = count;
    axis.input_bytes = input_bytes;
    axis.result_bytes = result_bytes;
    return axis;
}

static bool plan(Call *call, Plan *plan) {
    const Tensor *a = &call->tensors[INPUT], *result = &call->tensors[OUTPUT];
    if (!settle_input(call, a->rank + COLUMNS))
        return false;
    MatmulPlan *matmul = (MatmulPlan *)plan;
    ProductPlan *p = product_start(call, plan);
    Product *product = &p->product;
    product->channels = side_extent(a, COLUMNS);
    product->columns = side_extent(result, COLUMNS);
    product->column_bytes = result->strides[result->rank + COLUMNS];
    product->axes[IMAGE_AXES - 1] = axis_of_rows(side_extent(a, ROWS), a->strides[a->rank + ROWS],
                                                 result->strides[result->rank + ROWS]);
    build_loop(call, &matmul->loop);
    if (count_matrices(&call->tensors[WEIGHT]) == 1) {
        LoopAxis batch = loop_take_inner(&matmul->loop);
        product->batch = axis_of_rows(batch.extent, batch.strides[INPUT], batch.strides[OUTPUT]);
    }
    p->parts = loop_size(&matmul->loop);
    p->select = select_matrices;
    product_plan(p);
    plan->bytes = BYTES_THROUGH_LOOP(matmul);
    return true;
}

/* Of an operand's element that goes with the result's at `at`, but is at `term` along one side. */
static ptrdiff_t offset_of(const Call *call, int field, const ptrdiff_t *at, int side,
                           ptrdiff_t term) {
    const Tensor *tensor = &call->tensors[field];
    ptrdiff_t offset = 0;
    for (int back = -tensor->rank; back < 0; back++)
        if (tensor->shape[tensor->rank + back] > 1)
            offset += (back == side ? term : at[call->tensors[OUTPUT].rank + back]) *
                      tensor->strides[tensor->rank + back];
    return offset;
}

static bool find_factors(const Call *call, const ptrdiff_t *at, ptrdiff_t term, ptrdiff_t *a,
                         ptrdiff_t *b) {
    *a = offset_of(call, INPUT, at, COLUMNS, term);
    *b = offset_of(call, WEIGHT, at, ROWS, term);
    return true;
}

static bool audit(Call *call) {
    return audit_sums(call, side_extent(&call->tensors[INPUT], COLUMNS), 0, find_factors);
}

const OpSpec matmul_spec = {
    TOSA_NAMES("matmul", "MatMul"),
    .doc = "The matrix products of A - A_zp and B - B_zp.\n\n"
           "The function broadcasts the axes before the last two. Sums of int8 wrap if they "
           "overflow int32.\n16-bit floats are summed in float32.",
    .example = ">>> a = np.array([[[1, 2], [3, 4]]], np.int8)\n"
               ">>> to.tosa.matmul(a, a, B_zp=1)\n"
               "array([[[ 4,  7],\n"
               "        [ 8, 15]]], dtype=int32)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED,
                        .dtypes = SUM_DTYPES & ~DTYPE(BF16),
                        .doc =
                            "The result's type: int32 for int8, int64 (TOSA's int48) for int16, "
                            "float32 for bfloat16, and else A's. float16 may also give float32."},
            [INPUT] = {"A", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = FACTOR_DTYPES,
                       .doc = "Matrices, of shape (N, H, C)."},
            [WEIGHT] = {"B", ROLE_INPUT, KIND_TENSOR, REQUIRED, .like = BIT(INPUT),
                        .doc = "Matrices, of shape (N, C, W). A graph packs a constant once, and "
                               "anything else at each call."},
            [INPUT_ZP] = {"A_zp", ROLE_ATTRIBUTE, KIND_INT, REPEATABLE | DEFAULTED | ZERO_POINT,
                          .doc = "A's zero point, which is 0 unless it is int8."},
            [WEIGHT_ZP] = {"B_zp", ROLE_ATTRIBUTE, KIND_INT, REPEATABLE | DEFAULTED | ZERO_POINT,
                           .doc = "B's zero point, which is 0 unless it is int8."},
            [OUT] = OUT_FIELD,
            [ACC_TYPE] = {"dtype", ROLE_ATTRIBUTE, KIND_DTYPE, REPEATABLE,
                          .doc = "The result's dtype, where there is a choice: float16 (the "
                                 "default) or float32, for float16 operands."},
        },
    .parameters = {{"A", INPUT},
                   {"B", WEIGHT},
                   {"A_zp", INPUT_ZP, "0"},
                   {"B_zp", WEIGHT_ZP, "0"},
                   {"dtype", ACC_TYPE, "None", KEYWORD_ONLY},
                   OUT_PARAMETER(OUT)},
    .tosa = {"matmul", TOSA_FACTOR_DTYPES,
             TOSA_ARGUMENTS({"A", AS_OPERAND, INPUT}, {"B", AS_OPERAND, WEIGHT},
                            {"A_zp", AS_ZERO_POINT, INPUT_ZP, INPUT},
                            {"B_zp", AS_ZERO_POINT, WEIGHT_ZP, WEIGHT})},
    .check = check,
    .pack = pack,
    .plan = plan,
    .audit = audit,
    .run = product_run,
};
