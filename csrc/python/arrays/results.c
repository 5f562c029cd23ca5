#include "python/arrays/results.h"

#include "python/arrays/dtypes.h"
#include "runtime/memory.h"

/* From this size on, memory comes from the buffer cache. */
enum { CACHED_FROM_BYTES = 32 << 10 };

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

/* Makes `array` the owner of its buffer. Switching NumPy's current handler there and back would
 * do the same, but takes as long as a small operation. */
static void adopt_buffer(const State *state, PyArrayObject *array) {
    enum { NUMPY_TRACE_DOMAIN = 389047 }; /* np.lib.tracemalloc_domain */
    ((PyArrayObject_fields *)array)->mem_handler = Py_NewRef(state->memory_handler);
    PyArray_ENABLEFLAGS(array, NPY_ARRAY_OWNDATA);
    PyTraceMalloc_Track(NUMPY_TRACE_DOMAIN, (uintptr_t)PyArray_DATA(array),
                        buffer_capacity(PyArray_DATA(array)));
}

static PyArrayObject *array_new(const Layout *layout, const ptrdiff_t *strides, void *data,
                                int flags) {
    PyArray_Descr *descr = descr_of((DType)layout->dtype);
    return descr ? (PyArrayObject *)PyArray_NewFromDescr(&PyArray_Type, descr, layout->rank,
                                                         layout->axes, strides, data, flags, NULL)
                 : NULL;
}

static __attribute__((noinline)) PyArrayObject *raise_no_memory(const Layout *layout) {
    Tensor tensor;
    tensor_from_layout(&tensor, layout, NULL);
    PyErr_Format(PyExc_MemoryError, "no memory for a result of shape %s and dtype %s",
                 shape_text(&tensor).text, DTYPE_NAMES[tensor.dtype]);
    return NULL;
}

PyArrayObject *result_new(const State *state, const Layout *layout) {
    ptrdiff_t bytes = layout_bytes(layout);
    void *buffer = NULL;
    if (bytes >= CACHED_FROM_BYTES && !(buffer = buffer_acquire(bytes)))
        return raise_no_memory(layout);
    PyArrayObject *array = array_new(layout, layout->rank > 1 ? layout_strides(layout) : NULL,
                                     buffer, buffer ? NPY_ARRAY_WRITEABLE : 0);
    if (!array)
        buffer_release(buffer);
    else if (buffer)
        adopt_buffer(state, array);
    return array;
}

PyArrayObject *view_new(PyArrayObject *base, const Layout *layout, ptrdiff_t offset) {
    PyArrayObject *view = array_new(layout, layout_strides(layout), PyArray_BYTES(base) + offset,
                                    PyArray_FLAGS(base) & NPY_ARRAY_WRITEABLE);
    if (view && PyArray_SetBaseObject(view, Py_NewRef(base)) < 0)
        Py_CLEAR(view);
    return view;
}
