#include "python/arrays/dlpack.h"

#include <stdatomic.h>

#include "python/arrays/dlpack_abi.h"
#include "python/arrays/dtypes.h"

/* Interned once for the process, which has one NumPy and so one interpreter that can import us. */
static struct {
    PyObject *dlpack, *exchange, *requires_grad, *is_leaf, *is_neg, *storage, *storage_offset,
        *nbytes;
} names;

int dlpack_start(void) {
    bool ok = (names.dlpack = PyUnicode_InternFromString("__dlpack__")) &&
              (names.exchange = PyUnicode_InternFromString("__dlpack_c_exchange_api__")) &&
              (names.requires_grad = PyUnicode_InternFromString("requires_grad")) &&
              (names.is_leaf = PyUnicode_InternFromString("is_leaf")) &&
              (names.storage = PyUnicode_InternFromString("untyped_storage")) &&
              (names.storage_offset = PyUnicode_InternFromString("storage_offset")) &&
              (names.nbytes = PyUnicode_InternFromString("nbytes")) &&
              (names.is_neg = PyUnicode_InternFromString("is_neg"));
    return ok ? 0 : -1;
}

static bool type_has(PyObject *object, PyObject *name) {
    return PyObject_HasAttr((PyObject *)Py_TYPE(object), name);
}

/* Looking an attribute up in a type takes a tenth of a small call, so the first of PyTorch's types
 * that offer the exchange are remembered, and kept alive: Tensor and Parameter, as a rule. */
static struct {
    _Atomic(PyTypeObject *) type;
    _Atomic(const DLExchange *) table;
} torch_types[4];

static const DLExchange *remembered_exchange(PyObject *object) {
    for (size_t index = 0; index < Py_ARRAY_LENGTH(torch_types); index++)
        if (torch_types[index].type == Py_TYPE(object))
            return torch_types[index].table;
    return NULL;
}

static void remember_exchange(PyObject *tensor, const DLExchange *table) {
    for (size_t index = 0; index < Py_ARRAY_LENGTH(torch_types); index++)
        if (atomic_compare_exchange_strong(&torch_types[index].type, &(PyTypeObject *){NULL},
                                           Py_TYPE(tensor))) {
            Py_INCREF(Py_TYPE(tensor));
            torch_types[index].table = table;
            return;
        }
}

bool offers_dlpack(PyObject *object) {
    return remembered_exchange(object) || type_has(object, names.dlpack);
}

bool is_torch_tensor(PyObject *object) {
    return remembered_exchange(object) ||
           (!PyArray_Check(object) && type_has(object, names.is_neg));
}

/* NULL, without an exception, if its type has none that we can use. */
static const DLExchange *exchange_of(PyObject *tensor) {
    const DLExchange *table = remembered_exchange(tensor);
    if (table)
        return table;
    PyObject *capsule = PyObject_GetAttr((PyObject *)Py_TYPE(tensor), names.exchange);
    table = capsule ? PyCapsule_GetPointer(capsule, "dlpack_exchange_api") : NULL;
    Py_XDECREF(capsule); /* the table lasts as long as the process */
    PyErr_Clear();
    if (!table || table->major != DL_MAJOR_VERSION)
        return NULL;
    if (is_torch_tensor(tensor))
        remember_exchange(tensor, table);
    return table;
}

/* An exported tensor is owned by a capsule of one of these names, which becomes the array's base.
 */
static const char VERSIONED_OWNER[] = "tensorops.versioned", LEGACY_OWNER[] = "tensorops.legacy";

/* A deleter may run Python code, so a pending exception is set aside. */
static void release(void *exported, bool is_versioned) {
    PyObject *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    if (is_versioned && ((DLVersioned *)exported)->deleter)
        ((DLVersioned *)exported)->deleter(exported);
    if (!is_versioned && ((DLLegacy *)exported)->deleter)
        ((DLLegacy *)exported)->deleter(exported);
    PyErr_Restore(type, error, traceback);
}

static void release_owned(PyObject *owner) {
    const char *name = PyCapsule_GetName(owner);
    release(PyCapsule_GetPointer(owner, name), name == VERSIONED_OWNER);
}

static PyObject *owner_new(void *exported, bool is_versioned) {
    PyObject *owner =
        PyCapsule_New(exported, is_versioned ? VERSIONED_OWNER : LEGACY_OWNER, release_owned);
    if (!owner)
        release(exported, is_versioned);
    return owner;
}

static int require_host(int device_type, Subject subject) {
    if (device_type == DL_CPU || device_type == DL_CUDA_HOST || device_type == DL_ROCM_HOST)
        return 0;
    return raise_about(PyExc_TypeError, subject,
                       "is on a GPU or another device (DLPack device type %d), but must be on the "
                       "CPU; copy it there first",
                       device_type);
}

/* Returns an owner, or NULL without an exception: where this fails, so will __dlpack__, whose
 * errors are the ones meant for users. */
static PyObject *export_in_c(PyObject *tensor) {
    const DLExchange *table = exchange_of(tensor);
    DLVersioned *exported = NULL;
    PyObject *owner = NULL;
    if (table && table->export_tensor(tensor, &exported) == 0)
        owner = owner_new(exported, true);
    if (!owner)
        PyErr_Clear();
    return owner;
}

static PyObject *request_capsule(PyObject *tensor, bool written) {
    PyObject *method = PyObject_GetAttr(tensor, names.dlpack);
    PyObject *keywords = method ? Py_BuildValue("{s(ii)sO}", "max_version", DL_MAJOR_VERSION, 0,
                                                "copy", written ? Py_False : Py_None)
                                : NULL;
    PyObject *capsule = keywords ? PyObject_VectorcallDict(method, NULL, 0, keywords) : NULL;
    if (keywords && !capsule && PyErr_ExceptionMatches(PyExc_TypeError)) {
        PyErr_Clear(); /* a producer from before these keywords */
        capsule = PyObject_CallNoArgs(method);
    }
    Py_XDECREF(keywords);
    Py_XDECREF(method);
    return capsule;
}

/* Renaming a capsule tells its producer that we will call the deleter. */
static PyObject *consume(PyObject *capsule, Subject subject) {
    bool is_versioned = PyCapsule_IsValid(capsule, "dltensor_versioned");
    if (!is_versioned && !PyCapsule_IsValid(capsule, "dltensor")) {
        raise_about(PyExc_TypeError, subject,
                    "has a __dlpack__ that returned %.100R, not an unused DLPack capsule", capsule);
        return NULL;
    }
    void *exported = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    PyCapsule_SetName(capsule, is_versioned ? "used_dltensor_versioned" : "used_dltensor");
    return owner_new(exported, is_versioned);
}

static PyObject *raise_not_exported(PyObject *tensor, Subject subject) {
    if (PyErr_ExceptionMatches(PyExc_Exception) && !PyErr_ExceptionMatches(PyExc_MemoryError))
        raise_about(PyExc_BufferError, subject,
                    "is a %.100s that its library will not share through DLPack; pass a dense "
                    "tensor of numbers on the CPU",
                    Py_TYPE(tensor)->tp_name);
    return NULL;
}

/* Returns an owner. The device is asked first, since exporting from a GPU can wait for it. */
static PyObject *export_in_python(PyObject *tensor, Subject subject, bool written) {
    int device_type = DL_CPU, device_id;
    if (PyObject_HasAttrString(tensor, "__dlpack_device__")) {
        PyObject *device = PyObject_CallMethod(tensor, "__dlpack_device__", NULL);
        bool ok = device && PyArg_Parse(device, "(ii)", &device_type, &device_id);
        Py_XDECREF(device);
        if (!ok)
            return raise_not_exported(tensor, subject);
    }
    if (require_host(device_type, subject) < 0)
        return NULL;
    PyObject *capsule = request_capsule(tensor, written);
    if (!capsule)
        return raise_not_exported(tensor, subject);
    Py_SETREF(capsule, consume(capsule, subject));
    return capsule;
}

static PyArray_Descr *bfloat16_descr(Subject subject) {
    PyArray_Descr *descr = descr_of(BF16);
    if (!descr && PyErr_ExceptionMatches(PyExc_ImportError))
        raise_about(PyExc_ImportError, subject,
                    "has dtype bfloat16, which NumPy gets from ml_dtypes; pip install ml_dtypes");
    return descr;
}

static int type_code_of(DType dtype) {
    if (is_float(dtype))
        return dtype == BF16 ? DL_BFLOAT : DL_FLOAT;
    return dtype == BOOL ? DL_BOOL : is_signed(dtype) ? DL_INT : DL_UINT;
}

static PyArray_Descr *element_descr(const DLTensor *tensor, Subject subject) {
    for (DType dtype = 0; tensor->lanes == 1 && dtype < DTYPE_COUNT; dtype++)
        if (tensor->type_code == type_code_of(dtype) && tensor->bits == 8 * size_of(dtype))
            return dtype == BF16 ? bfloat16_descr(subject) : descr_of(dtype);
    raise_about(PyExc_TypeError, subject,
                "has %s dtype (DLPack type code %d, %d x %d bits), but only float16, bfloat16, "
                "float32, float64, integers and bool are supported",
                tensor->type_code == DL_COMPLEX ? "a complex" : "an unknown", tensor->type_code,
                tensor->lanes, tensor->bits);
    return NULL;
}

static int raise_no_memory(Subject subject) {
    return raise_about(PyExc_TypeError, subject, "has no memory; pass a plain, dense tensor");
}

/* Sets the shape, and the strides in bytes if it has any. Returns whether it is empty, or -1. */
static int read_layout(const DLTensor *tensor, Subject subject, npy_intp *shape,
                       npy_intp *strides) {
    if (tensor->rank < 0 || tensor->rank > MAX_RANK)
        return raise_about(PyExc_ValueError, subject, "has rank %d, but the limit is %d",
                           tensor->rank, MAX_RANK);
    bool is_empty = false;
    for (int axis = 0; axis < tensor->rank; axis++) {
        shape[axis] = tensor->shape[axis];
        is_empty |= !shape[axis];
        /* Unsigned, since an axis of one element may have any stride. */
        if (tensor->strides)
            strides[axis] = (npy_intp)((uint64_t)tensor->strides[axis] * (tensor->bits / 8));
    }
    return !tensor->data && !is_empty ? raise_no_memory(subject) : is_empty;
}

static PyObject *wrap(const DLTensor *tensor, Subject subject, bool writable) {
    static max_align_t nowhere; /* given no address, NumPy would allocate */
    npy_intp shape[MAX_RANK], strides[MAX_RANK];
    if (require_host(tensor->device_type, subject) < 0)
        return NULL;
    int is_empty = read_layout(tensor, subject, shape, strides);
    PyArray_Descr *descr = is_empty < 0 ? NULL : element_descr(tensor, subject);
    if (!descr)
        return NULL;
    return PyArray_NewFromDescr(&PyArray_Type, descr, tensor->rank, shape,
                                tensor->strides ? strides : NULL,
                                is_empty ? (char *)&nowhere : tensor->data + tensor->byte_offset,
                                writable ? NPY_ARRAY_WRITEABLE : 0, NULL);
}

/* A legacy capsule has no flags, and may be of an immutable array, as JAX's are. */
static PyObject *wrap_owned(PyObject *owner, Subject subject, bool is_known_mutable) {
    if (PyCapsule_GetName(owner) == LEGACY_OWNER) {
        const DLLegacy *legacy = PyCapsule_GetPointer(owner, LEGACY_OWNER);
        return wrap(&legacy->tensor, subject, is_known_mutable);
    }
    const DLVersioned *versioned = PyCapsule_GetPointer(owner, VERSIONED_OWNER);
    if (versioned->major == DL_MAJOR_VERSION)
        return wrap(&versioned->tensor, subject, !(versioned->flags & (DL_READ_ONLY | DL_COPIED)));
    raise_about(PyExc_BufferError, subject, "uses DLPack %u, but only version %d is supported",
                versioned->major, DL_MAJOR_VERSION);
    return NULL;
}

static PyObject *view(PyObject *tensor, Subject subject, bool written, bool is_known_mutable) {
    PyObject *owner = export_in_c(tensor);
    if (!owner && !(owner = export_in_python(tensor, subject, written)))
        return NULL;
    PyObject *array = wrap_owned(owner, subject, is_known_mutable);
    if (!array)
        Py_DECREF(owner);
    else if (PyArray_SetBaseObject((PyArrayObject *)array, owner) < 0)
        Py_CLEAR(array);
    return array;
}

/* Steals `object`, which may be NULL. */
static int truth_of(PyObject *object) {
    int truth = object ? PyObject_IsTrue(object) : -1;
    Py_XDECREF(object);
    return truth;
}

/* Steals `object`, which may be NULL. Returns -1 on failure. */
static Py_ssize_t size_from(PyObject *object) {
    Py_ssize_t size = object ? PyLong_AsSsize_t(object) : -1;
    Py_XDECREF(object);
    return size;
}

/* PyTorch exports its storage's address plus the tensor's offset, even if the storage has been
 * freed or shrunk, or only stands for another, as a fake or a wrapper tensor's does. */
static int check_storage(PyObject *tensor, PyArrayObject *array, Subject subject) {
    if (!PyArray_SIZE(array))
        return 0;
    Py_ssize_t offset = size_from(PyObject_CallMethodNoArgs(tensor, names.storage_offset));
    if (offset < 0)
        return -1;
    Py_ssize_t end = offset * PyArray_ITEMSIZE(array);
    if ((uintptr_t)PyArray_DATA(array) == (uintptr_t)end)
        return raise_no_memory(subject);
    end += PyArray_ITEMSIZE(array);
    for (int axis = 0; axis < PyArray_NDIM(array); axis++)
        end += (PyArray_DIM(array, axis) - 1) * PyArray_STRIDE(array, axis);
    PyObject *storage = PyObject_CallMethodNoArgs(tensor, names.storage);
    Py_ssize_t bytes = storage ? size_from(PyObject_CallMethodNoArgs(storage, names.nbytes)) : -1;
    Py_XDECREF(storage);
    if (bytes < 0 || bytes >= end)
        return bytes < 0 ? -1 : 0;
    return raise_about(PyExc_TypeError, subject,
                       "needs %zd bytes of its storage, which has been resized to %zd", end, bytes);
}

/* A step updates a leaf, as PyTorch's own optimizers do. */
static int check_autograd(PyObject *tensor, Subject subject, Role role) {
    int requires_grad = truth_of(PyObject_GetAttr(tensor, names.requires_grad));
    if (requires_grad <= 0)
        return requires_grad;
    int is_updated = role == ROLE_STATE ? truth_of(PyObject_GetAttr(tensor, names.is_leaf)) : 0;
    if (is_updated)
        return is_updated;
    return raise_about(
        PyExc_TypeError, subject,
        "requires grad, but autograd cannot follow this operation; pass its detach()");
}

/* PyTorch exports a tensor's memory whatever its flags say. Its third such flag, the conjugate bit,
 * matters only to complex tensors, which are refused. */
static PyObject *view_torch(PyObject *tensor, Subject subject, Role role) {
    int requires_grad = check_autograd(tensor, subject, role);
    int is_negated =
        requires_grad < 0 ? -1 : truth_of(PyObject_CallMethodNoArgs(tensor, names.is_neg));
    if (is_negated < 0)
        return NULL;
    if (is_negated && role != ROLE_INPUT) {
        raise_about(PyExc_TypeError, subject,
                    "has the negative bit set, so it cannot be written; pass its resolve_neg()");
        return NULL;
    }
    /* Only __dlpack__ refuses a tensor that requires grad. */
    PyObject *plain = requires_grad && !exchange_of(tensor)
                          ? PyObject_CallMethod(tensor, "detach", NULL)
                          : Py_NewRef(tensor);
    PyObject *array = plain ? view(plain, subject, role != ROLE_INPUT, true) : NULL;
    Py_XDECREF(plain);
    if (array && check_storage(tensor, (PyArrayObject *)array, subject) < 0)
        Py_CLEAR(array);
    if (array && is_negated) {
        PyObject *resolved = PyObject_CallMethod(tensor, "resolve_neg", NULL);
        Py_SETREF(array, resolved ? view(resolved, subject, false, false) : NULL);
        Py_XDECREF(resolved);
    }
    return array;
}

PyObject *dlpack_view(PyObject *tensor, Subject subject, Role role) {
    return is_torch_tensor(tensor) ? view_torch(tensor, subject, role)
                                   : view(tensor, subject, role != ROLE_INPUT, false);
}
