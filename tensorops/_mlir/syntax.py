"""MLIR's spelling of types, numbers, strings and attributes."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tensorops._core import Shape
from tensorops._tosa.program import Dims, ExportError

FLOAT_TYPES = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}
FREE_ATTRIBUTES = "tensorops.attrs"  # the dictionary of those that a builder's `attr` set
_LONGEST_LISTED = 64  # elements; longer constants are written as hexadecimal bytes


def element_type(dtype: np.dtype[Any], *, signless: bool = True, in_tosa: bool = False) -> str:
    """TOSA's integers are signless: an operation's attributes say how it reads them."""
    if dtype.name in FLOAT_TYPES:
        return FLOAT_TYPES[dtype.name]
    if in_tosa and dtype.name == "int64":
        return "i48"
    if dtype.kind in "iu":
        return f"{'ui' if dtype.kind == 'u' and not signless else 'i'}{8 * dtype.itemsize}"
    if dtype.kind == "b":
        return "i1"
    raise ExportError(f"the dtype {dtype} has no MLIR form")


def tensor_type(dims: Dims, element: str) -> str:
    extents = "".join("?x" if extent is None else f"{extent}x" for extent in dims)
    return f"tensor<{extents}{element}>"


def string(text: str | bytes) -> str:
    """Quote text, with each byte that is not plain ASCII as a hexadecimal escape."""
    data = text.encode() if isinstance(text, str) else text
    plain = range(ord(" "), ord("~") + 1)
    escaped = (
        chr(byte) if byte in plain and byte not in b'"\\' else f"\\{byte:02X}" for byte in data
    )
    return f'"{"".join(escaped)}"'


def _literal(number: np.generic) -> str:
    """Write a number so that MLIR reads back the same bits."""
    value = number.item()
    if not isinstance(value, float):
        return str(value).lower()
    if not math.isfinite(value):
        return f"0x{number.tobytes()[::-1].hex().upper()}"
    return repr(value) if "." in repr(value) else repr(value).replace("e", ".0e")


def scalar(number: np.generic) -> str:
    return f"{_literal(number)} : {element_type(number.dtype)}"


def _nested(array: NDArray[Any]) -> str:
    if not array.ndim:
        return _literal(array.flat[0])
    return f"[{', '.join(_nested(array[index, ...]) for index in range(len(array)))}]"


def dense(array: NDArray[Any], element: str) -> str:
    """`element` is the type that the elements are written as."""
    type_text = tensor_type(array.shape, element)
    if not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder())
    if array.dtype.kind == "u" and element.startswith("i"):
        array = array.view(f"i{array.itemsize}")
    if not array.size:
        elements = ""
    elif array.size > _LONGEST_LISTED and not any(array.strides):
        elements = _literal(array.flat[0])
    elif array.size <= _LONGEST_LISTED or array.dtype.kind == "b":
        elements = _nested(array)
    else:
        data = array.ravel().view(np.uint8).reshape(array.size, -1)
        elements = f'"0x{(data[:, :6] if element == "i48" else data).tobytes().hex().upper()}"'
    return f"dense<{elements}> : {type_text}"


def integers(values: Iterable[int], width: int = 64) -> str:
    listed = ", ".join(map(str, values))
    return f"array<i{width}: {listed}>" if listed else f"array<i{width}>"


def dictionary(entries: Mapping[str, str]) -> str:
    return f"{{{', '.join(f'{name} = {text}' for name, text in sorted(entries.items()))}}}"


def attribute(value: object) -> str:
    """Write anything that a builder's `attr` takes."""
    match value:
        case str() | bytes():
            return string(value)
        case bool():
            return str(value).lower()
        case int():
            return scalar(np.int64(value))
        case float():
            return scalar(np.float64(value))
        case np.dtype():
            return element_type(value, signless=False)
        case np.ndarray():
            return dense(value, element_type(value.dtype, signless=False))
        case Shape(dims=None):
            return "unit"
        case Shape(dims=tuple() as dims):
            return integers(-1 if extent is None else extent for extent in dims)
        case list() | tuple():
            return f"[{', '.join(map(attribute, value))}]"
    raise ExportError(f"an attribute of type {type(value).__name__} has no MLIR form")
