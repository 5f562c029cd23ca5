/* What gather and scatter share. Each moves rows of C elements between a table [N, K, C] and a list
 * [N, W, C], whose rows have the places in the table that the indices [N, W] give. */
#pragma once

#include "engine/rules.h"

enum { RESULT, TABLE, INDICES, FIRST_OWN_FIELD };
enum { BATCH_AXIS, ROW_AXIS, CHANNEL_AXIS };
enum { TOSA_INDEXED_DTYPES = TOSA_DTYPES & ~DTYPE(BOOL) };

#define INDICES_FIELD                                                                              \
    {"indices", ROLE_INPUT,         KIND_TENSOR,                                                   \
     REQUIRED,  .dtypes = INTEGERS, .doc = "Integers from 0 to K - 1, of shape [N, W]."}

/* Starts the result as the table, and gives `list` what is known of the list's shape. */
bool check_indexed(Call *call, Tensor *list);

/* The `pack` hook. */
void pack_indices(Call *call);

/* Strides are in bytes. */
typedef struct {
    ptrdiff_t size, batches, rows, channels;
    ptrdiff_t table_strides[3], list_strides[3], index_strides[2];
    bool writes_table, has_wide_indices;
} RowMoves;

/* Returns their work. */
double plan_row_moves(RowMoves *moves, const Call *call, int table, int list);

/* Of the rows that are written to one place, the last stays. */
void run_row_moves(const RowMoves *moves, const Plan *plan, char *table, char *list,
                   const char *indices, const Team *team);
