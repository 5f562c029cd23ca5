"""A graph against the same calls, made one by one."""

import timeit
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from benchmarks import timing
from benchmarks.markdown import duration, extents, times
from benchmarks.operand import fill, noise
from benchmarks.targets.finding import NOISE, Finding
from benchmarks.worker import call_in_new_process

_BLOCKS = {
    "float32": "to.softmax(to.avg_pool2d(to.clamp({}, 0.0, 6.0), 3, 1, 1))",
    "int8": "to.rescale(to.max_pool2d(to.clamp({}, -99, 99), 3, 1, 1), 1 << 30, 30, dtype=int8)",
}
_REPEATS = 4
# The most that a graph may take, as a part of the calls' time.
_LIMITS = {(1, 2, 5, 1): 0.5, (1, 4, 4, 8): 0.5, (2, 56, 56, 64): NOISE, (16, 112, 112, 64): NOISE}


def against_calls(names: Sequence[str], threads: int) -> Iterator[Finding]:
    for dtype in _BLOCKS:
        for shape, limit in _LIMITS.items():
            graph, calls = call_in_new_process(threads, _seconds, dtype, shape)
            subject = f"{3 * _REPEATS} operations, {dtype} {extents(shape)}"
            detail = f"graph {duration(graph)}, calls {duration(calls)}"
            yield Finding("graph over calls", subject, graph / calls, limit, times, detail)


def _seconds(dtype: str, shape: tuple[int, ...]) -> tuple[float, float]:
    import tensorops as to

    calls = "x"
    for _ in range(_REPEATS):
        calls = _BLOCKS[dtype].format(calls)
    value = to.placeholder(shape, dtype)
    scope: dict[str, Any] = {"to": to, "int8": np.dtype("int8"), "x": value}
    graph = to.Graph([value], [eval(calls, scope)])

    x = fill(noise(np.random.default_rng(0), dtype), shape).fresh()
    scope |= {"graph": graph, "x": x}
    np.testing.assert_array_equal(graph(x), eval(calls, scope))
    timers = {source: timeit.Timer(source, globals=scope).timeit for source in ("graph(x)", calls)}
    seconds = timing.medians_in_turns(timers)
    return seconds["graph(x)"], seconds[calls]
