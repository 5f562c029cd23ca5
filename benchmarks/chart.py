"""A run as a chart: a line for each operation, with a dot for each case."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks import report
from benchmarks.markdown import times
from benchmarks.results import NEAR_FLOOR, TARGET_RATIO, Row, Run, mean_ratio, ratios

_INK, _GRID = "#333333", "#e4e4e4"
_UNDER = f"under {TARGET_RATIO:g}x"
_DOTS: dict[str, dict[str, Any]] = {
    f"{TARGET_RATIO:g}x or more": {"color": "#2a6fb0"},
    f"{_UNDER}, at the memory floor": {"color": "#2a6fb0", "markerfacecolor": "white"},
    _UNDER: {"color": "#e69f00"},
    "slower": {"color": "#c0283c"},
}
_SPREAD = (0, -0.2, 0.2)  # neighbouring dots take turns, so that none hides another


def draw(run: Run, path: Path) -> None:
    """Save the chart in the format that the path's suffix names."""
    groups = {name: rows for name, rows in run.by_operation().items() if ratios(rows)}
    groups = dict(sorted(groups.items(), key=lambda group: -mean_ratio(group[1])))
    groups[f"all {len(ratios(run.rows))} cases"] = run.rows
    means = [mean_ratio(rows) for rows in groups.values()]

    figure = Figure(figsize=(9, 1.5 + 0.3 * len(groups)), layout="constrained")
    axes = figure.add_subplot()
    _cases(axes, list(groups.values())[:-1])
    axes.plot(means, range(len(means)), "|", color=_INK, ms=15, mew=2, label="geometric mean")
    _frame(axes, list(groups), means, ratios(run.rows))
    figure.suptitle("Times faster than the fastest peer of each case")
    axes.set_title(report.setting(run), fontsize=9)
    figure.legend(loc="outside lower center", ncols=len(_DOTS) + 1, frameon=False, fontsize=9)
    with mpl.rc_context({"svg.fonttype": "none"}):  # text as text keeps the file small
        figure.savefig(path, dpi=110)


def _cases(axes: Axes, groups: Sequence[Sequence[Row]]) -> None:
    dots: dict[str, list[tuple[float, float]]] = {label: [] for label in _DOTS}
    for line, rows in enumerate(groups):
        compared = sorted((row for row in rows if ratios([row])), key=lambda row: row.ratio)
        for rank, row in enumerate(compared):
            dots[_label(row)].append((row.ratio, line + _SPREAD[rank % len(_SPREAD)]))
    for label, points in dots.items():
        if points:
            axes.plot(*zip(*points, strict=True), "o", ms=4.5, label=label, **_DOTS[label])


def _label(row: Row) -> str:
    ahead, at_floor, under, slower = _DOTS
    if row.ratio >= TARGET_RATIO:
        return ahead
    if row.ratio < 1:
        return slower
    return at_floor if row.over_floor <= NEAR_FLOOR else under


def _frame(axes: Axes, names: list[str], means: list[float], found: list[float]) -> None:
    axes.axvline(1, color=_INK, linewidth=0.8)
    axes.axvline(TARGET_RATIO, color=_INK, linewidth=0.8, linestyle=":")
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.set_xlim(min([0.9, *found]) / 1.1, max([4, *found]) * 1.1)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.set_yticks(range(len(names)), names)
    axes.grid(axis="y", color=_GRID)
    figures = axes.secondary_yaxis("right")
    figures.set_yticks(range(len(names)), map(times, means))
    for side in (axes, figures):
        side.tick_params(axis="y", length=0, labelsize=9)
        side.spines[["top", "left", "right"]].set_visible(False)
