/* Dtypes, between NumPy and C. */
#pragma once

#include "python/support/errors.h"

bool is_bfloat16(PyArray_Descr *descr);

_Static_assert(sizeof(long) == 8, "NPY_LONG is taken to be int64");

/* False if kernels have no such type. Never raises. */
static inline bool dtype_of_descr(PyArray_Descr *descr, DType *dtype) {
    /* One more than the dtype, so that 0 stands for none. */
    static const uint8_t known[NPY_HALF + 1] = {
        [NPY_HALF] = F16 + 1,      [NPY_FLOAT] = F32 + 1,    [NPY_DOUBLE] = F64 + 1,
        [NPY_BYTE] = I8 + 1,       [NPY_SHORT] = I16 + 1,    [NPY_INT] = I32 + 1,
        [NPY_LONG] = I64 + 1,      [NPY_LONGLONG] = I64 + 1, [NPY_UBYTE] = U8 + 1,
        [NPY_USHORT] = U16 + 1,    [NPY_UINT] = U32 + 1,     [NPY_ULONG] = U64 + 1,
        [NPY_ULONGLONG] = U64 + 1, [NPY_BOOL] = BOOL + 1,
    };
    int number = (unsigned)descr->type_num <= NPY_HALF ? known[descr->type_num] : 0;
    *dtype = number ? (DType)(number - 1) : BF16;
    return number || is_bfloat16(descr);
}

/* The same, but raises TypeError. */
int require_known_dtype(PyArray_Descr *descr, Subject subject, DType *dtype);

PyArray_Descr *descr_of(DType dtype);

/* Anything np.dtype takes, except None; in the machine's byte order. */
PyArray_Descr *parse_descr(PyObject *object, Subject subject);
int parse_dtype(PyObject *object, Subject subject, DType *dtype);
