/* Brings inputs into the form that a kernel reads, and keeps the constants that have been. */
#pragma once

#include <stdatomic.h>

#include "base/layout.h"
#include "engine/call.h"

/* Changes only the layout and the byte order. */
Packing plain_copy(DType dtype);

/* Checks that each element is from `lowest` to `highest`, which the signed `dtype` holds. */
Packing integers_within(int64_t lowest, int64_t highest, DType dtype);

/* The same, but one value outside the range is allowed too. */
Packing integers_within_or(int64_t lowest, int64_t highest, int64_t exempt, DType dtype);

/* Gives a tensor the dtype and dense strides that it has once packed. An axis that only repeats an
 * element stays so. False if its size overflows. */
bool lay_out_packed(Tensor *tensor, const Packing *packing);

/* An input on its way to the kernel. */
typedef struct {
    Packing packing;
    const Layout *from, *to;
    const char *owner, *name; /* for messages */
} Transfer;

ptrdiff_t transfer_bytes(const Transfer *transfer);
bool transfer_run(const Transfer *transfer, char *from, char *to, Error *error);

/* Packs, and throws away, each input that has data and might be refused. */
bool call_check_values(Call *call);

/* A list of packed constants, which never change and outlast the plans that use them. It starts as
 * NULL, and threads may share it. */
typedef struct Pack Pack;
typedef _Atomic(Pack *) Packs;

/* Finds the constant at `from`, packed in this way, or packs it. NULL on an error. */
char *packed_constant(Packs *packs, const Transfer *transfer, char *from, Error *error);
void packs_free(Packs *packs);

/* In this process, for tests. */
uint64_t constants_packed(void);
