"""TOSA's element types as NumPy's."""

from typing import Any

import numpy as np

_PLAIN = ("bool", "int8", "int16", "int32", "float16", "float32")


def dtype_named(name: str) -> np.dtype[Any]:
    """`name` is NumPy's, or "int48"."""
    if name == "bfloat16":
        try:
            from ml_dtypes import bfloat16
        except ImportError:
            raise ValueError("it has the type bfloat16, which needs ml_dtypes installed") from None
        dtype: np.dtype[Any] = np.dtype(bfloat16)
        return dtype
    if name != "int48" and name not in _PLAIN:
        raise ValueError(f"it has the type {name}, which is out of scope")
    return np.dtype(np.int64 if name == "int48" else name)


def signed(dtype: np.dtype[Any]) -> np.dtype[Any]:
    """TOSA's integers have no sign of their own, and files hold them all as signed."""
    return np.dtype(f"i{dtype.itemsize}") if dtype.kind == "u" else dtype


def unsigned(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype(f"u{dtype.itemsize}") if dtype.kind == "i" else dtype
