"""What a run measured, the ratios that follow from it, and its JSON form."""

import json
import math
import statistics
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from benchmarks.case import Case
from benchmarks.libraries import FLOOR, PEERS

TARGET_RATIO = 2.0
NEAR_FLOOR = 1.25

Status = Literal["timed", "not installed", "unsupported", "wrong result", "failed"]


@dataclass(frozen=True)
class Outcome:
    """One library on one case. Its time is NaN if it has none, and so is any ratio with it."""

    status: Status
    seconds: float = math.nan
    way: str = ""
    rejected: tuple[str, ...] = ()  # why ways were dropped: no kernel, or a wrong result
    errors: tuple[str, ...] = ()  # anything else that went wrong, which may have cost a faster way

    @property
    def timed(self) -> bool:
        return self.status == "timed"


@dataclass(frozen=True)
class Row:
    case: Case
    outcomes: dict[str, Outcome]  # by peer, baseline, or entry point of tensorops
    via: str = "function"  # the entry point that the ratios are about

    def seconds(self, library: str | None) -> float:
        return self.outcomes[library].seconds if library in self.outcomes else math.nan

    @property
    def fastest_peer(self) -> str | None:
        timed = [name for name, outcome in self.outcomes.items() if name in PEERS and outcome.timed]
        return min(timed, key=self.seconds, default=None)

    @property
    def ratio(self) -> float:
        """How many times faster tensorops is than the fastest peer."""
        return self.seconds(self.fastest_peer) / self.seconds(self.via)

    @property
    def over_floor(self) -> float:
        return self.seconds(self.via) / self.seconds(FLOOR)


@dataclass(frozen=True)
class Run:
    seed: int
    threads: int
    vias: tuple[str, ...]  # the rows are about the first
    machine: str
    versions: dict[str, str]
    rows: list[Row]

    def by(self, *vias: str) -> "Run":
        """The same measurements, seen through other entry points."""
        return replace(self, vias=vias, rows=[replace(row, via=vias[0]) for row in self.rows])

    def by_operation(self) -> dict[str, list[Row]]:
        groups: dict[str, list[Row]] = {}
        for row in self.rows:
            groups.setdefault(row.case.operation, []).append(row)
        return groups

    def save(self, path: Path) -> None:
        saved = asdict(self, dict_factory=_without_nan)
        path.write_text(json.dumps(saved, indent=1, allow_nan=False) + "\n")

    @classmethod
    def load(cls, path: Path) -> "Run":
        saved = _with_tuples(json.loads(path.read_text()))
        saved["rows"] = [_load_row(**row) for row in saved["rows"]]
        return cls(**saved)


def ratios(rows: Iterable[Row]) -> list[float]:
    """The ratios that exist."""
    return [row.ratio for row in rows if not math.isnan(row.ratio)]


def mean_ratio(rows: Iterable[Row]) -> float:
    return statistics.geometric_mean(ratios(rows) or [math.nan])


def _without_nan(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: v for name, v in fields if not (isinstance(v, float) and math.isnan(v))}


def _load_row(case: dict[str, Any], outcomes: dict[str, dict[str, Any]], via: str) -> Row:
    return Row(
        Case(**_with_tuples(case)),
        {library: Outcome(**_with_tuples(outcome)) for library, outcome in outcomes.items()},
        via,
    )


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
