/* TOSA's table. */
#include "families/elementwise/kernels/table.h"
#include "engine/audit.h"
#include "engine/copy.h"
#include "engine/streams.h"

enum { OUTPUT, INPUT, TABLE, OUT };

static ptrdiff_t entries_for(DType dtype) {
    return dtype == I8 ? 256 : 513;
}

static bool check(Call *call) {
    const Tensor *table = &call->tensors[TABLE];
    Tensor wanted = {.rank = 1, .shape = {entries_for(table->dtype)}};
    if (!tensor_refine(&wanted, table))
        return fail(call, VALUE_ERROR, "%s has shape %s, but must have %td entries for %s",
                    field_name(call, TABLE), shape_text(table).text, entries_for(table->dtype),
                    DTYPE_NAMES[table->dtype]);
    result_like(call, OUTPUT, INPUT)->dtype = table->dtype == I8 ? I8 : I32;
    return true;
}

static bool pack_entries(const Packing *packing, const Tensor *from, const Tensor *to,
                         Error *error) {
    (void)error;
    Tensor entries = {to->data, packing->dtype, 1, .shape = {entries_for(packing->dtype)},
                      .strides = {size_of(packing->dtype)}};
    tensor_copy(&entries, from);
    return true;
}

/* Always a copy, since any element of the result may need any entry, even if `out` is the table. */
static void pack(Call *call) {
    DType dtype = call->tensors[TABLE].dtype;
    pack_operand(call, TABLE,
                 (Packing){pack_entries, entries_for(dtype) * size_of(dtype), .dtype = dtype});
}

static bool plan(Call *call, Plan *plan) {
    StreamList streams = {
        .kernel = call->tensors[INPUT].dtype == I8 ? VARIANT_FOR(plan->target, table_of_int8)
                                                   : VARIANT_FOR(plan->target, table_of_int16),
        .count = TABLE_STREAMS,
        .fields = {[TABLE_RESULT] = OUTPUT, [TABLE_INPUT] = INPUT},
        .written = BIT(TABLE_RESULT),
        .unread = BIT(TABLE_RESULT),
    };
    return streams_plan(call, &streams, "", 0, 3, plan);
}

static void run(const Plan *plan, char *const *data, const Team *team) {
    streams_run_with(data[TABLE], plan, data, team);
}

static bool is_gentle(const Tensor *table, ptrdiff_t index) {
    const char *entry = table->data + index * table->strides[0];
    int64_t slope = (int64_t)integer_bits(table, entry + table->strides[0]) -
                    (int64_t)integer_bits(table, entry);
    return slope >= INT16_MIN && slope <= INT16_MAX;
}

static bool falls_on_gentle_slope(const Call *call, const Element *by_field) {
    return is_gentle(&call->tensors[TABLE], (by_field[INPUT].integer - INT16_MIN) >> FRACTION_BITS);
}

static bool audit(Call *call) {
    static const ElementRule rule = {
        "the difference of the table's entries around it must fit in int16", BIT(INPUT),
        falls_on_gentle_slope};
    const Tensor *table = &call->tensors[TABLE];
    for (ptrdiff_t index = 0; table->dtype == I16 && index + 1 < entries_for(I16); index++)
        if (!is_gentle(table, index))
            return audit_elements(call, &rule);
    return true;
}

const OpSpec table_spec = {
    TOSA_NAMES("table", "Table"),
    .doc = "Look each element up in a table, which starts at the dtype's lowest value.\n\n"
           "For int16, the top 9 bits pick an entry and the others interpolate towards the next. "
           "The\nresult is then int32, with 7 bits of fraction.",
    .example = ">>> to.tosa.table(np.array([-128, 0, 5], np.int8), list(range(127, -129, -1)))\n"
               "array([127,  -1,  -6], dtype=int8)",
    .fields =
        {
            [OUTPUT] = {"output", ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED,
                        .dtypes = DTYPE(I8) | DTYPE(I32),
                        .doc = "The result's type: int8 for int8, and int32 for int16."},
            [INPUT] = {"input1", ROLE_INPUT, KIND_TENSOR, REQUIRED,
                       .dtypes = DTYPE(I8) | DTYPE(I16), .doc = "int8 or int16."},
            [TABLE] = {"table", ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = DTYPE(I8) | DTYPE(I16),
                       .like = BIT(INPUT), .doc = "256 entries of int8, or 513 of int16."},
            [OUT] = OUT_FIELD,
        },
    .parameters = {{"input1", INPUT}, {"table", TABLE}, OUT_PARAMETER(OUT)},
    .in_place = true,
    .tosa = {"table", DTYPE(I8) | DTYPE(I16),
             TOSA_ARGUMENTS({"input1", AS_OPERAND, INPUT}, {"table", AS_CONSTANT, TABLE})},
    .check = check,
    .pack = pack,
    .plan = plan,
    .audit = audit,
    .run = run,
};
