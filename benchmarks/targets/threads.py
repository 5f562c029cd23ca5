"""Threads must never cost more than they give, nor anything while idle."""

import functools
import time
from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks import operations, timing
from benchmarks.case import Case
from benchmarks.markdown import duration, times
from benchmarks.operand import Array
from benchmarks.targets.finding import Finding
from benchmarks.timing import Timer
from benchmarks.worker import call_in_new_process

_SIZES = [1 << power for power in range(12, 23)]
_SLOWDOWN_LIMIT = 1.1
_MATRIX = 192  # large enough for BLAS to use its threads, which then spin
_SETTLE_SECONDS, _IDLE_SECONDS = 0.3, 0.5


def against_one_thread(names: Sequence[str], threads: int) -> Iterator[Finding]:
    threads = max(threads, 2)
    for target, with_matmul in (("", False), (", after np.matmul", True)):
        for name in names:
            cases = [operations.sized(name, size) for size in _SIZES]
            ratios = call_in_new_process(threads, _slowdowns, cases, threads, with_matmul)
            detail = f"from {_SIZES[0]} elements, doubling: {' '.join(f'{r:.2f}' for r in ratios)}"
            yield Finding(
                f"{threads} threads over 1{target}",
                name,
                max(ratios),
                _SLOWDOWN_LIMIT,
                times,
                detail,
            )


def idle(names: Sequence[str], threads: int) -> Iterator[Finding]:
    used = call_in_new_process(threads, _idle_cpu_seconds, operations.sized(names[0], _SIZES[-1]))
    # Going to sleep and waking up is not free, so "none" is less than 0.2% of a core.
    yield Finding("idle CPU time", f"in {_IDLE_SECONDS} s", used, _IDLE_SECONDS / 500, duration)


def _slowdowns(cases: Sequence[Case], threads: int, with_matmul: bool) -> list[float]:
    matrix = np.ones((_MATRIX, _MATRIX), np.float32)
    ratios = []
    for case in cases:
        timer = operations.function_timer(case)
        if with_matmul:
            timer = functools.partial(_after_matmul, timer, matrix)
        seconds = timing.medians_in_turns(
            {count: functools.partial(_with_threads, timer, count) for count in (1, threads)}
        )
        ratios.append(seconds[threads] / seconds[1])
    return ratios


def _with_threads(timer: Timer, count: int, calls: int) -> float:
    import tensorops

    if tensorops.get_num_threads() != count:
        tensorops.set_num_threads(count)
    return timer(calls)


def _after_matmul(timer: Timer, matrix: Array, calls: int) -> float:
    """Leaves out the products' own time, which would hide a slowdown of the short calls."""
    total = 0.0
    for _ in range(calls):
        np.matmul(matrix, matrix)
        total += timer(1)
    return total


def _idle_cpu_seconds(case: Case) -> float:
    timer = operations.function_timer(case)
    time.sleep(_SETTLE_SECONDS)  # BLAS's threads spin for a while after NumPy is imported
    timer(10)
    start = time.process_time()
    time.sleep(_IDLE_SECONDS)
    return time.process_time() - start
