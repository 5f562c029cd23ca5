#include "engine/packing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/loop.h"
#include "base/number.h"
#include "engine/copy.h"
#include "runtime/memory.h"

static bool pack_plainly(const Packing *packing, const Tensor *from, const Tensor *to,
                         Error *error) {
    (void)packing, (void)error;
    tensor_copy(to, from);
    return true;
}

Packing plain_copy(DType dtype) {
    return (Packing){pack_plainly, .dtype = dtype};
}

static void write_integer(char *element, DType dtype, int64_t value) {
    if (dtype == I64)
        memcpy(element, &value, 8);
    else if (dtype == I32)
        memcpy(element, &value, 4);
    else
        memcpy(element, &value, size_of(dtype));
}

static bool pack_integers(const Packing *packing, const Tensor *from, const Tensor *to,
                          Error *error) {
    int64_t lowest = packing->parameters[0], highest = packing->parameters[1];
    int64_t exempt = packing->parameters[2], has_exempt = packing->parameters[3];
    PairWalk walk;
    for (pair_begin(&walk, to, from); pair_next(&walk);) {
        int64_t value = (int64_t)integer_bits(from, walk.elements[1]);
        bool is_allowed = (value >= lowest && value <= highest) || (has_exempt && value == exempt);
        if (!is_allowed || (value < 0 && from->dtype == U64))
            return refuse_value(error, "holds %s, but must be from %" PRId64 " to %" PRId64,
                                number_text(number_read(from, walk.elements[1])).text, lowest,
                                highest);
        write_integer(walk.elements[0], to->dtype, value);
    }
    return true;
}

Packing integers_within(int64_t lowest, int64_t highest, DType dtype) {
    return (Packing){pack_integers, 0, {lowest, highest}, dtype, .may_refuse = true};
}

Packing integers_within_or(int64_t lowest, int64_t highest, int64_t exempt, DType dtype) {
    return (Packing){pack_integers, 0, {lowest, highest, exempt, true}, dtype, .may_refuse = true};
}

bool lay_out_packed(Tensor *tensor, const Packing *packing) {
    Tensor stored;
    tensor_assign(&stored, tensor);
    tensor_unbroadcast(&stored);
    stored.dtype = tensor->dtype = packing->dtype;
    tensor->swapped = false;
    if (!tensor_make_dense(&stored, &stored))
        return false;
    for (int axis = 0; axis < tensor->rank; axis++)
        tensor->strides[axis] = tensor->strides[axis] ? stored.strides[axis] : 0;
    return true;
}

ptrdiff_t transfer_bytes(const Transfer *transfer) {
    Span span = layout_span(transfer->to, NULL);
    return transfer->packing.bytes ? transfer->packing.bytes : (ptrdiff_t)span.end;
}

bool transfer_run(const Transfer *transfer, char *from, char *to, Error *error) {
    Tensor source, target;
    tensor_from_layout(&source, transfer->from, from);
    tensor_from_layout(&target, transfer->to, to);
    tensor_unbroadcast(&target);
    if (transfer->packing.pack(&transfer->packing, &source, &target, error))
        return true;
    const Error refusal = *error;
    return error_set(error, transfer->owner, refusal.kind, "%s %s", transfer->name,
                     refusal.message);
}

static bool check_values(Call *call, int field, Arena *arena) {
    Tensor packed;
    tensor_assign(&packed, &call->tensors[field]);
    Transfer transfer = {call->packings[field], layout_new(arena, &packed), NULL,
                         call->request->names->owner, field_name(call, field)};
    if (transfer.from && lay_out_packed(&packed, &transfer.packing))
        transfer.to = layout_new(arena, &packed);
    char *memory = transfer.to ? buffer_acquire(transfer_bytes(&transfer)) : NULL;
    bool ok = memory ? transfer_run(&transfer, packed.data, memory, call->error)
                     : fail(call, MEMORY_ERROR, "no memory for a copy of %s, of shape %s",
                            transfer.name, shape_text(&packed).text);
    buffer_release(memory);
    return ok;
}

bool call_check_values(Call *call) {
    Arena arena = {0};
    bool ok = true;
    FOR_EACH_FIELD (field, call->packed)
        if (ok && call->packings[field].may_refuse && call->tensors[field].data)
            ok = check_values(call, field, &arena);
    arena_free(&arena);
    return ok;
}

struct Pack {
    Pack *older;
    const char *source;
    char *data;
    Packing packing;
    uint64_t layout[];
};

static _Atomic uint64_t packed_count;

static bool is_pack_of(const Pack *pack, const Transfer *transfer, const char *from) {
    const Packing *ours = &pack->packing, *wanted = &transfer->packing;
    return pack->source == from && ours->pack == wanted->pack && ours->bytes == wanted->bytes &&
           memcmp(ours->parameters, wanted->parameters, sizeof ours->parameters) == 0 &&
           ours->dtype == wanted->dtype &&
           layouts_match((const Layout *)pack->layout, transfer->to);
}

char *packed_constant(Packs *packs, const Transfer *transfer, char *from, Error *error) {
    for (const Pack *pack = *packs; pack; pack = pack->older)
        if (is_pack_of(pack, transfer, from))
            return pack->data;
    size_t layout_size = layout_words(transfer->to->rank) * sizeof(uint64_t);
    size_t header = sizeof(Pack) + layout_size;
    Pack *pack = malloc(header + CACHE_LINE_BYTES + transfer_bytes(transfer));
    if (!pack) {
        error_set(error, transfer->owner, MEMORY_ERROR, "no memory to pack %s", transfer->name);
        return NULL;
    }
    char *end = (char *)pack + header;
    *pack = (Pack){*packs, from, end + -(uintptr_t)end % CACHE_LINE_BYTES, transfer->packing};
    memcpy(pack->layout, transfer->to, layout_size);
    if (!transfer_run(transfer, from, pack->data, error)) {
        free(pack);
        return NULL;
    }
    packed_count++;
    /* Two threads that plan at once may both add one. That wastes only memory. */
    while (!atomic_compare_exchange_weak(packs, &pack->older, pack))
        continue;
    return pack->data;
}

void packs_free(Packs *packs) {
    for (Pack *pack = *packs, *older; pack; pack = older) {
        older = pack->older;
        free(pack);
    }
}

uint64_t constants_packed(void) {
    return packed_count;
}
