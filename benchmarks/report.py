"""A run as Markdown."""

import math
from collections.abc import Iterator

from benchmarks import markdown
from benchmarks.libraries import FLOOR, OURS, PEERS, title
from benchmarks.markdown import ABSENT, duration, extents, times
from benchmarks.results import NEAR_FLOOR, TARGET_RATIO, Outcome, Row, Run, mean_ratio


def setting(run: Run) -> str:
    return f"{run.machine}; {run.threads} threads; seed {run.seed}; tensorops by {run.via}"


def full(run: Run) -> str:
    versions = ", ".join(f"{name} {version}" for name, version in run.versions.items())
    return "\n\n".join([f"{setting(run)}.\n{versions}.", _peers(run), ratios(run)])


def ratios(run: Run, earlier: Run | None = None) -> str:
    """tensorops against the fastest peer and the floor; with `earlier`, against its old self."""
    header = ["Case", "dtype", "Shape", "Ours", "Fastest peer", "Its time", "Ratio"]
    header += ["Floor", "Ours/floor", "Note"]
    align = "<<<><>>>><"
    before = {row.case.name: row.seconds(OURS) for row in earlier.rows} if earlier else {}
    if before:
        header, align = [*header, "Speed-up"], align + ">"

    lines = []
    for row in run.rows:
        change = [times(before[row.case.name] / row.seconds(OURS))] if before else []
        lines.append([*_cells(row), *change])
    return f"{markdown.table(header, lines, align)}\n\n{_summary(run)}"


def faults(run: Run) -> Iterator[str]:
    """Whatever went wrong, other than a peer having no kernel."""
    for row in run.rows:
        for library, outcome in row.outcomes.items():
            wrong = outcome.rejected if outcome.status == "wrong result" else ()
            for message in (*outcome.errors, *wrong):
                yield f"{row.case.name}: {library}: {message}"


def _cells(row: Row) -> list[str]:
    peer = row.fastest_peer
    return [
        row.case.name,
        row.case.dtype,
        extents(row.case.shape),
        _time_or_status(row.outcomes.get(OURS)),
        title(peer) if peer else ABSENT,
        duration(row.seconds(peer)),
        times(row.ratio),
        duration(row.seconds(FLOOR)),
        times(row.over_floor),
        _note(row),
    ]


def _note(row: Row) -> str:
    if row.ratio < 1:
        return "**slower**"
    if row.ratio < TARGET_RATIO:
        return "at the floor" if row.over_floor <= NEAR_FLOOR else f"under {TARGET_RATIO:g}x"
    return ""


def _summary(run: Run) -> str:
    lines = []
    for name, rows in (run.by_operation() | {"all": run.rows}).items():
        found = [row.ratio for row in rows if not math.isnan(row.ratio)]
        worst = min(found, default=math.nan)
        lines.append([name, f"{len(found)} of {len(rows)}", times(mean_ratio(rows)), times(worst)])
    return markdown.table(["Operation", "Cases compared", "Geometric mean", "Worst"], lines, "<>>>")


def _peers(run: Run) -> str:
    peers = [peer for peer in PEERS if any(peer in row.outcomes for row in run.rows)]
    lines = [
        [row.case.name, *(_time_or_status(row.outcomes.get(peer)) for peer in peers)]
        for row in run.rows
    ]
    return markdown.table(["Case", *map(title, peers)], lines, "<" + ">" * len(peers))


def _time_or_status(outcome: Outcome | None) -> str:
    if outcome is None:
        return ABSENT
    return duration(outcome.seconds) if outcome.timed else outcome.status
