"""A run as a chart: for each case, how many times faster tensorops is than the fastest peer."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from benchmarks import report
from benchmarks.libraries import FLOOR, title
from benchmarks.markdown import times
from benchmarks.results import TARGET_RATIO, Row, Run, mean_ratio

_COLUMNS = 2
_INCHES_PER_CASE = 0.22
_AHEAD, _UNDER_TARGET, _BEHIND, _INK = "#2a6fb0", "#9dc3e6", "#d1495b", "#333333"
_FLOOR_MARK: dict[str, Any] = {"marker": "|", "markersize": 9, "color": _INK, "linestyle": "none"}


def draw(run: Run, path: Path) -> None:
    """Save the chart in the format that the path's suffix names."""
    groups = run.by_operation()
    columns = min(_COLUMNS, len(groups))
    lines = math.ceil(len(groups) / columns)
    height = 1 + lines * (0.8 + _INCHES_PER_CASE * max(map(len, groups.values())))
    figure = Figure(figsize=(max(9, 6.5 * columns), height), layout="constrained")

    ratios = [row.ratio for row in run.rows if not math.isnan(row.ratio)]
    limits = (min([0.8, *ratios]) / 1.1, max([4, *ratios]) * 1.2)
    for position, (name, rows) in enumerate(groups.items(), start=1):
        _panel(figure.add_subplot(lines, columns, position), name, rows, limits)

    figure.suptitle(f"Times faster than the fastest peer of each case\n{report.setting(run)}")
    legend = [
        Patch(color=_AHEAD, label=f"{TARGET_RATIO:g}x or more"),
        Patch(color=_UNDER_TARGET, label=f"under {TARGET_RATIO:g}x"),
        Patch(color=_BEHIND, label="slower"),
        Line2D([], [], label="only reading and writing the bytes", **_FLOOR_MARK),
    ]
    figure.legend(handles=legend, loc="outside lower center", ncols=len(legend), frameon=False)
    with mpl.rc_context({"svg.fonttype": "none"}):  # text as text keeps the file small
        figure.savefig(path, dpi=110)


def _panel(axes: Axes, name: str, rows: Sequence[Row], limits: tuple[float, float]) -> None:
    places = range(len(rows))
    # Bars grow from 1x, so that a loss points the other way.
    axes.barh(places, [r.ratio - 1 for r in rows], 0.7, left=1, color=[_colour(r) for r in rows])
    axes.plot([r.seconds(r.fastest_peer) / r.seconds(FLOOR) for r in rows], places, **_FLOOR_MARK)
    axes.axvline(1, color=_INK, linewidth=0.8)
    axes.axvline(TARGET_RATIO, color=_INK, linewidth=0.8, linestyle=":")

    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.set(xlim=limits, ylim=(len(rows) - 0.4, -0.6))
    axes.set_title(f"{name}: geometric mean {times(mean_ratio(rows))}", loc="left")
    axes.set_yticks(places, [row.case.kind for row in rows])
    figures = axes.secondary_yaxis("right")
    figures.set_yticks(places, [f"{times(r.ratio)} {title(r.fastest_peer or '')}" for r in rows])
    for side in (axes, figures):
        side.tick_params(axis="y", length=0, labelsize=9)
        side.spines[["top", "left", "right"]].set_visible(False)


def _colour(row: Row) -> str:
    if row.ratio < 1:
        return _BEHIND
    return _UNDER_TARGET if row.ratio < TARGET_RATIO else _AHEAD
