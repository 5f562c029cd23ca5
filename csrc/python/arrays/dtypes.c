#include "python/arrays/dtypes.h"

#include <stdatomic.h>

#include "python/support/helpers.h"

/* Importing it takes longer than a small call. NumPy never frees a registered descriptor. */
static _Atomic(PyArray_Descr *) bfloat16;

/* By name, so that ml_dtypes is never imported for it. Up to 0.5.0, the name lacks the module. */
bool is_bfloat16(PyArray_Descr *descr) {
    return descr == bfloat16 || (PyTypeNum_ISUSERDEF(descr->type_num) &&
                                 (strcmp(descr->typeobj->tp_name, "ml_dtypes.bfloat16") == 0 ||
                                  strcmp(descr->typeobj->tp_name, "bfloat16") == 0));
}

int require_known_dtype(PyArray_Descr *descr, Subject subject, DType *dtype) {
    if (dtype_of_descr(descr, dtype))
        return 0;
    return raise_about(
        PyExc_TypeError, subject,
        "has dtype %S, but only floats of up to 64 bits, integers and bool are supported", descr);
}

PyArray_Descr *descr_of(DType dtype) {
    static const int numbers[DTYPE_COUNT] = {
        [F16] = NPY_HALF,   [F32] = NPY_FLOAT,  [F64] = NPY_DOUBLE, [I8] = NPY_INT8,
        [I16] = NPY_INT16,  [I32] = NPY_INT32,  [I64] = NPY_INT64,  [U8] = NPY_UINT8,
        [U16] = NPY_UINT16, [U32] = NPY_UINT32, [U64] = NPY_UINT64, [BOOL] = NPY_BOOL,
    };
    if (dtype != BF16)
        return PyArray_DescrFromType(numbers[dtype]);
    if (!bfloat16) {
        PyObject *scalar_type = import_attribute("ml_dtypes", "bfloat16");
        PyArray_Descr *descr = scalar_type ? PyArray_DescrFromTypeObject(scalar_type) : NULL;
        Py_XDECREF(scalar_type);
        if (!descr)
            return NULL;
        bfloat16 = descr;
    }
    return (PyArray_Descr *)Py_NewRef(bfloat16);
}

PyArray_Descr *parse_descr(PyObject *object, Subject subject) {
    PyArray_Descr *descr = NULL;
    if (object == Py_None || !PyArray_DescrConverter(object, &descr)) {
        if (object == Py_None || PyErr_ExceptionMatches(PyExc_TypeError) ||
            PyErr_ExceptionMatches(PyExc_ValueError) || PyErr_ExceptionMatches(PyExc_SyntaxError))
            raise_about(PyExc_TypeError, subject, "must be a dtype, not %.100R", object);
        return NULL;
    }
    if (!PyArray_ISNBO(descr->byteorder))
        Py_SETREF(descr, PyArray_DescrNewByteorder(descr, NPY_NATIVE));
    return descr;
}

int parse_dtype(PyObject *object, Subject subject, DType *dtype) {
    PyArray_Descr *descr = parse_descr(object, subject);
    int status = descr ? require_known_dtype(descr, subject, dtype) : -1;
    Py_XDECREF(descr);
    return status;
}
