"""A graph as a picture in a notebook, flowing from top to bottom.

All text is on opaque boxes and the arrows are mid-grey, so one picture suits any page's theme.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from html import escape
from statistics import fmean

from tensorops._core import Graph, Operation, Value
from tensorops._display.reprs import columns_of, one_line, type_text

MAX_BOXES = 40
BOXES_AT_EACH_END = 6  # of a graph that has more
MAX_BOXES_IN_ROW = 4
MAX_COLUMNS = 34  # of one line of text

# In pixels.
FONT_SIZE, COLUMN_WIDTH, LINE_HEIGHT = 12, 7.3, 15
PADDING, GAP, ROW_GAP, ARROW_LENGTH = 8, 16, 36, 7

INK, ARROW = "#1a1a1a", "#858585"
INPUT_FILL, OUTPUT_FILL, PLAIN_FILL = "#cfe4fa", "#cdebd0", "#ececec"


@dataclass(eq=False)
class Box:
    """An operation or, without lines, the gap in a row through which an arrow passes."""

    lines: list[str] = field(default_factory=list)
    fill: str = PLAIN_FILL
    sources: list["Box"] = field(default_factory=list)
    x: float = 0  # of its middle
    top: float = 0
    bottom: float = 0

    @property
    def width(self) -> float:
        return max(map(columns_of, self.lines)) * COLUMN_WIDTH + 2 * PADDING if self.lines else 0


def graph_svg(graph: Graph) -> str:
    rows = _rows(_boxes(graph))
    width, height = _place(rows)
    boxes = [box for row in rows for box in row]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="{-width / 2:.0f} 0 {width:.0f} {height:.0f}" role="img" '
        f'font-family="monospace" font-size="{FONT_SIZE}" text-anchor="middle">'
        f"<title>A graph of {len(graph.operations):,} operations</title>"
        f"{''.join(map(_draw_arrows, boxes))}{''.join(map(_draw_box, boxes))}</svg>"
    )


def _boxes(graph: Graph) -> list[Box]:
    """Return boxes in running order. One stands for all the middle of a large graph."""
    fills = {value.operation: INPUT_FILL for value in graph.inputs}
    for output in graph.outputs:
        fills[output.operation if isinstance(output, Value) else output] = OUTPUT_FILL
    operations = graph.operations
    hidden = operations[BOXES_AT_EACH_END:-BOXES_AT_EACH_END] if len(operations) > MAX_BOXES else ()
    box_of = dict.fromkeys(hidden, Box([f"{len(hidden):,} more operations"]))
    for operation in operations:
        if operation not in box_of:
            box_of[operation] = Box(_caption(operation), fills.get(operation, PLAIN_FILL))
        box = box_of[operation]
        for operand in operation.inputs:
            source = box_of.get(operand.value.operation) if type(operand.value) is Value else None
            if source and source is not box and source not in box.sources:
                box.sources.append(source)
    return list(dict.fromkeys(box_of[operation] for operation in operations))


def _caption(operation: Operation) -> list[str]:
    results = [type_text(value) for value in operation.outputs] or ["in place"]
    return [one_line(line, MAX_COLUMNS) for line in (operation.name, operation.op_type, *results)]


def _rows(boxes: list[Box]) -> list[list[Box]]:
    """Put each box as low as its readers allow, and make every arrow join neighbouring rows."""
    level: defaultdict[Box, int] = defaultdict(int)  # 0 is the lowest
    filled: Counter[int] = Counter()
    for box in reversed(boxes):
        while filled[level[box]] == MAX_BOXES_IN_ROW:
            level[box] += 1
        filled[level[box]] += 1
        for source in box.sources:
            level[source] = max(level[source], level[box] + 1)

    rows: list[list[Box]] = [[] for _ in filled]
    trails = {box: [box] for box in boxes}  # a box, then the gaps below it that its arrows share
    for box in boxes:
        rows[level[box]].append(box)
        for index, source in enumerate(box.sources):
            trail, rows_between = trails[source], level[source] - level[box] - 1
            while len(trail) <= rows_between:
                trail.append(Box(sources=[trail[-1]]))
                rows[level[source] - len(trail) + 1].append(trail[-1])
            box.sources[index] = trail[rows_between]
    return rows[::-1]


def _place(rows: list[list[Box]]) -> tuple[float, float]:
    """Centre each row on x = 0, in the order of its sources. Return the picture's size."""
    width, top = 0.0, float(PADDING)
    for row in rows:
        row.sort(key=lambda box: fmean(source.x for source in box.sources) if box.sources else 0)
        row_width = sum(box.width + GAP for box in row)
        bottom = top + max(len(box.lines) for box in row) * LINE_HEIGHT + PADDING
        left = -row_width / 2
        for box in row:
            box.x, box.top, box.bottom = left + (box.width + GAP) / 2, top, bottom
            left += box.width + GAP
        width, top = max(width, row_width), bottom + ROW_GAP
    return width, top - ROW_GAP + PADDING


def _draw_arrows(box: Box) -> str:
    """Draw the arrows that come into a box, side by side, or the one that goes through a gap."""
    paths = []
    for index, source in enumerate(sorted(box.sources, key=lambda source: source.x), start=1):
        x = box.x + box.width * (index / (len(box.sources) + 1) - 0.5)
        end = box.top - ARROW_LENGTH if box.lines else box.top
        bend = (source.bottom + end) / 2
        paths.append(
            f'<path fill="none" stroke="{ARROW}" stroke-width="1.5" d="M{source.x:.1f} '
            f"{source.bottom} C{source.x:.1f} {bend} {x:.1f} {bend} {x:.1f} {end} "
            f'V{end if box.lines else box.bottom}"/>'
        )
        if box.lines:
            paths.append(f'<path fill="{ARROW}" d="M{x - 4:.1f} {end} h8 l-4 {ARROW_LENGTH}z"/>')
    return "".join(paths)


def _draw_box(box: Box) -> str:
    if not box.lines:
        return ""
    first = (box.top + box.bottom - (len(box.lines) - 1) * LINE_HEIGHT) / 2 + FONT_SIZE / 3
    texts = "".join(
        f'<text x="{box.x:.1f}" y="{first + index * LINE_HEIGHT:.1f}" fill="{INK}" '
        f'font-weight="{"normal" if index else "bold"}">{escape(line)}</text>'
        for index, line in enumerate(box.lines)
    )
    return (
        f'<g><rect x="{box.x - box.width / 2:.1f}" y="{box.top}" width="{box.width:.1f}" '
        f'height="{box.bottom - box.top}" rx="5" fill="{box.fill}" stroke="{ARROW}"/>{texts}</g>'
    )
