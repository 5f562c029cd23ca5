#include "python/recall.h"

#include <stdatomic.h>

#include "engine/targets.h"
#include "python/operation.h"
#include "python/results.h"
#include "runtime/float_mode.h"

enum { MEMO_BITS = 5, MEMO_PLAN_BYTES = 768, MEMO_RANK = 6 };

typedef struct {
    atomic_bool busy; /* whoever finds it so does without */
    bool planned;
    Key key;
    int descr_field; /* a bfloat16 operand, whose descriptor is slow to look up; or NO_FIELD */
    DType dtype;
    int rank;
    ptrdiff_t shape[MEMO_RANK], strides[MEMO_RANK];
    FieldSet constants;
    int64_t values[MAX_FIELDS]; /* of the constants: numbers, as the kernel takes them */
    alignas(Plan) char plan[MEMO_PLAN_BYTES];
} Memo;

struct Memos {
    Memo memos[1 << MEMO_BITS];
};

Memos *memos_new(void) {
    Memos *memos = PyMem_Calloc(1, sizeof(Memos));
    return memos ? memos : (Memos *)PyErr_NoMemory();
}

static FieldSet array_fields(const Form *form) {
    return form->given & form->binding->signature.operands & ~form->numbers & ~form->values;
}

/* Each of these returns the end of what it wrote, at most FIELD_WORDS on; or NULL if it cannot. */
enum { FIELD_WORDS = 2 * MEMO_RANK + 1 };

static uint64_t *write_array(uint64_t *word, PyArrayObject *array) {
    if (!PyArray_CheckExact(array) || PyArray_NDIM(array) > MEMO_RANK)
        return NULL;
    *word++ = (uint64_t)PyArray_TYPE(array) << 32 | PyArray_ISBYTESWAPPED(array) << 8 |
              PyArray_NDIM(array);
    for (int axis = 0; axis < PyArray_NDIM(array); axis++) {
        *word++ = PyArray_DIM(array, axis);
        *word++ = PyArray_STRIDE(array, axis);
    }
    return word;
}

static uint64_t *write_type(uint64_t *word, const Slot *slot) {
    Py_ssize_t rank = slot->object == Py_None ? UNKNOWN : PyTuple_GET_SIZE(slot->object);
    if (rank > MEMO_RANK)
        return NULL;
    *word++ = (uint64_t)(rank + 2) << 32 | slot->attribute.dtype;
    for (Py_ssize_t axis = 0; axis < rank; axis++) {
        PyObject *extent = PyTuple_GET_ITEM(slot->object, axis);
        *word++ = extent == Py_None ? UNKNOWN : PyLong_AsSsize_t(extent);
    }
    return word;
}

static uint64_t *write_attribute(uint64_t *word, const Attribute *attribute) {
    if (attribute->count > MAX_ATTRIBUTE_INTS)
        return NULL;
    *word++ = (uint64_t)attribute->count << 32 | attribute->dtype;
    *word++ = attribute->integer;
    for (int index = 1; index < attribute->count; index++)
        *word++ = attribute->ints[index];
    return word;
}

/* Only calls that return one new array are remembered: the others must be checked for overlap. */
static int write_key(const Form *form, bool expands, uint64_t *words) {
    const Signature *signature = &form->binding->signature;
    FieldSet arrays = array_fields(form);
    if (arrays & ~signature->inputs || signature->results & (signature->results - 1))
        return 0;
    uint64_t *word = words;
    *word++ = (uintptr_t)signature + expands + ((uint64_t)form->torch << 48);
    *word++ = (uint64_t)form->numbers << 32 | form->given;
    *word++ = float_rules();
    FOR_EACH_FIELD (field, form->given) {
        const Slot *slot = &form->slots[field];
        if (arrays & BIT(field)) {
            word = write_array(word, (PyArrayObject *)slot->object);
        } else if (form->values & BIT(field)) {
            Port port = port_of(slot->object);
            word = write_type(word, &port.operation->resolved[port.field]);
        } else {
            bool is_type = slot->object && !slot->attribute.count;
            word = is_type ? write_type(word, slot) : write_attribute(word, &slot->attribute);
        }
        if (!word || word + FIELD_WORDS > words + MAX_KEY_WORDS)
            return 0;
    }
    return (int)(word - words);
}

static Memo *take_memo(const Form *form, const Key *key) {
    Memo *memo = &form->binding->state->memos->memos[key->hash >> (64 - MEMO_BITS)];
    return atomic_exchange_explicit(&memo->busy, true, memory_order_acquire) ? NULL : memo;
}

static void put_back(Memo *memo) {
    atomic_store_explicit(&memo->busy, false, memory_order_release);
}

static bool has_key(const Memo *memo, const Key *key) {
    uint64_t difference = memo->key.length ^ key->length;
    for (int index = 0; index < key->length; index++)
        difference |= memo->key.words[index] ^ key->words[index];
    return !difference;
}

static PyObject *run_memo(Memo *memo, const Form *form) {
    char *data[MAX_FIELDS];
    FOR_EACH_FIELD (field, array_fields(form))
        data[field] = PyArray_BYTES((PyArrayObject *)form->slots[field].object);
    FOR_EACH_FIELD (field, memo->constants)
        data[field] = (char *)&memo->values[field];
    Tensor tensor;
    tensor.dtype = memo->dtype;
    tensor.rank = memo->rank;
    memcpy(tensor.shape, memo->shape, sizeof memo->shape);
    memcpy(tensor.strides, memo->strides, sizeof memo->strides);
    PyObject *result =
        result_new(form->binding->state, &tensor,
                   memo->descr_field == NO_FIELD
                       ? NULL
                       : PyArray_DESCR((PyArrayObject *)form->slots[memo->descr_field].object));
    data[__builtin_ctz(form->binding->signature.results)] = tensor.data;
    if (result &&
        run_plan_claimed(spec_of(form->binding), (const Plan *)memo->plan, data, &(Claim){0}) < 0)
        Py_CLEAR(result);
    return result;
}

bool recall(const Form *form, bool expands, Key *key, PyObject **result) {
    if (!(key->length = write_key(form, expands, key->words)))
        return false;
    uint64_t mixed = 0;
    for (int index = 0; index < key->length; index++)
        mixed = (mixed << 5 | mixed >> 59) ^ key->words[index];
    key->hash = mixed * UINT64_C(0x9e3779b97f4a7c15);
    Memo *memo = take_memo(form, key);
    if (!memo)
        return false;
    bool found =
        memo->planned && has_key(memo, key) && ((Plan *)memo->plan)->kernels == current_kernels();
    if (found)
        *result = run_memo(memo, form);
    put_back(memo);
    return found;
}

static bool plan_memo(Memo *memo, const Form *form, Call *call) {
    const Tensor *result = &call->tensors[__builtin_ctz(call->signature->results)];
    const Plan *plan = NULL;
    if (call->inspected & array_fields(form) || result->rank > MEMO_RANK ||
        !(plan = call_plan(call)) || plan->bytes > MEMO_PLAN_BYTES)
        return false;
    memcpy(memo->plan, plan, plan->bytes);
    memo->dtype = result->dtype;
    memo->rank = result->rank;
    memcpy(memo->shape, result->shape, result->rank * sizeof(ptrdiff_t));
    memcpy(memo->strides, result->strides, result->rank * sizeof(ptrdiff_t));
    memo->descr_field = NO_FIELD;
    FOR_EACH_FIELD (field, array_fields(form))
        if (call->tensors[field].dtype == BF16)
            memo->descr_field = field;
    memo->constants = fields_read(call) & ~array_fields(form);
    FOR_EACH_FIELD (field, memo->constants)
        memo->values[field] = call->attributes[field].integer;
    return true;
}

void remember(const Form *form, const Key *key, Call *call) {
    Memo *memo = key->length ? take_memo(form, key) : NULL;
    if (!memo)
        return;
    memo->planned = has_key(memo, key) && plan_memo(memo, form, call);
    memo->key.length = key->length;
    memcpy(memo->key.words, key->words, key->length * sizeof *key->words);
    put_back(memo);
}
