#include "python/invoke.h"

#include "python/arrays.h"
#include "python/operation.h"
#include "python/recall.h"
#include "python/results.h"
#include "python/types.h"

/* Shorter calls keep the GIL: getting it back can take far longer than they do. */
enum { RELEASE_GIL_FROM_WORK = 512 << 10 };

Call *bind_attributes(const Form *form) {
    const Signature *signature = &form->binding->signature;
    Call *call = call_new(signature, form->names);
    if (!call)
        return (Call *)PyErr_NoMemory();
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
                                   subject_of(form, field)) < 0) {
            call_free(call);
            return NULL;
        }
    }
    return call;
}

int invocation_begin(Invocation *invocation, const Form *form) {
    const Signature *signature = &form->binding->signature;
    Call *call = invocation->call = bind_attributes(form);
    invocation->held = 0;
    if (!call)
        return -1;
    /* Converting one operand can run code that changes another, so all are converted before any
     * is looked at. */
    FOR_EACH_FIELD (field, form->given & signature->operands & ~form->values & ~form->numbers) {
        PyObject *object = form->slots[field].object;
        invocation->arrays[field] =
            PyArray_CheckExact(object)
                ? (PyArrayObject *)Py_NewRef(object)
                : array_from(object, subject_of(form, field), signature->spec->fields[field].role);
        if (!invocation->arrays[field])
            return -1;
        invocation->held |= BIT(field);
    }
    FOR_EACH_FIELD (field, invocation->held)
        if (tensor_from_array(&call->tensors[field], invocation->arrays[field],
                              subject_of(form, field)) < 0)
            return -1;
    FOR_EACH_FIELD (field, form->values & signature->inputs)
        tensor_from_value(&call->tensors[field], form->slots[field].object);
    return 0;
}

void invocation_end(Invocation *invocation) {
    call_free(invocation->call);
    FOR_EACH_FIELD (field, invocation->held)
        Py_DECREF(invocation->arrays[field]);
}

int raise_call_error(const Call *call) {
    const Error *error = &call->error;
    const char *owner = call->names->owner;
    if (error->kind != AXIS_ERROR) {
        PyErr_Format(error->kind == TYPE_ERROR    ? PyExc_TypeError
                     : error->kind == VALUE_ERROR ? PyExc_ValueError
                                                  : PyExc_MemoryError,
                     "%s: %s", owner, error->message);
        return -1;
    }
    PyObject *type = import_attribute("numpy.exceptions", "AxisError");
    PyObject *exception =
        type ? PyObject_CallFunction(type, "LiN", (long long)error->axis, error->rank,
                                     PyUnicode_FromFormat("%s: %s", owner, error->message))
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

/* Returns the thread's state if it has released the GIL. */
static PyThreadState *begin_work(Claim *claim, double work) {
    if (work < RELEASE_GIL_FROM_WORK && claim_acquire(claim, false))
        return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    claim_acquire(claim, true);
    return thread;
}

static void end_work(Claim *claim, PyThreadState *thread) {
    claim_release(claim); /* first, since a daemon thread may never get the GIL back */
    if (thread)
        PyEval_RestoreThread(thread);
}

int open_team(Team *team, const Needs *needs) {
    if (team_open(team, needs))
        return 0;
    PyErr_SetString(PyExc_MemoryError, "no memory for scratch space");
    return -1;
}

int run_plan_claimed(const OpSpec *spec, const Plan *plan, char *const *data, Claim *claim) {
    Team team;
    if (open_team(&team, &plan->needs) < 0)
        return -1;
    PyThreadState *thread = begin_work(claim, plan->needs.work);
    plan_run(spec, plan, data, &team);
    end_work(claim, thread);
    team_close(&team);
    return 0;
}

void run_call_claimed(Call *call, double work, Team *team) {
    Claim claim;
    call_claim(call, &claim);
    PyThreadState *thread = begin_work(&claim, work);
    call_run(call, team);
    end_work(&claim, thread);
}

int execute_call(Call *call) {
    Needs needs;
    Team team;
    if (!call_prepare(call, &needs))
        return raise_call_error(call);
    if (open_team(&team, &needs) < 0)
        return -1;
    run_call_claimed(call, needs.work, &team);
    team_close(&team);
    return 0;
}

/* bfloat16's descriptor is slow to look up, but an operand has it. */
static PyArray_Descr *descr_at_hand(const Invocation *invocation, DType dtype) {
    FOR_EACH_FIELD (field, dtype == BF16 ? invocation->held & ~invocation->call->inspected : 0) {
        const Tensor *tensor = &invocation->call->tensors[field];
        PyArray_Descr *descr = PyArray_DESCR(invocation->arrays[field]);
        DType current;
        if (!tensor->swapped && dtype_of_descr(descr, &current) && current == dtype)
            return descr;
    }
    return NULL;
}

static PyObject *invocation_run(Invocation *invocation, const Form *form) {
    Call *call = invocation->call;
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
    if (writes_destination(call))
        return Py_NewRef(form->slots[__builtin_ctz(returned)].object);
    return pack_results((PyObject **)invocation->arrays, returned);
}

int invocation_expand(Invocation *invocation) {
    bool (*expand)(Call *) = invocation->call->signature->spec->expand;
    return !expand || expand(invocation->call) ? 0 : raise_call_error(invocation->call);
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
        remember(form, &key, invocation.call);
    invocation_end(&invocation);
    return result;
}
