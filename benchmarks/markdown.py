"""Figures and Markdown tables that also read well in a terminal."""

import math
from collections.abc import Sequence

ABSENT = "-"


def duration(seconds: float) -> str:
    if math.isnan(seconds):
        return ABSENT
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if abs(seconds) >= size:
            return f"{_digits(seconds / size)} {unit}"
    return f"{_digits(seconds / 1e-9)} ns"


def times(ratio: float) -> str:
    return ABSENT if math.isnan(ratio) else f"{_digits(ratio)}x"


def megabytes(size: float) -> str:
    return f"{_digits(size / 2**20)} MB"


def extents(shape: Sequence[int]) -> str:
    return "x".join(map(str, shape))


def table(header: Sequence[str], rows: Sequence[Sequence[str]], align: str) -> str:
    """`align` has "<" or ">" for each column."""
    widths = [max(3, *map(len, column)) for column in zip(header, *rows, strict=True)]
    rule = [f"{':':-{side}{width}}" for side, width in zip(align, widths, strict=True)]
    lines = (
        " | ".join(f"{c:{side}{width}}" for c, side, width in zip(row, align, widths, strict=True))
        for row in (header, rule, *rows)
    )
    return "\n".join(f"| {line} |" for line in lines)


def _digits(value: float) -> str:
    """Three digits, without an exponent."""
    return f"{value:.{2 if abs(value) < 10 else 1 if abs(value) < 100 else 0}f}"
