#include "python/results.h"

#include "python/types.h"
#include "runtime/memory.h"

static void *handle_malloc(void *Py_UNUSED(context), size_t bytes) {
    return buffer_acquire(bytes);
}

static void *handle_calloc(void *Py_UNUSED(context), size_t count, size_t size) {
    size_t bytes;
    void *buffer = __builtin_mul_overflow(count, size, &bytes) ? NULL : buffer_acquire(bytes);
    return buffer ? memset(buffer, 0, bytes) : NULL;
}

static void *handle_realloc(void *Py_UNUSED(context), void *old, size_t bytes) {
    void *buffer = buffer_acquire(bytes);
    if (buffer && old) {
        memcpy(buffer, old, Py_MIN(bytes, buffer_capacity(old)));
        buffer_release(old);
    }
    return buffer;
}

static void handle_free(void *Py_UNUSED(context), void *buffer, size_t Py_UNUSED(bytes)) {
    buffer_release(buffer);
}

PyObject *memory_handler_new(void) {
    static PyDataMem_Handler handler = {
        "tensorops", 1, {NULL, handle_malloc, handle_calloc, handle_realloc, handle_free}};
    return PyCapsule_New(&handler, "mem_handler", NULL);
}

static PyObject *allocate(Tensor *tensor, PyArray_Descr *descr) {
    descr = descr ? (PyArray_Descr *)Py_NewRef(descr) : descr_of(tensor->dtype);
    PyObject *array =
        descr ? PyArray_NewFromDescr(&PyArray_Type, descr, tensor->rank, tensor->shape,
                                     tensor->rank > 1 ? tensor->strides : NULL, NULL, 0, NULL)
              : NULL;
    tensor->data = array ? PyArray_BYTES((PyArrayObject *)array) : NULL;
    return array;
}

PyObject *result_new(const State *state, Tensor *tensor, PyArray_Descr *descr) {
    if (tensor_bytes(tensor) < CACHED_FROM_BYTES)
        return allocate(tensor, descr);
    PyObject *previous = PyDataMem_SetHandler(state->memory_handler);
    if (!previous)
        return NULL;
    PyObject *array = allocate(tensor, descr), *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    PyObject *ours = PyDataMem_SetHandler(previous);
    Py_DECREF(previous);
    if (type)
        PyErr_Restore(type, error, traceback);
    if (!ours)
        Py_CLEAR(array);
    Py_XDECREF(ours);
    return array;
}
