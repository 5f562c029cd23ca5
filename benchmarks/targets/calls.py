"""What a call costs when there is almost nothing to compute."""

import compileall
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from importlib import resources

from benchmarks import operations
from benchmarks.case import Case
from benchmarks.contender import Entrant
from benchmarks.libraries import COPY, OURS, PEERS, title
from benchmarks.markdown import duration, extents
from benchmarks.race import Track
from benchmarks.results import Row
from benchmarks.targets.finding import Finding
from benchmarks.worker import call_in_new_process

_VIAS = ("function", "builder", "run")
_FRESH_PROCESSES = 5
_STARTS_THE_POOL = 1 << 17  # elements


def small_calls(names: Sequence[str], threads: int) -> Iterator[Finding]:
    entrants = [Entrant(OURS, threads, way) for way in _VIAS]
    entrants += [Entrant(library, threads) for library in (COPY, *PEERS)]
    with Track() as track:
        for name in names:
            case = operations.tiny(name)
            row = Row(case, track.race(case, entrants))
            peer, copy = row.seconds(row.fastest_peer), row.seconds(COPY)
            beside = f"{title(row.fastest_peer or 'no peer')} {duration(peer)}"
            beside += f", x.copy() {duration(copy)}"
            for way in _VIAS:
                limit = peer if way == "builder" else max(1.5 * copy, peer / 4)
                yield Finding(
                    "10 elements", f"{name}, {way}", row.seconds(way), limit, duration, beside
                )


def first_call(names: Sequence[str], threads: int) -> Iterator[Finding]:
    for name in names:
        for case in (operations.tiny(name), operations.sized(name, _STARTS_THE_POOL)):
            extra = statistics.median(
                call_in_new_process(threads, _first_call_extra, case)
                for _ in range(_FRESH_PROCESSES)
            )
            yield Finding(
                "first call, extra", f"{name}, {extents(case.shape)}", extra, 1e-3, duration
            )


def import_time(names: Sequence[str], threads: int) -> Iterator[Finding]:
    compileall.compile_dir(str(resources.files(OURS)), quiet=1)  # as pip would have
    extra = statistics.median(_import_extra() for _ in range(_FRESH_PROCESSES))
    yield Finding("import, after NumPy's", OURS, extra, 10e-3, duration)


def _first_call_extra(case: Case) -> float:
    timer = operations.function_timer(case)
    first = timer(1)
    return first - statistics.median(timer(1) for _ in range(9))


def _import_extra() -> float:
    # In a bare interpreter: a worker has already imported modules that tensorops might need.
    script = f"import numpy, timeit; print(timeit.timeit('import {OURS}', number=1))"
    return float(subprocess.check_output([sys.executable, "-c", script]))
