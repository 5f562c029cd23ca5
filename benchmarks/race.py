"""Times several libraries on a case, each in its own process, one at a time and in turns."""

import math
import statistics
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from benchmarks import contender, libraries, timing
from benchmarks.case import Case
from benchmarks.contender import Entrant
from benchmarks.handover import Parcel
from benchmarks.problem import Problem
from benchmarks.results import Outcome
from benchmarks.worker import Worker, WorkerDiedError

# A peer this many times slower than the fastest cannot decide a ratio, so one turn will do.
_OUT_OF_THE_RUNNING = 2.5


class Track:
    """Keeps each entrant's process from race to race, as frameworks take seconds to import."""

    def __init__(self) -> None:
        self._workers: dict[Entrant, Worker] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for worker in self._workers.values():
            worker.close()

    def race(self, case: Case, entrants: Sequence[Entrant]) -> dict[str, Outcome]:
        """Each entrant's outcome, by its name."""
        outcomes: dict[Entrant, Outcome] = {}
        with tempfile.TemporaryDirectory() as directory:
            parcel = Parcel.pack(Problem.of(case), Path(directory, "arrays"))
            for entrant in entrants:
                outcomes[entrant] = self._prepare(entrant, parcel)

        estimates = {e: outcome.seconds for e, outcome in outcomes.items() if outcome.timed}
        samples: dict[Entrant, list[float]] = {e: [] for e in _within(timing.HOPELESS, estimates)}
        running = list(samples)
        for turn in range(timing.TURNS):
            # Reversing the order keeps anyone from always following the same library.
            for entrant in running[:: -1 if turn % 2 else 1]:
                try:
                    samples[entrant] += self._call(entrant, contender.take_turn)
                except WorkerDiedError as error:
                    outcomes[entrant] = Outcome("failed", errors=(str(error),))
                    running.remove(entrant)
                    del samples[entrant]
            if turn == 0:
                best = {e: min(estimates[e], *samples[e]) for e in running}
                running = _within(_OUT_OF_THE_RUNNING, best)

        for worker in self._workers.values():
            worker.call(contender.release)
        for entrant, values in samples.items():
            outcomes[entrant] = replace(outcomes[entrant], seconds=statistics.median(values))
        return {entrant.name: outcome for entrant, outcome in outcomes.items()}

    def _prepare(self, entrant: Entrant, parcel: Parcel[Problem]) -> Outcome:
        if not libraries.is_installed(entrant.library):
            return Outcome("not installed")
        try:
            outcome: Outcome = self._call(entrant, contender.prepare, entrant, parcel)
        except WorkerDiedError as error:
            return Outcome("failed", errors=(str(error),))
        return outcome

    def _call(self, entrant: Entrant, function: Callable[..., Any], *args: Any) -> Any:
        if entrant not in self._workers:
            self._workers[entrant] = Worker(entrant.threads)
        try:
            return self._workers[entrant].call(function, *args)
        except WorkerDiedError:
            self._workers.pop(entrant).close()
            raise


def _within(factor: float, estimates: Mapping[Entrant, float]) -> list[Entrant]:
    """All but the peers that are more than `factor` times slower than the fastest of them."""
    peers = {e: seconds for e, seconds in estimates.items() if e.library in libraries.PEERS}
    limit = factor * min(peers.values(), default=math.inf)
    return [entrant for entrant in estimates if entrant not in peers or peers[entrant] <= limit]
