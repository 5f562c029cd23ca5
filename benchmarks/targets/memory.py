"""Memory beyond inputs and results, as Linux counts a process's resident pages."""

import math
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import operations
from benchmarks.case import Case
from benchmarks.markdown import megabytes
from benchmarks.problem import Problem
from benchmarks.targets.finding import Finding
from benchmarks.worker import call_in_new_process

_MB = 1 << 20
_FEW_MB = 4 * _MB
_CACHE_LIMIT = 256 * _MB
_LARGE = 10_000_000  # elements: ten times more would not show anything new
_RESULT_SIZES = range(8 * _MB, 128 * _MB, 8 * _MB)  # about four times the cache's limit in all


def scratch(names: Sequence[str], threads: int) -> Iterator[Finding]:
    if sys.platform != "linux":
        return
    for name in names:
        cases = [_enlarged(case) for case in operations.cases(name, seed=0) if case.view == "dense"]
        # A process for each, or scratch that an earlier call kept would go unseen.
        extra = {case.kind: call_in_new_process(threads, _extra_bytes, case) for case in cases}
        worst = max(extra, key=extra.__getitem__)
        detail = f"most for {worst}, of {len(cases)} dense kinds"
        yield Finding("extra memory", name, extra[worst], _FEW_MB * threads, megabytes, detail)


def result_cache(names: Sequence[str], threads: int) -> Iterator[Finding]:
    if sys.platform != "linux":
        return
    kept, left = call_in_new_process(threads, _cached_bytes)
    subject = f"after freeing {megabytes(sum(_RESULT_SIZES))} of results"
    yield Finding("result cache", subject, kept, _CACHE_LIMIT + _FEW_MB, megabytes)
    yield Finding("result cache", "after empty_cache()", left, _FEW_MB, megabytes)


def _enlarged(case: Case) -> Case:
    if math.prod(case.shape) > _LARGE:
        return case
    return replace(case, shape=(10 * case.shape[0], *case.shape[1:]))


def _extra_bytes(case: Case) -> int:
    result_bytes = Problem.of(case).new_bytes
    timer = operations.function_timer(case)
    Path("/proc/self/clear_refs").write_text("5")  # resets the high-water mark
    before = _status("VmRSS")
    timer(1)
    return max(0, _status("VmHWM") - before - result_bytes)


def _cached_bytes() -> tuple[int, int]:
    import tensorops

    x = np.ones(_RESULT_SIZES[-1], np.uint8)
    before = _status("VmRSS")
    results = [tensorops.clamp(x[:size], 0, 1) for size in _RESULT_SIZES]
    del results
    kept = _status("VmRSS") - before
    tensorops.empty_cache()
    return kept, _status("VmRSS") - before


def _status(field: str) -> int:
    (kilobytes,) = re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return int(kilobytes) * 1024
