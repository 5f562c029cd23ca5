"""Where and by how much two arrays differ, or two models' layers.

Stored pickles name this module, so it may not move.
"""

from __future__ import annotations

from collections.abc import Mapping
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, overload

import numpy as np

from tensorops._core import constant

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_MAX_LISTED = 10  # of the layers that differ after the first


# Not dataclasses, which would add a third to the time that importing tensorops takes.
class Mismatch(SimpleNamespace):
    """One element that differs. `error` is infinite if only one side is NaN."""

    index: tuple[int, ...]
    actual: float
    expected: float
    error: float

    def __str__(self) -> str:
        return f"at {self.index}: {self.actual} for {self.expected}"


class Comparison(SimpleNamespace):
    """What `compare` found. It is true if no element differs.

    `count` of the `size` elements differ. `first`, in row-major order, and `worst`, by absolute
    error, each have `index`, `actual`, `expected` and `error`, or are None if nothing differs.

    >>> import tensorops as to
    >>> comparison = to.compare([1, 5, 9], [1, 4, 6])
    >>> bool(comparison), comparison.count, comparison.worst.index, comparison.worst.error
    (False, 2, (2,), 3)
    """

    __module__ = "tensorops"

    size: int
    count: int
    first: Mismatch | None
    worst: Mismatch | None

    def __bool__(self) -> bool:
        return not self.count

    def __str__(self) -> str:
        summary = f"{self.count} of {self.size} elements differ"
        return f"{summary}; first {self.first}; worst {self.worst}" if self.count else summary

    def __repr__(self) -> str:
        return f"<Comparison: {self}>"


class LayerComparison(SimpleNamespace):
    """What `compare` found in two mappings. It is true if no layer that both have differs.

    `layers` has a Comparison for each of those, in the order of `expected`. `missing` names the
    layers that only `expected` has, and `extra` those that only `actual` has.
    """

    layers: dict[str, Comparison]
    missing: list[str]
    extra: list[str]

    @property
    def differing(self) -> list[str]:
        return [name for name, comparison in self.layers.items() if not comparison]

    @property
    def first(self) -> str | None:
        """The name of the first layer that differs."""
        return next(iter(self.differing), None)

    def __bool__(self) -> bool:
        return not self.differing

    def __str__(self) -> str:
        lines = []
        if differing := self.differing:
            first, *rest = differing
            lines.append(f"{first} is the first layer that differs: {self.layers[first]}")
            lines += [f"  then {name}: {self.layers[name]}" for name in rest[:_MAX_LISTED]]
            if len(rest) > _MAX_LISTED:
                lines.append(f"  and {len(rest) - _MAX_LISTED} more")
        return "\n".join([*lines, self._summary()])

    def __repr__(self) -> str:
        first = "" if self else f"; first {self.first}"
        return f"<LayerComparison: {self._summary()}{first}>"

    def _summary(self) -> str:
        parts = [f"{len(self.differing)} of {len(self.layers)} layers differ"]
        for kind, names in ("missing", self.missing), ("extra", self.extra):
            if names:
                parts.append(f"{len(names)} {kind} and not compared, such as {names[0]}")
        return "; ".join(parts)


@overload
def compare(
    actual: Mapping[str, ArrayLike],
    expected: Mapping[str, ArrayLike],
    *,
    atol: float = 0,
    rtol: float = 0,
) -> LayerComparison: ...
@overload
def compare(
    actual: ArrayLike, expected: ArrayLike, *, atol: float = 0, rtol: float = 0
) -> Comparison: ...
def compare(
    actual: Any, expected: Any, *, atol: float = 0, rtol: float = 0
) -> Comparison | LayerComparison:
    """Count the elements that differ, and find the first and the worst.

    Elements are compared by value, and exactly unless `atol + rtol * abs(expected)` allows more.
    NaN matches NaN, and 0.0 matches -0.0. The shapes must be equal. A uint16 array that is
    compared with a bfloat16 one is read as bfloat16's bits, which is how `save_case` stores them.

    Two mappings from names to arrays, such as `Graph.layers` gives, are compared by name, in the
    order of `expected`. A name that only one has is reported, but is not a difference.

    >>> import tensorops as to
    >>> print(to.compare([[1, 5], [9, 2]], [[1, 4], [6, 2]]))
    2 of 4 elements differ; first at (0, 1): 5 for 4; worst at (1, 0): 9 for 6
    >>> assert to.compare([0.1 + 0.2], [0.3], rtol=1e-15)
    >>> to.compare({"sums": [7], "levels": [3]}, {"sums": [7], "levels": [4]}).first
    'levels'
    """
    if not (atol >= 0 and rtol >= 0):
        raise ValueError(f"compare: atol is {atol} and rtol is {rtol}, but both must be at least 0")
    if isinstance(actual, Mapping) != isinstance(expected, Mapping):
        raise TypeError(
            "compare: actual and expected must be two arrays or two mappings, "
            f"not {type(actual).__name__} and {type(expected).__name__}"
        )
    if isinstance(expected, Mapping):
        return _compare_layers(actual, expected, atol, rtol)
    return _compare_arrays(actual, expected, atol, rtol)


def _compare_layers(
    actual: Mapping[str, ArrayLike], expected: Mapping[str, ArrayLike], atol: float, rtol: float
) -> LayerComparison:
    """Each array is looked up once, since a mapping may read it from a file."""
    given, wanted = dict.fromkeys(actual), dict.fromkeys(expected)
    layers = {
        name: _compare_arrays(actual[name], expected[name], atol, rtol, f"[{name!r}]")
        for name in wanted
        if name in given
    }
    if not layers and (given or wanted):
        raise ValueError(
            f"compare: no name is in both mappings; actual starts with {list(given)[:3]}, "
            f"and expected with {list(wanted)[:3]}"
        )
    return LayerComparison(
        layers=layers,
        missing=[name for name in wanted if name not in given],
        extra=[name for name in given if name not in wanted],
    )


def _compare_arrays(
    actual: ArrayLike, expected: ArrayLike, atol: float, rtol: float, key: str = ""
) -> Comparison:
    got, wanted = _as_numbers(actual, f"actual{key}"), _as_numbers(expected, f"expected{key}")
    shape = wanted.shape
    if got.shape != shape:
        raise ValueError(f"compare: actual{key} has shape {got.shape}, but expected has {shape}")
    got, wanted = _decoded(got, wanted.dtype).ravel(), _decoded(wanted, got.dtype).ravel()

    with np.errstate(all="ignore"):
        unequal = np.flatnonzero(got != wanted)
        unequal = unequal[~(np.isnan(got[unequal]) & np.isnan(wanted[unequal]))]
        exact = _exact_type(got.dtype, wanted.dtype)
        magnitudes = abs(wanted[unequal].astype(exact))
        errors = abs(got[unequal].astype(exact) - wanted[unequal].astype(exact))
        if exact.kind == "f":
            errors[np.isnan(errors)] = np.inf
        differs = (errors > atol + rtol * magnitudes) | (errors == np.inf)
    places, errors = unequal[differs], errors[differs]
    if not places.size:
        return Comparison(size=wanted.size, count=0, first=None, worst=None)

    def mismatch(which: int) -> Mismatch:
        place = places[which]
        index = tuple(map(int, np.unravel_index(place, shape)))
        return Mismatch(
            index=index,
            actual=got.item(place),
            expected=wanted.item(place),
            error=errors.item(which),
        )

    worst = mismatch(int(errors.argmax()))
    return Comparison(size=wanted.size, count=places.size, first=mismatch(0), worst=worst)


def _as_numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    try:
        array: NDArray[Any] = constant(values).operation.attrs["value"]
    except TypeError as error:
        raise TypeError(
            f"compare: {name} must be a plain array of integers or floats, "
            f"but this {type(values).__name__} is not"
        ) from error
    return array


def _decoded(array: NDArray[Any], other: np.dtype[Any]) -> NDArray[Any]:
    """Give bfloat16, and uint16 that stands for it, as float32."""
    if (array.dtype.name, other.name) == ("uint16", "bfloat16"):
        array = array.astype(np.uint16).view(other)
    return array.astype(np.float32) if array.dtype.name == "bfloat16" else array


def _exact_type(*dtypes: np.dtype[Any]) -> np.dtype[Any]:
    """A type in which the difference of two integers neither wraps nor rounds."""
    if any(dtype.kind not in "biu" for dtype in dtypes):
        return np.dtype(np.float64)
    return np.dtype(object if any(dtype.itemsize == 8 for dtype in dtypes) else np.int64)
