"""MLIR's numbers and constants as NumPy's. A ValueError from here lacks only its place."""

import binascii
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tensorops._mlir.scanner import COMMENT
from tensorops._mlir.syntax import FLOAT_TYPES
from tensorops._mlir.terms import NUMBER, Elements, Type
from tensorops._tosa.dtypes import dtype_named
from tensorops._tosa.limits import MAX_SPLAT_BYTES

_DTYPE_CODES = {"f64": "f8", "index": "i8"} | {
    f"{prefix}{bits}": f"{kind}{bits // 8}"
    for prefix, kind in [("i", "i"), ("si", "i"), ("ui", "u")]
    for bits in (8, 16, 32, 64)
}
_TOSA_NAMES = {"i1": "bool", "i48": "int48"} | {mlir: name for name, mlir in FLOAT_TYPES.items()}
_ITEM = re.compile(r"[^\s,\[\]]+")
_TRUTHS = {"false": "0", "true": "1"}
_ALIGNMENT_BYTES = 4  # with which a resource begins


def dtype_of(element: str) -> np.dtype[Any]:
    if element in _DTYPE_CODES:
        return np.dtype(_DTYPE_CODES[element])
    return dtype_named(_TOSA_NAMES.get(element, f"`{element[:80]}`"))


def _width(element: str) -> int:
    return {"i1": 1, "i48": 48}.get(element) or 8 * dtype_of(element).itemsize


def _integers(texts: Sequence[str], element: str) -> list[int]:
    """Their bits. A signless integer may be written as signed or as unsigned."""
    width = _width(element)
    low = 0 if element.startswith("u") else -(2 ** (width - 1))
    numbers = [int(text, 16 if "x" in text else 10) for text in texts]
    for extreme in min(numbers, default=0), max(numbers, default=0):
        if not low <= extreme < 2**width:
            raise ValueError(f"{extreme} does not fit in {element}")
    return [number % 2**width for number in numbers]


def _from_bits(bits: NDArray[Any], element: str) -> NDArray[Any]:
    dtype = dtype_of(element)
    if element == "i48":
        bits = (bits.astype(np.uint64) << np.uint64(16)).view(dtype) >> 16  # extends the sign
    return bits.astype(f"u{dtype.itemsize}").view(dtype)


def numbers(texts: Sequence[str], element: str) -> NDArray[Any]:
    """A float in hexadecimal is its bits."""
    is_float = element in FLOAT_TYPES.values()
    if element == "i1":
        texts = [_TRUTHS.get(text, text) for text in texts]
    for text in texts:
        if not NUMBER.fullmatch(text) or (not is_float and "." in text):
            raise ValueError(f"{text[:24]!r} is not a number of type {element}")
    exact = np.array(["x" in text or not is_float for text in texts], bool)
    items = np.array(texts, object)
    result = np.empty(len(texts), dtype_of(element))
    bits = _integers(items[exact].tolist(), element)
    result[exact] = _from_bits(np.array(bits, np.uint64), element)
    with np.errstate(all="ignore"):
        result[~exact] = items[~exact].astype(np.float64)
    return result


def _from_bytes(data: NDArray[np.uint8], element: str, count: int) -> NDArray[Any]:
    """All the elements, or the one of a splat."""
    size = -(-_width(element) // 8)
    if element == "i1" and len(data) == -(-count // 8) < count:  # as MLIR 22 packs them
        return np.unpackbits(data, count=count, bitorder="little").view(bool)
    if len(data) not in (size, count * size):
        raise ValueError(f"it has {len(data):,} bytes of data, but its type needs {count * size:,}")
    if element == "i48":
        data = np.pad(data.reshape(-1, size), ((0, 0), (0, 8 - size))).ravel()
        return _from_bits(data.view(np.uint64), element)
    return data != 0 if element == "i1" else data.view(dtype_of(element))


def _bytes(digits: str) -> NDArray[np.uint8]:
    try:
        return np.frombuffer(binascii.unhexlify(digits), np.uint8)
    except ValueError:
        raise ValueError("its data is not pairs of hexadecimal digits") from None


def _from_list(text: str, element: str, shape: Sequence[int]) -> NDArray[Any]:
    """All the elements, or the one of a splat."""
    text = re.sub(COMMENT, "", text)
    items, count = _ITEM.findall(text), math.prod(shape)
    outline = "".join(_ITEM.sub("0", text).split())
    if outline != "0" and not (len(items) == count and (not count or outline == _outline(shape))):
        raise ValueError(f"its {len(items):,} elements are not a list of shape {tuple(shape)}")
    return numbers(items, element)


def _outline(shape: Sequence[int]) -> str:
    return f"[{','.join([_outline(shape[1:])] * shape[0])}]" if shape else "0"


def _shape(stated: Type) -> list[int]:
    if stated.dims is None or None in stated.dims:
        raise ValueError(f"a constant has the type {stated}, not that of a tensor of known shape")
    return [extent or 0 for extent in stated.dims]


def _splat(item: NDArray[Any], stated: Type) -> NDArray[Any]:
    shape = _shape(stated)
    if (size := math.prod(shape) * item.itemsize) > MAX_SPLAT_BYTES:
        raise ValueError(f"a splat expands to {size:,} bytes, but the limit is {MAX_SPLAT_BYTES:,}")
    return np.broadcast_to(item.reshape(()), shape)


def array_of(elements: Elements, resources: Mapping[str, str]) -> NDArray[Any]:
    shape, element, text = _shape(elements.type), elements.type.name, elements.text
    count = math.prod(shape)
    if elements.form == "listed":
        flat = _from_list(text, element, shape)
    elif elements.form == "hexadecimal":
        flat = _from_bytes(_bytes(text), element, count)
    elif text in resources:
        flat = _from_bytes(_bytes(resources[text])[_ALIGNMENT_BYTES:], element, count)
    else:
        raise ValueError(
            f"the file lacks the data of the resource {text!r}; print it without eliding constants"
        )
    return flat.reshape(shape) if flat.size == count else _splat(flat, elements.type)
