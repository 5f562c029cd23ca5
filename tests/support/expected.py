"""What a reference returns, and the arithmetic of its tolerance.

No reference imports tensorops. Floats are computed in a wider type than the data's.
"""

from typing import NamedTuple

import numpy as np
from ml_dtypes import finfo


class Expected(NamedTuple):
    """A result's dtype, its true value, and the absolute error allowed (None: the same bits)."""

    dtype: np.dtype
    value: np.ndarray
    tolerance: np.ndarray | None = None


def is_integer(dtype):
    return np.dtype(dtype).kind in "iu"


def widen(x):
    """Return x in a type whose rounding errors are negligible beside those of its own."""
    if is_integer(x.dtype):
        return x.astype(np.int64)
    return x.astype(np.longdouble if x.dtype.itemsize == 8 else np.float64)


def compute_type(dtype):
    return np.dtype(np.float64 if dtype.itemsize == 8 else np.float32)


def ulp(value, dtype):
    """Return the spacing of dtype's numbers around value."""
    info = finfo(dtype)
    _, exponent = np.frexp(np.maximum(abs(value), float(info.tiny)))
    return np.ldexp(float(info.eps), exponent - 1)


def rounded_once(dtype, value, epsilons):
    """Allow so many of the compute type's epsilons, an underflow, and one rounding to 16 bits."""
    info = finfo(compute_type(dtype))
    tolerance = float(info.eps) * epsilons + float(info.tiny)
    if dtype.itemsize == 2:
        tolerance = tolerance + ulp(abs(value) + tolerance, dtype) / 2
    stored = value.astype(dtype)
    return Expected(dtype, np.where(np.isinf(stored), widen(stored), value), np.asarray(tolerance))
