"""Input arrays, described so that each library can rebuild them in its own tensor type."""

import contextlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.case import View

with contextlib.suppress(ImportError):
    import ml_dtypes  # noqa: F401  (teaches np.dtype the name "bfloat16")

Array = NDArray[Any]

# Drawing hundreds of MB takes longer than timing them, so large arrays repeat. The period is far
# beyond any branch predictor, and prime, so that rows differ.
_PERIOD = 250_007


@dataclass(frozen=True)
class Operand:
    """The array `stored[index]`, with its last two axes swapped if `transposed`."""

    stored: Array
    index: tuple[slice, ...] = ()
    transposed: bool = False
    updated: bool = False  # written in place, as well as read

    def select(self, tensor: Any) -> Any:
        """Apply the slice to any library's copy of `stored`."""
        return tensor[self.index] if self.index else tensor

    def view(self, tensor: Any) -> Any:
        """Apply the slice and the transposition to a NumPy or PyTorch copy of `stored`."""
        tensor = self.select(tensor)
        return tensor.swapaxes(-1, -2) if self.transposed else tensor

    @property
    def array(self) -> Array:
        return np.asarray(self.view(self.stored))

    def fresh(self) -> Array:
        """The same view of new memory, allocated as a user's array would be."""
        return np.asarray(self.view(self.stored.copy()))

    def stored_axis(self, axis: int) -> int:
        """Where an axis of `array` is in `stored`."""
        axes = list(range(self.stored.ndim))
        if self.transposed:
            axes[-2:] = axes[-1], axes[-2]
        return axes[axis]

    def permuted(self, axes: Sequence[int]) -> "Operand":
        """`array.transpose(axes)`, stored in that order. A slice remains a slice."""
        order = [self.stored_axis(axis) for axis in axes]
        index = tuple(self.index[axis] for axis in order) if self.index else ()
        stored = np.ascontiguousarray(self.stored.transpose(order))
        return replace(self, stored=stored, index=index, transposed=False)


def is_integer(dtype: str) -> bool:
    return np.dtype(dtype).kind in "iu"


def wide(dtype: str) -> str:
    """The float type that a reference computes in."""
    return "float64" if dtype == "float64" else "float32"


def widened(array: Array) -> Array:
    return array if array.dtype.char in "fd" else array.astype(np.float32)


def noise(rng: np.random.Generator, dtype: str) -> Array:
    """Standard normal floats, or integers over all of the dtype's range up to 16 bits."""
    if not is_integer(dtype):
        return rng.standard_normal(_PERIOD).astype(dtype)
    info = np.iinfo(dtype)
    return rng.integers(max(info.min, -(2**15)), min(info.max + 1, 2**15), _PERIOD).astype(dtype)


def typed(scalars: Mapping[str, float], dtype: str) -> dict[str, Any]:
    """Python numbers as 0-d arrays, which spares a peer converting them in every call."""
    return {name: np.array(value, dtype) for name, value in scalars.items()}


def fill(values: Array, shape: tuple[int, ...], view: View = "dense") -> Operand:
    """An operand of the given shape and view that repeats `values`."""
    *outer, last = shape
    whole = (slice(None),) * len(outer)
    index: tuple[slice, ...] = ()
    if view == "transposed":
        shape = (*outer[:-1], last, outer[-1])
    elif view == "sliced":
        shape, index = (*outer, last + 3), (*whole, slice(1, last + 1))
    elif view == "strided":
        shape, index = (*outer, 2 * last), (*whole, slice(0, 2 * last, 2))
    stored = np.resize(values[: math.prod(shape)], shape)
    return Operand(stored, index, transposed=view == "transposed")
