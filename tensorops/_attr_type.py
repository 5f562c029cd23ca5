"""The types that an attribute can have."""

from enum import IntEnum


class AttrType(IntEnum):
    """TensorFlow's TF_AttrType. No attribute here is a PLACEHOLDER or a FUNC."""

    __module__ = "tensorops"

    STRING = 0
    INT = 1
    FLOAT = 2
    BOOL = 3
    TYPE = 4
    SHAPE = 5
    TENSOR = 6
    PLACEHOLDER = 7
    FUNC = 8
