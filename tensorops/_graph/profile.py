"""Where a graph's time goes."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from numpy.typing import ArrayLike

from tensorops._core import Graph, Operation, Value
from tensorops._display.captions import settings_text, short_type
from tensorops._display.reprs import both_ends, table_text, type_text
from tensorops._graph.layers import is_computed

_RUNS = 5
_MAX_NAME = 40


class Step(NamedTuple):
    """An operation that runs. `fused` are those that it reads which need no step of their own."""

    operation: Operation
    fused: tuple[Operation, ...]
    seconds: float


@dataclass(frozen=True, repr=False)
class Profile:
    """The steps of one call, in order. It prints as a table of them, and one of totals by type."""

    steps: tuple[Step, ...]

    @property
    def seconds(self) -> float:
        return sum(step.seconds for step in self.steps)

    def __repr__(self) -> str:
        return f"{self._table_of_steps()}\n\n{self._table_of_types()}"

    def _table_of_steps(self) -> str:
        rows = [["Step", "Operation", "Result", "ms", "Share", "Fuses"]]
        for operation, fused, seconds in self.steps:
            name = both_ends(operation.name, _MAX_NAME)
            kind = f"{short_type(operation)} {settings_text(operation)}"
            results = ", ".join(map(type_text, operation.outputs))
            others = ", ".join(both_ends(each.name, _MAX_NAME) for each in fused)
            rows.append([name, kind, results, *self._time_cells(seconds), others])
        return table_text(rows, "<<<>><")

    def _table_of_types(self) -> str:
        times = defaultdict(list)
        for step in self.steps:
            times[short_type(step.operation)].append(step.seconds)
        rows = [["Operation", "Steps", "ms", "Share"]]
        for kind, seconds in sorted(times.items(), key=lambda item: -sum(item[1])):
            rows.append([kind, str(len(seconds)), *self._time_cells(sum(seconds))])
        rows.append(["total", str(len(self.steps)), *self._time_cells(self.seconds)])
        return table_text(rows, "<>>>")

    def _time_cells(self, seconds: float) -> list[str]:
        return [f"{seconds * 1e3:.4f}", f"{seconds / (self.seconds or 1):.1%}"]


def profile(graph: Graph, /, *arrays: ArrayLike, **named: ArrayLike) -> Profile:
    """Take each step's least time in a few calls, or call once if that changes an array."""
    changes_arrays = not all(operation.outputs for operation in graph.operations)
    runs = [_time_once(graph, arrays, named) for _ in range(1 if changes_arrays else _RUNS)]
    least = {operation: min(run[operation] for run in runs) for operation in runs[-1]}
    return Profile(tuple(Step(each, _fused_into(each, least), least[each]) for each in least))


def _time_once(
    graph: Graph, arrays: tuple[ArrayLike, ...], named: dict[str, ArrayLike]
) -> dict[Operation, float]:
    times: defaultdict[Operation, float] = defaultdict(float)
    for operation, seconds in graph._time_tasks(*arrays, **named):
        times[operation] += seconds
    return times


def _fused_into(step: Operation, steps: Container[Operation]) -> tuple[Operation, ...]:
    found, unvisited = set(), [step]
    while unvisited:
        for operand in unvisited.pop().inputs:
            source = operand.value.operation if isinstance(operand.value, Value) else None
            if source and is_computed(source) and source not in steps and source not in found:
                found.add(source)
                unvisited.append(source)
    return tuple(sorted(found, key=lambda operation: operation._serial))
