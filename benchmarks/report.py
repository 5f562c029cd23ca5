"""A run as Markdown."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from benchmarks import markdown
from benchmarks.libraries import FLOOR, PEERS, title
from benchmarks.markdown import ABSENT, duration, extents, times
from benchmarks.results import NEAR_FLOOR, TARGET_RATIO, Outcome, Row, Run, mean_ratio, ratios


def setting(run: Run) -> str:
    return f"{run.machine}; {run.threads} threads; seed {run.seed}; tensorops by {run.vias[0]}"


def full(run: Run) -> str:
    versions = ", ".join(f"{name} {version}" for name, version in run.versions.items())
    short = sorted((row for row in run.rows if row.ratio < TARGET_RATIO), key=lambda row: row.ratio)
    sections = {
        "Summary": _summary(run),
        f"Cases under {TARGET_RATIO:g}x": _cases(short) if short else "None.",
        "Every case": _cases(run.rows),
        "Every library": _libraries(run),
    }
    parts = (f"## {heading}\n\n{text}" for heading, text in sections.items())
    return "\n\n".join([f"{setting(run)}.\n{versions}.", *parts])


def against(run: Run, earlier: Run) -> str:
    """For tuning: each case with its speed-up over the saved time of tensorops."""
    before = {row.case.name: row.seconds(run.vias[0]) for row in earlier.rows}
    changes = [before[row.case.name] / row.seconds(row.via) for row in run.rows]
    return f"{_cases(run.rows, changes)}\n\n{_summary(run)}"


def faults(run: Run) -> Iterator[str]:
    """Whatever went wrong, other than a peer having no kernel."""
    for row in run.rows:
        for library, outcome in row.outcomes.items():
            wrong = outcome.rejected if outcome.status == "wrong result" else ()
            for message in (*outcome.errors, *wrong):
                yield f"{row.case.name}: {library}: {message}"


def _cases(rows: Sequence[Row], changes: Sequence[float] = ()) -> str:
    header = ["Case", "dtype", "Shape", "Ours", "Fastest peer", "Its time", "Ratio"]
    header += ["Floor", "Ours/floor", "Note"]
    lines, align = [_cells(row) for row in rows], "<<<><>>>><"
    if changes:
        header, align = [*header, "Speed-up"], align + ">"
        lines = [[*line, times(change)] for line, change in zip(lines, changes, strict=True)]
    return markdown.table(header, lines, align)


def _cells(row: Row) -> list[str]:
    peer = row.fastest_peer
    return [
        row.case.name,
        row.case.dtype,
        extents(row.case.shape),
        _time_or_status(row.outcomes.get(row.via)),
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
    """The first entry point in full, and the geometric mean of each other one."""
    others = run.vias[1:]
    header = ["Operation", "Cases", "Geometric mean", "Worst", f"Under {TARGET_RATIO:g}x"]
    header += ["Under 1x", *(f"By {via}" for via in others)]
    lines = []
    for name, rows in (run.by_operation() | {"**all**": run.rows}).items():
        found = ratios(rows)
        count = f"{len(found)}" if len(found) == len(rows) else f"{len(found)} of {len(rows)}"
        line = [name, count, times(mean_ratio(rows)), times(min(found, default=math.nan))]
        line += [str(sum(ratio < limit for ratio in found)) for limit in (TARGET_RATIO, 1)]
        line += [times(mean_ratio(replace(row, via=via) for row in rows)) for via in others]
        lines.append(line)
    return markdown.table(header, lines, "<".ljust(len(header), ">"))


def _libraries(run: Run) -> str:
    names = [name for name in (*run.vias, *PEERS) if any(name in row.outcomes for row in run.rows)]
    lines = [
        [row.case.name, *(_time_or_status(row.outcomes.get(name)) for name in names)]
        for row in run.rows
    ]
    header = [f"Ours, {name}" if name in run.vias else title(name) for name in names]
    return markdown.table(["Case", *header], lines, "<" + ">" * len(names))


def _time_or_status(outcome: Outcome | None) -> str:
    if outcome is None:
        return ABSENT
    return duration(outcome.seconds) if outcome.timed else outcome.status
