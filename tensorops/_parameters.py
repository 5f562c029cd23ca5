"""An optimizer's parameters: their names, their checks, and the gradients that go with them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from tensorops import _core

if TYPE_CHECKING:
    from numpy.typing import NDArray

Arrays: TypeAlias = Iterable[Any] | Mapping[Any, Any]

MOST_NAMES_IN_A_MESSAGE = 5


class Parameters:
    """A list or dict of writable float arrays that share no memory.

    `given` is a copy of the caller's container. `subscripts` names each parameter in messages and
    in saved state, as in `[0]` or `['bias']`. No view is kept, since a tensor's memory can move.
    """

    def __init__(self, params: Arrays, owner: str) -> None:
        self._owner = owner
        self.given = dict(params) if isinstance(params, Mapping) else self._listed(params, "params")
        by_key = self.given if isinstance(self.given, dict) else dict(enumerate(self.given))
        if not by_key:
            raise ValueError(f"{owner}: params is empty")
        self.values = list(by_key.values())
        self.subscripts = [f"[{_stable_text(key) or f'#{at}'}]" for at, key in enumerate(by_key)]
        views = list(map(self._checked_view, self.values, self.subscripts))
        self.element_count = sum(view.size for view in views)
        for first, second in _sharing_memory(views):
            raise ValueError(
                f"{owner}: params{self.subscripts[first]} and params{self.subscripts[second]} "
                "share memory; list tied weights once, and add up their gradients"
            )

    def in_order(self, grads: Arrays) -> list[Any]:
        """Return the gradients, one for each parameter and in their order."""
        if isinstance(grads, Mapping) != isinstance(self.given, dict):
            raise TypeError(
                f"{self._owner}: grads must be a {type(self.given).__name__}, as params is, "
                f"not {type(grads).__name__}"
            )
        if isinstance(grads, Mapping) and isinstance(self.given, dict):
            if grads.keys() != self.given.keys():
                raise ValueError(f"{self._owner}: grads {key_mismatch(grads, self.given)}")
            return [grads[key] for key in self.given]
        listed = self._listed(grads, "grads")
        if len(listed) != len(self.given):
            raise ValueError(
                f"{self._owner}: grads has length {len(listed)}, "
                f"but params has length {len(self.given)}"
            )
        return listed

    def blame(self, error: Exception, fault: str) -> Exception:
        """Return an operation's error, reworded to say which parameter it is about."""
        kind = TypeError if isinstance(error, TypeError) else ValueError
        return kind(f"{self._owner}: {fault} ({error})")

    def _checked_view(self, param: Any, subscript: str) -> NDArray[Any]:
        try:
            # Building a step checks for writable memory of floats, and computes nothing.
            _core.ResourceApplyGradientDescent().var(param).alpha(0).delta(param).build()
        except (TypeError, ValueError, BufferError) as error:
            raise self.blame(error, f"params{subscript} cannot be updated") from None
        return _core.writable_array(param)

    def _listed(self, arrays: Iterable[Any], name: str) -> list[Any]:
        # An array is iterable too, but its rows are not what the caller means.
        if hasattr(arrays, "shape") or not isinstance(arrays, Iterable):
            raise TypeError(
                f"{self._owner}: {name} must be a list or dict of arrays, "
                f"not {type(arrays).__name__}; put a single array in a list"
            )
        return list(arrays)


def key_mismatch(actual: Mapping[Any, Any], expected: Mapping[Any, Any]) -> str:
    """Say which keys a mapping lacks, and which it should not have."""
    differences = {
        "lacks": [key for key in expected if key not in actual],
        "has the unexpected": [key for key in actual if key not in expected],
    }
    return " and ".join(f"{verb} {_some_of(keys)}" for verb, keys in differences.items() if keys)


def _some_of(keys: Sequence[Any]) -> str:
    shown = ", ".join(map(repr, keys[:MOST_NAMES_IN_A_MESSAGE]))
    rest = len(keys) - MOST_NAMES_IN_A_MESSAGE
    return f"{shown} and {rest} more" if rest > 0 else shown


def _stable_text(key: object) -> str | None:
    """Write a key in ASCII, or return None if another process might write it differently."""
    if isinstance(key, np.generic):
        key = key.item()
    if isinstance(key, tuple):
        parts = [text for part in key if (text := _stable_text(part))]
        return f"({','.join(parts)})" if len(parts) == len(key) else None
    return ascii(key) if type(key) in (str, bytes, int) else None


def _byte_range(array: NDArray[Any]) -> tuple[int, int]:
    start = array.ctypes.data
    reaches = [(size - 1) * step for size, step in zip(array.shape, array.strides, strict=True)]
    return (
        start + sum(reach for reach in reaches if reach < 0),
        start + sum(reach for reach in reaches if reach > 0) + array.itemsize,
    )


def _sharing_memory(arrays: Sequence[NDArray[Any]]) -> Iterator[list[int]]:
    """Yield the indices of each pair that shares memory. Only pairs whose ranges meet are tried."""
    ranges = sorted((*_byte_range(array), index) for index, array in enumerate(arrays))
    unfinished: list[tuple[int, int]] = []
    for start, end, index in ranges:
        unfinished = [(other_end, other) for other_end, other in unfinished if other_end > start]
        for _, other in unfinished:
            if np.shares_memory(arrays[index], arrays[other]):
                yield sorted([index, other])
        unfinished.append((end, index))
