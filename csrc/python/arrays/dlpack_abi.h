/* The part of DLPack's ABI, major version 1, that a consumer on the CPU needs. */
#pragma once

#include <stdint.h>

enum { DL_MAJOR_VERSION = 1 };

/* The devices whose memory is ordinary or pinned host memory. */
enum { DL_CPU = 1, DL_CUDA_HOST = 3, DL_ROCM_HOST = 11 };

enum { DL_INT = 0, DL_UINT = 1, DL_FLOAT = 2, DL_BFLOAT = 4, DL_COMPLEX = 5, DL_BOOL = 6 };

enum { DL_READ_ONLY = 1 << 0, DL_COPIED = 1 << 1 };

typedef struct {
    char *data;
    int32_t device_type, device_id;
    int32_t rank;
    uint8_t type_code, bits;
    uint16_t lanes;
    int64_t *shape;
    int64_t *strides; /* in elements; NULL for C order */
    uint64_t byte_offset;
} DLTensor;

/* In a capsule named "dltensor". */
typedef struct DLLegacy {
    DLTensor tensor;
    void *context;
    void (*deleter)(struct DLLegacy *); /* or NULL */
} DLLegacy;

/* In a capsule named "dltensor_versioned". Under another major version, `tensor` may differ. */
typedef struct DLVersioned {
    uint32_t major, minor;
    void *context;
    void (*deleter)(struct DLVersioned *); /* or NULL */
    uint64_t flags;
    DLTensor tensor;
} DLVersioned;

/* The start of the table in a type's __dlpack_c_exchange_api__. */
typedef struct {
    uint32_t major, minor;
    void *older_table, *allocate;
    int (*export_tensor)(void *object, DLVersioned **exported); /* 0, or -1 with an exception */
} DLExchange;
