"""A graph over more samples than its inputs take at once."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tensorops._core import Graph, Operation, Value, readable_array
from tensorops._display.reprs import type_text


def map_batches(graph: Graph, /, *arrays: ArrayLike, **named: ArrayLike) -> Any:
    batches = Batches(graph, arrays, named)
    if not batches:
        empty = tuple(map(_without_rows, graph.outputs))
        return empty if len(empty) > 1 else empty[0]
    joined = None
    for index, results in enumerate(batches):
        if index == 0:
            joined = _room_for(results, len(batches))
        _store(results, joined, index)
    return joined


class Batches:
    """Arrays for a graph's inputs, cut along their first axes. Iterating runs the graph on each."""

    def __init__(self, graph: Graph, arrays: Sequence[Any], named: Mapping[str, Any]) -> None:
        self._graph = graph
        self._feeds = list(map(_as_sliceable, graph.inputs, _in_order(graph, arrays, named)))
        self._shapes = [np.shape(feed) for feed in self._feeds]
        self._count = _count_batches(graph.inputs, self._shapes)
        for value, feed in zip(graph.inputs, self._feeds, strict=True):
            if isinstance(feed, np.ndarray) and feed.dtype.name != value.dtype.name:
                raise TypeError(
                    f"Graph input: {value.operation.name} has dtype {feed.dtype.name}, "
                    f"but must be {type_text(value)}"
                )

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> list[Any]:
        """The arrays of one call. One without axes goes to every call."""
        return [
            feed[_rows(index, shape[0] // self._count)] if shape else feed
            for feed, shape in zip(self._feeds, self._shapes, strict=True)
        ]

    def __iter__(self) -> Iterator[Any]:
        for index in range(self._count):
            try:
                results = self._graph(*self[index])
            except ValueError as error:
                if self._count > 1:
                    error.add_note(f"in batch {index} of {self._count}, counting from 0")
                raise
            yield results


def _rows(index: int, length: int) -> slice:
    return slice(index * length, (index + 1) * length)


def _in_order(graph: Graph, arrays: Sequence[Any], named: Mapping[str, Any]) -> list[Any]:
    names = [value.operation.name for value in graph.inputs]
    rest = names[len(arrays) :]
    if len(arrays) > len(names) or named.keys() != set(rest):
        raise TypeError(
            f"Graph.map: the inputs {names} each need one array, "
            f"but got {len(arrays)} by position and {list(named)} by name"
        )
    return [*arrays, *(named[name] for name in rest)]


def _as_sliceable(value: Value, feed: Any) -> Any:
    """Lists and numbers stay, since the graph gives them its inputs' dtypes."""
    if isinstance(feed, np.ndarray | list | tuple | int | float):
        return feed
    try:
        return readable_array(feed)
    except TypeError as error:
        raise TypeError(
            f"Graph input: {value.operation.name} must be an array, "
            f"but this {type(feed).__name__} is not"
        ) from error


def _count_batches(inputs: Sequence[Value], shapes: Sequence[tuple[int, ...]]) -> int:
    """An input whose first extent is unknown is cut as often as the others are."""
    pairs = list(zip(inputs, shapes, strict=True))
    for value, shape in pairs:
        if not _holds_batches(shape, value):
            raise ValueError(
                f"Graph input: {value.operation.name} has shape {shape}, but must be "
                f"{type_text(value)}, or several of those joined along the first axis"
            )
    counts = {
        shape[0] // value.shape[0] for value, shape in pairs if value.shape and value.shape[0]
    }
    count = max(counts, default=1)
    lengths = [shape[0] for shape in shapes if shape]
    if len(counts) > 1 or any(length % count if count else length for length in lengths):
        given = "; ".join(
            f"{value.operation.name} is {type_text(value)} and got {shape}"
            for value, shape in pairs
        )
        raise ValueError(f"Graph inputs must hold the same number of batches, but {given}")
    return count


def _holds_batches(shape: tuple[int, ...], value: Value) -> bool:
    if value.shape is None:
        return True
    return len(shape) == len(value.shape) and all(
        wanted in (None, extent) or (axis == 0 and wanted and extent % wanted == 0)
        for axis, (extent, wanted) in enumerate(zip(shape, value.shape, strict=True))
    )


def joined_shape(shape: tuple[int, ...], count: int) -> tuple[int, ...]:
    """The shape of `count` results, end to end. One without axes takes a row."""
    return (count * shape[0], *shape[1:]) if shape else (count,)


def _room_for(results: Any, count: int) -> Any:
    """Results are an array, None from a step, or a tuple of results."""
    if isinstance(results, tuple):
        return tuple(_room_for(each, count) for each in results)
    return None if results is None else np.empty(joined_shape(results.shape, count), results.dtype)


def _store(results: Any, joined: Any, index: int) -> None:
    if isinstance(results, tuple):
        for each, room in zip(results, joined, strict=True):
            _store(each, room, index)
    elif results is not None:
        joined[_rows(index, len(results) if results.ndim else 1)] = results


def _without_rows(output: Value | Operation) -> Any:
    """What no batches give."""
    if isinstance(output, Operation):
        results = tuple(map(_without_rows, output.outputs))
        return results if len(results) > 1 else next(iter(results), None)
    shape: Any = output.shape
    if shape is None or None in shape[1:]:
        raise ValueError(
            f"Graph.map: there are no batches, so the shape of {output.operation.name}, "
            f"which is {type_text(output)}, cannot be found"
        )
    return np.empty((0, *shape[1:]), output.dtype)
