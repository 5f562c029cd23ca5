"""Times several libraries on a case, each in its own process, one at a time and in turns."""

import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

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

    def race(self, case: Case, entrants: Sequence[Entrant]) -> dict[Entrant, Outcome]:
        with tempfile.TemporaryDirectory() as directory:
            parcel = Parcel.pack(Problem.of(case), Path(directory, "arrays"))
            outcomes = {entrant: self._prepare(entrant, parcel) for entrant in entrants}

        samples: dict[Entrant, list[float]] = {e: [] for e in entrants if outcomes[e].timed}
        running = list(samples)
        for turn in range(timing.TURNS):
            # Reversing the order keeps anyone from always following the same library.
            for entrant in running[:: -1 if turn % 2 else 1]:
                samples[entrant] += self._workers[entrant].call(contender.take_turn)
            if turn == 0:
                running = _in_the_running(
                    {e: min(outcomes[e].seconds, *samples[e]) for e in running}
                )

        for worker in self._workers.values():
            worker.call(contender.release)
        for entrant, values in samples.items():
            outcomes[entrant] = replace(outcomes[entrant], seconds=statistics.median(values))
        return outcomes

    def _prepare(self, entrant: Entrant, parcel: Parcel[Problem]) -> Outcome:
        if not libraries.is_installed(entrant.library):
            return Outcome("not installed")
        if entrant not in self._workers:
            self._workers[entrant] = Worker(entrant.threads)
        try:
            return self._workers[entrant].call(contender.prepare, entrant, parcel)
        except WorkerDiedError as error:
            self._workers.pop(entrant).close()
            return Outcome("failed", errors=(str(error),))


def _in_the_running(estimates: dict[Entrant, float]) -> list[Entrant]:
    peers = {e: seconds for e, seconds in estimates.items() if e.library in libraries.PEERS}
    limit = _OUT_OF_THE_RUNNING * min(peers.values(), default=0)
    return [entrant for entrant in estimates if entrant not in peers or peers[entrant] <= limit]
