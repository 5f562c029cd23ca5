"""A DLPack producer whose every field a test can choose, such as the device."""

import ctypes
from ctypes import POINTER, c_char_p, c_int32, c_int64, c_uint8, c_uint16, c_uint32, c_uint64
from ctypes import c_void_p as pointer

CPU, CUDA, CUDA_HOST = 1, 2, 3
FLOAT, BFLOAT = 2, 4
READ_ONLY, COPIED = 1, 2

Deleter = ctypes.PYFUNCTYPE(None, pointer)
new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, pointer, c_char_p, pointer)(
    ("PyCapsule_New", ctypes.pythonapi)
)


class Tensor(ctypes.Structure):
    _fields_ = (
        ("data", pointer),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("rank", c_int32),
        ("type_code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class Legacy(ctypes.Structure):
    _fields_ = (("tensor", Tensor), ("context", pointer), ("deleter", Deleter))


class Versioned(ctypes.Structure):
    _fields_ = (
        ("major", c_uint32),
        ("minor", c_uint32),
        ("context", pointer),
        ("deleter", Deleter),
        ("flags", c_uint64),
        ("tensor", Tensor),
    )


class Producer:
    """Exports a C-ordered float array, with `changes` to its description, and counts releases.

    It owns what it exports, so a test keeps it for as long as any view of it.
    """

    def __init__(self, array, major=1, flags=0, **changes):
        self.array, self.exports, self.releases = array, 0, 0
        fields = {
            "data": array.ctypes.data,
            "device_type": CPU,
            "rank": array.ndim,
            "type_code": FLOAT,
            "bits": 8 * array.itemsize,
            "lanes": 1,
            "shape": (c_int64 * array.ndim)(*array.shape),
        }
        tensor, deleter = Tensor(**fields | changes), Deleter(self.release)
        self.versioned = Versioned(major=major, deleter=deleter, flags=flags, tensor=tensor)
        self.legacy = Legacy(tensor=tensor, deleter=deleter)

    def release(self, _):
        self.releases += 1

    def __dlpack__(self, *, stream=None, max_version=None, dl_device=None, copy=None):
        self.exports += 1
        return new_capsule(ctypes.addressof(self.versioned), b"dltensor_versioned", None)


class LegacyProducer(Producer):
    def __dlpack__(self, stream=None):
        self.exports += 1
        return new_capsule(ctypes.addressof(self.legacy), b"dltensor", None)
