#include "families/movement/indexed.h"

#include <string.h>

#include "engine/audit.h"
#include "engine/copy.h"
#include "engine/copy_kernel.h"
#include "engine/packing.h"

static bool require_axes(Call *call, int field, int rank, const char *axes) {
    const Tensor *tensor = &call->tensors[field];
    return tensor->rank == rank || tensor->rank == UNKNOWN ||
           fail(call, VALUE_ERROR, "%s has shape %s, but must have the %d axes %s",
                field_name(call, field), shape_text(tensor).text, rank, axes);
}

bool check_indexed(Call *call, Tensor *list) {
    const Tensor *table = &call->tensors[TABLE], *indices = &call->tensors[INDICES];
    if (!require_axes(call, TABLE, 3, "[N, K, C]") || !require_axes(call, INDICES, 2, "[N, W]") ||
        (is_strict(call) && !require_dtypes(call, INDICES, DTYPE(I32))))
        return false;
    Tensor *result = &call->tensors[RESULT];
    *result = (Tensor){.dtype = table->dtype,
                       .rank = 3,
                       .shape = {extent_of(indices, BATCH_AXIS), UNKNOWN, UNKNOWN}};
    if (!tensor_refine(result, table))
        return fail(call, VALUE_ERROR,
                    "%s has shape %s, but its first extent must be that of %s, %s",
                    field_name(call, INDICES), shape_text(indices).text, field_name(call, TABLE),
                    shape_text(table).text);
    tensor_assign(list, result);
    list->shape[ROW_AXIS] = extent_of(indices, ROW_AXIS);
    return true;
}

/* TOSA's indices are checked by vectors. Only if one is out of range are they read one by one. */
static bool pack_words(const Packing *packing, const Tensor *from, const Tensor *to, Error *error) {
    Packing checked = integers_within(0, packing->parameters[0], I32);
    Range range = tensor_size(from) ? range_of(from) : (Range){0};
    if (range.lowest < 0 || range.highest > packing->parameters[0])
        return checked.pack(&checked, from, to, error);
    tensor_copy(to, from);
    return true;
}

void pack_indices(Call *call) {
    ptrdiff_t rows = extent_of(&call->tensors[TABLE], ROW_AXIS);
    int64_t highest = rows == UNKNOWN ? INT64_MAX : rows - 1;
    pack_operand(call, INDICES,
                 call->tensors[INDICES].dtype == I32
                     ? (Packing){pack_words, 0, {highest}, I32, .may_refuse = true}
                     : integers_within(0, highest, I64));
}

enum { WORK_PER_ROW = 64 };

double plan_row_moves(RowMoves *moves, const Call *call, int table, int list) {
    const Tensor *listed = &call->tensors[list];
    *moves = (RowMoves){
        size_of(listed->dtype),          listed->shape[BATCH_AXIS],
        listed->shape[ROW_AXIS],         listed->shape[CHANNEL_AXIS],
        .writes_table = table == RESULT, .has_wide_indices = call->tensors[INDICES].dtype == I64};
    memcpy(moves->table_strides, call->tensors[table].strides, sizeof moves->table_strides);
    memcpy(moves->list_strides, listed->strides, sizeof moves->list_strides);
    memcpy(moves->index_strides, call->tensors[INDICES].strides, sizeof moves->index_strides);
    return 2 * (double)tensor_bytes(listed) +
           WORK_PER_ROW * (double)moves->batches * (double)moves->rows;
}

typedef struct {
    RowMoves moves;
    CopyKernel *copy;
    char *table, *list;
    const char *indices;
    ptrdiff_t rows_per_item;
} Job;

/* `bytes` is those of a row that is contiguous on both sides, and else 0. */
static inline __attribute__((always_inline)) void
move_rows_of(ptrdiff_t bytes, const Job *job, ptrdiff_t batch, ptrdiff_t begin, ptrdiff_t end) {
    const RowMoves m = job->moves;
    char *table = job->table + batch * m.table_strides[BATCH_AXIS],
         *list = job->list + batch * m.list_strides[BATCH_AXIS];
    const char *indices = job->indices + batch * m.index_strides[BATCH_AXIS];
    for (ptrdiff_t row = begin; row < end; row++) {
        const char *entry = indices + row * m.index_strides[ROW_AXIS]; /* packed, so aligned */
        int64_t index = m.has_wide_indices ? *(const int64_t *)entry : *(const int32_t *)entry;
        Grid placed = {table + index * m.table_strides[ROW_AXIS], 0, m.table_strides[CHANNEL_AXIS]},
             listed = {list + row * m.list_strides[ROW_AXIS], 0, m.list_strides[CHANNEL_AXIS]};
        Grid target = m.writes_table ? placed : listed, source = m.writes_table ? listed : placed;
        if (bytes)
            memcpy(target.data, source.data, bytes);
        else
            job->copy(target, source, 1, m.channels, m.size, false);
    }
}

static void move_rows(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    (void)scratch;
    const Job *job = context;
    const RowMoves *m = &job->moves;
    bool is_contiguous = m->channels == 1 || (m->table_strides[CHANNEL_AXIS] == m->size &&
                                              m->list_strides[CHANNEL_AXIS] == m->size);
    ptrdiff_t bytes = is_contiguous ? m->channels * m->size : 0;
    begin *= job->rows_per_item;
    end *= job->rows_per_item;
    for (ptrdiff_t batch = begin / m->rows; batch * m->rows < end; batch++) {
        ptrdiff_t first = larger(begin - batch * m->rows, 0),
                  last = smaller(end - batch * m->rows, m->rows);
        switch (bytes) {
        case 1: move_rows_of(1, job, batch, first, last); break;
        case 2: move_rows_of(2, job, batch, first, last); break;
        case 4: move_rows_of(4, job, batch, first, last); break;
        case 8: move_rows_of(8, job, batch, first, last); break;
        default: move_rows_of(bytes, job, batch, first, last);
        }
    }
}

void run_row_moves(const RowMoves *moves, const Plan *plan, char *table, char *list,
                   const char *indices, const Team *team) {
    if (!moves->rows)
        return;
    /* One thread writes all of a batch's table, so that its rows keep their order. */
    Job job = {*moves,  VARIANT_FOR(plan->target, copy),      table, list,
               indices, moves->writes_table ? moves->rows : 1};
    team_run(team, move_rows, &job, moves->batches * moves->rows / job.rows_per_item, 1);
}
