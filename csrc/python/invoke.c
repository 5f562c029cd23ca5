#include "python/invoke.h"

#include "python/arrays.h"
#include "python/operation.h"
#include "python/recall.h"
#include "python/results.h"
#include "python/types.h"

/* Shorter calls keep the GIL: getting it back can take far longer than they do. */
enum { RELEASE_GIL_FROM_BYTES = 256 << 10 };

int bind_attributes(Call *call, const Form *form) {
    const Signature *signature = &form->binding->signature;
    call_begin(call, signature);
    call->given = form->given & ~signature->results;
    call->torch_operands = form->torch;
    FOR_EACH_FIELD (field, form->given & signature->results)
        call->tensors[field].dtype = form->slots[field].attribute.dtype;
    FOR_EACH_FIELD (field, form->numbers) {
        Tensor *tensor = &call->tensors[field];
        call->attributes[field].integer = form->slots[field].attribute.integer;
        tensor->data = (char *)&call->attributes[field];
        tensor->dtype = form->slots[field].attribute.dtype;
        tensor->rank = 0;
        tensor->swapped = false;
    }
    FOR_EACH_FIELD (field, form->values & signature->destination)
        tensor_from_value(&call->tensors[field], form->slots[field].object);
    FOR_EACH_FIELD (field, form->given & signature->attributes) {
        PyObject *object = form->slots[field].object;
        call->attributes[field] = form->slots[field].attribute;
        Kind kind = signature->spec->fields[field].kind;
        if (kind == KIND_SHAPE)
            tensor_from_dims(&call->tensors[field], object, F64);
        else if (kind == KIND_ARRAY &&
                 tensor_from_array(&call->tensors[field], (PyArrayObject *)object,
                                   subject_of(form->binding, field)) < 0)
            return -1;
    }
    return 0;
}

int invocation_begin(Invocation *invocation, const Form *form) {
    const Signature *signature = &form->binding->signature;
    Call *call = &invocation->call;
    invocation->held = 0;
    if (bind_attributes(call, form) < 0)
        return -1;
    /* Converting one operand can run code that changes another, so all are converted before any
     * is looked at. */
    FOR_EACH_FIELD (field, form->given & signature->operands & ~form->values & ~form->numbers) {
        PyObject *object = form->slots[field].object;
        invocation->arrays[field] = PyArray_CheckExact(object)
                                        ? (PyArrayObject *)Py_NewRef(object)
                                        : array_from(object, subject_of(form->binding, field),
                                                     signature->spec->fields[field].role);
        if (!invocation->arrays[field])
            return -1;
        invocation->held |= BIT(field);
    }
    FOR_EACH_FIELD (field, invocation->held)
        if (tensor_from_array(&call->tensors[field], invocation->arrays[field],
                              subject_of(form->binding, field)) < 0)
            return -1;
    FOR_EACH_FIELD (field, form->values & signature->inputs)
        tensor_from_value(&call->tensors[field], form->slots[field].object);
    return 0;
}

void invocation_end(Invocation *invocation) {
    call_end(&invocation->call);
    FOR_EACH_FIELD (field, invocation->held)
        Py_DECREF(invocation->arrays[field]);
}

int raise_call_error(const Call *call) {
    const Error *error = &call->error;
    const char *op_type = call->signature->spec->op_type;
    if (error->kind != AXIS_ERROR) {
        PyErr_Format(error->kind == TYPE_ERROR    ? PyExc_TypeError
                     : error->kind == VALUE_ERROR ? PyExc_ValueError
                                                  : PyExc_MemoryError,
                     "%s: %s", op_type, error->message);
        return -1;
    }
    PyObject *type = import_attribute("numpy.exceptions", "AxisError");
    PyObject *exception =
        type ? PyObject_CallFunction(type, "LiN", (long long)error->axis, error->rank,
                                     PyUnicode_FromFormat("%s: %s", op_type, error->message))
             : NULL;
    if (exception)
        PyErr_SetObject(type, exception);
    Py_XDECREF(exception);
    Py_XDECREF(type);
    return -1;
}

static bool check_stated_type(Call *call, int field, const Slot *slot) {
    const char *name = field_name(call, field);
    if (!slot->object)
        return writes_destination(call) ||
               fail(call, VALUE_ERROR, "%s must be [type], since the destination is a Value", name);
    Tensor stated, *result = &call->tensors[field];
    tensor_from_dims(&stated, slot->object, slot->attribute.dtype);
    if (stated.dtype != result->dtype)
        return fail(call, TYPE_ERROR, "%s states dtype %s, but the result has %s", name,
                    DTYPE_NAMES[stated.dtype], DTYPE_NAMES[result->dtype]);
    return tensor_refine(result, &stated) ||
           fail(call, VALUE_ERROR, "%s states shape %s, but the result has %s", name,
                shape_text(&stated).text, shape_text(result).text);
}

int check_call(Call *call, const Form *form) {
    bool ok = call_check(call);
    FOR_EACH_FIELD (field, form->given & call->signature->results)
        ok = ok && check_stated_type(call, field, &form->slots[field]);
    return ok ? 0 : raise_call_error(call);
}

int lay_out_result(Call *call, int field) {
    Tensor *result = &call->tensors[field];
    if (tensor_make_dense(result, result))
        return 0;
    fail(call, VALUE_ERROR, "the result would have shape %s, which is too large for an array",
         shape_text(result).text);
    return raise_call_error(call);
}

static inline bool run_claimed(bool (*work)(void *), void *argument, Claim *claim, double bytes) {
    bool ok;
    if (bytes < RELEASE_GIL_FROM_BYTES && claim_acquire(claim, false)) {
        ok = work(argument);
        claim_release(claim);
        return ok;
    }
    Py_BEGIN_ALLOW_THREADS
    claim_acquire(claim, true);
    ok = work(argument);
    claim_release(claim); /* first, since a daemon thread may never get the GIL back */
    Py_END_ALLOW_THREADS
    return ok;
}

typedef struct {
    const OpSpec *spec;
    const Plan *plan;
    char *const *data;
} PlannedRun;

static bool run_planned(void *argument) {
    const PlannedRun *run = argument;
    return plan_run(run->spec, run->plan, run->data);
}

bool run_plan_claimed(const OpSpec *spec, const Plan *plan, char *const *data, Claim *claim,
                      double bytes) {
    return run_claimed(run_planned, &(PlannedRun){spec, plan, data}, claim, bytes);
}

static bool execute(void *call) {
    return call_execute(call);
}

int execute_call(Call *call) {
    Claim claim;
    call_claim(call, &claim);
    return run_claimed(execute, call, &claim, call_bytes(call)) ? 0 : raise_call_error(call);
}

/* bfloat16's descriptor is slow to look up, but an operand has it. */
static PyArray_Descr *descr_at_hand(const Invocation *invocation, DType dtype) {
    FOR_EACH_FIELD (field, dtype == BF16 ? invocation->held & ~invocation->call.inspected : 0) {
        const Tensor *tensor = &invocation->call.tensors[field];
        PyArray_Descr *descr = PyArray_DESCR(invocation->arrays[field]);
        DType current;
        if (!tensor->swapped && dtype_of_descr(descr, &current) && current == dtype)
            return descr;
    }
    return NULL;
}

static PyObject *invocation_run(Invocation *invocation, const Form *form) {
    Call *call = &invocation->call;
    if (check_call(call, form) < 0)
        return NULL;
    FieldSet returned =
        writes_destination(call) ? call->signature->destination : call->signature->results;
    FOR_EACH_FIELD (field, returned & call->signature->results) {
        Tensor *result = &call->tensors[field];
        if (lay_out_result(call, field) < 0)
            return NULL;
        invocation->arrays[field] = (PyArrayObject *)result_new(
            form->binding->state, result, descr_at_hand(invocation, result->dtype));
        if (!invocation->arrays[field])
            return NULL;
        invocation->held |= BIT(field);
    }
    if (execute_call(call) < 0)
        return NULL;
    return pack_results((PyObject **)invocation->arrays, returned);
}

int invocation_expand(Invocation *invocation) {
    bool (*expand)(Call *) = invocation->call.signature->spec->expand;
    return !expand || expand(&invocation->call) ? 0 : raise_call_error(&invocation->call);
}

PyObject *run_form(const Form *form, bool expands) {
    Key key;
    PyObject *result = NULL;
    if (recall(form, expands, &key, &result))
        return result;
    Invocation invocation;
    if (invocation_begin(&invocation, form) == 0 &&
        (!expands || invocation_expand(&invocation) == 0))
        result = invocation_run(&invocation, form);
    if (result)
        remember(form, &key, &invocation.call);
    invocation_end(&invocation);
    return result;
}
