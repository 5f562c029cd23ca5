"""Finds two arrays, among many, that share memory."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

CELLS_MARKED_PER_PAIR_TRIED = 256  # the two take about as long


class _Span(NamedTuple):
    """The addresses from an array's lowest byte to past its highest."""

    start: int
    end: int
    position: int
    shape: tuple[int, ...]  # with a last axis for the bytes of an element
    strides: tuple[int, ...]  # all positive


def sharing_memory(arrays: Sequence[NDArray[Any]]) -> Iterator[list[int]]:
    """Yield the indices of each pair that shares memory."""
    spans = sorted(_span(array, position) for position, array in enumerate(arrays) if array.size)
    for group in _interleaved(spans):
        for suspect in _suspects(group):
            for other in group[:suspect]:
                pair = sorted([other.position, group[suspect].position])
                if np.shares_memory(arrays[pair[0]], arrays[pair[1]]):
                    yield pair


def _span(array: NDArray[Any], position: int) -> _Span:
    axes = [axis for axis in zip(array.shape, array.strides, strict=True) if axis[0] > 1]
    start = array.ctypes.data + sum((size - 1) * step for size, step in axes if step < 0)
    end = start + sum((size - 1) * abs(step) for size, step in axes) + array.itemsize
    shape = (*(size for size, _ in axes), array.itemsize)
    return _Span(start, end, position, shape, tuple(abs(step) for _, step in axes))


def _interleaved(spans: list[_Span]) -> Iterator[list[_Span]]:
    """Cut sorted spans wherever none reaches across, and yield the groups of two or more."""
    first = end = 0
    for at, span in enumerate(spans):
        end = max(end, span.end)
        if at + 1 == len(spans) or spans[at + 1].start >= end:
            if at > first:
                yield spans[first : at + 1]
            first = at + 1


def _suspects(group: list[_Span]) -> Iterator[int]:
    """Yield the place of each span that may share memory with an earlier one.

    Where trying every pair would take longer, each marks its cells on a map of the memory.
    """
    start, end = group[0].start, max(span.end for span in group)
    cell = math.gcd(
        *(size for span in group for size in (span.start - start, span.shape[-1], *span.strides))
    )
    cells = (end - start) // cell
    if len(group) ** 2 * CELLS_MARKED_PER_PAIR_TRIED < cells:
        yield from range(1, len(group))
        return
    taken = np.zeros(cells, bool)
    for at, span in enumerate(group):
        shape = (*span.shape[:-1], span.shape[-1] // cell)
        strides = (*(stride // cell for stride in span.strides), 1)
        own = np.ndarray(shape, bool, taken, (span.start - start) // cell, strides)
        if own.any():
            yield at
        own[...] = True
