"""Every tensor that a graph computes, by name."""

from typing import Any, NamedTuple

from numpy.typing import ArrayLike, NDArray

from tensorops._core import Graph, Operation, Value
from tensorops._tables import table_of


class _Tapped(NamedTuple):
    """A graph whose first outputs are the layers of another."""

    names: list[str]
    graph: Graph


def layers(graph: Graph, /, *arrays: ArrayLike, **named: ArrayLike) -> dict[str, NDArray[Any]]:
    if "layers" not in graph._cache:
        graph._cache["layers"] = _tap_layers(graph)
    names, tapped = graph._cache["layers"]
    return dict(zip(names, as_tuple(tapped, tapped(*arrays, **named)), strict=False))


def is_computed(operation: Operation) -> bool:
    return table_of(operation).family != "sources"


def layer_values(graph: Graph) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for operation in filter(is_computed, graph.operations):
        for value in operation.outputs:
            name = operation.name + (f":{value.index}" if len(operation.outputs) > 1 else "")
            while name in values:  # numbered names can repeat among unpickled operations
                name += "'"
            values[name] = value
    return values


def output_values(graph: Graph) -> list[Value]:
    roots = ([root] if isinstance(root, Value) else root.outputs for root in graph.outputs)
    return [value for values in roots for value in values]


def as_tuple(graph: Graph, results: Any) -> tuple[Any, ...]:
    """Give what a call returned as one item for each of the graph's outputs."""
    return results if len(graph.outputs) > 1 else (results,)


def _tap_layers(graph: Graph) -> _Tapped:
    values = layer_values(graph)
    # Later layers may read what these write.
    in_place = [operation for operation in graph.operations if not operation.outputs]
    outputs: list[Value | Operation] = [*values.values(), *in_place]
    return _Tapped(list(values), Graph(graph.inputs, outputs or graph.outputs, strict=graph.strict))
