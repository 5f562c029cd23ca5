"""The worker's side of a race: find a library's fastest correct way, then time it on request."""

import gc
import math
import re
import statistics
import timeit
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from benchmarks import floor, operations, timing
from benchmarks.handover import Parcel
from benchmarks.libraries import COPY, FLOOR, OURS, PEERS
from benchmarks.problem import Problem, WrongResultError
from benchmarks.results import Outcome, Status
from benchmarks.way import Way

# How the peers say that they have no kernel for a dtype or a layout.
_NO_KERNEL = re.compile(
    "not.?implemented|not supported|unsupported|only supports|is invalid|could not find device"
    "|no opkernel|not in (the )?list of allowed values|numpy.type",
    re.IGNORECASE,
)
_CLOSE_CALL = 1.5  # a way this near the best gets more turns before one of them is dropped

_chosen: Way | None = None


@dataclass(frozen=True)
class Entrant:
    """What gets a process of its own: a library or baseline, or tensorops by one entry point."""

    library: str
    threads: int
    via: str = ""

    @property
    def name(self) -> str:
        return self.via or self.library


def prepare(entrant: Entrant, parcel: Parcel[Problem]) -> Outcome:
    """Choose the way that `take_turn` times. The outcome's time is a first estimate."""
    global _chosen
    failures: list[Exception] = []
    _chosen, seconds = _fastest(_correct_ways(entrant, parcel.open(), failures))

    wrong = [error for error in failures if isinstance(error, WrongResultError)]
    missing = [e for e in failures if entrant.library in PEERS and _NO_KERNEL.search(str(e))]
    others = [error for error in failures if error not in wrong + missing]
    rejected, errors = _messages(wrong + missing), _messages(others)
    if _chosen is not None:
        return Outcome("timed", seconds, _chosen.name, rejected, errors)
    status: Status = "failed" if others else "wrong result" if wrong else "unsupported"
    return Outcome(status, rejected=rejected, errors=errors)


def take_turn() -> list[float]:
    assert _chosen is not None
    return timing.take_turn(_chosen.timer)


def release() -> None:
    """Free the case's tensors and sessions, some of which own spinning threads."""
    global _chosen
    _chosen = None
    gc.collect()
    gc.freeze()  # or every collection would walk a whole framework's objects again


def _fastest(ways: Iterable[Way]) -> tuple[Way | None, float]:
    """Keeps only the best so far, as each way holds its own copy of the inputs."""
    winner, best = None, math.inf
    for way in ways:
        seconds = statistics.median(timing.take_turn(way.timer))
        if winner is not None and 1 / _CLOSE_CALL < seconds / best < _CLOSE_CALL:
            rematch = timing.medians_in_turns({"old": winner.timer, "new": way.timer}, turns=1)
            best, seconds = min(best, rematch["old"]), min(seconds, rematch["new"])
        if seconds < best:
            winner, best = way, seconds
    return winner, best


def _correct_ways(entrant: Entrant, problem: Problem, failures: list[Exception]) -> Iterator[Way]:
    try:
        for way in _ways(entrant, problem):
            try:
                if way.results is not None:
                    problem.check(way.results())
            except Exception as error:
                failures.append(error)
                continue
            yield way
    except Exception as error:  # in building a way, which ends the list
        failures.append(error)


def _messages(errors: Iterable[Exception]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(f"{type(error).__name__}: {error}"[:300] for error in errors))


def _ways(entrant: Entrant, problem: Problem) -> Iterable[Way]:
    if entrant.library == FLOOR:
        return floor.ways(problem, entrant.threads)
    if entrant.library == OURS:
        return operations.our_ways(entrant.via, problem.case, problem.inputs)
    if entrant.library == COPY:
        x = next(iter(problem.inputs.values())).fresh()
        return [Way(COPY, timeit.Timer("x.copy()", globals={"x": x}).timeit)]
    return operations.peer_ways(entrant.library, problem.case, problem.inputs)
