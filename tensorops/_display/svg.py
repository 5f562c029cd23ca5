"""A graph as a picture in a notebook, flowing from top to bottom.

All text is on opaque boxes and the arrows are mid-grey, so one picture suits any page's theme.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from statistics import fmean
from typing import NamedTuple

from tensorops._core import Graph, Operation, Value
from tensorops._display.captions import kernel_of, settings_text, short_type
from tensorops._display.reprs import both_ends, columns_of, one_line, type_text

# In operations.
MAX_DRAWN_IN_FULL = 40
MAX_DRAWN = 2000
DRAWN_AT_EACH_END = 6  # of a graph that has more
MAX_CHAIN = 8

MAX_BOXES_IN_ROW = 4
MAX_COLUMNS = 34  # of one line of text
MAX_BRIEF_NAME = 25

# In pixels.
FONT_SIZE, COLUMN_WIDTH, LINE_HEIGHT = 12, 7.3, 15
PADDING, GAP, ROW_GAP, ARROW_LENGTH = 8, 16, 36, 7

INK, ARROW = "#1a1a1a", "#858585"
INPUT_FILL, OUTPUT_FILL, PLAIN_FILL = "#cfe4fa", "#cdebd0", "#ececec"


class Line(NamedTuple):
    bold: str = ""
    plain: str = ""


@dataclass(eq=False)
class Box:
    """Some operations or, without lines, the gap in a row through which an arrow passes."""

    lines: list[Line] = field(default_factory=list)
    fill: str = PLAIN_FILL
    sources: list["Box"] = field(default_factory=list)
    x: float = 0  # of its middle
    top: float = 0
    bottom: float = 0

    @property
    def width(self) -> float:
        columns = [columns_of(line.bold + line.plain) for line in self.lines]
        return max(columns) * COLUMN_WIDTH + 2 * PADDING if columns else 0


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
    """Return boxes in running order."""
    fills = {value.operation: INPUT_FILL for value in graph.inputs}
    for output in graph.outputs:
        fills[output.operation if isinstance(output, Value) else output] = OUTPUT_FILL
    if len(graph.operations) <= MAX_DRAWN_IN_FULL:
        box_of = {each: _full_box(each, fills.get(each, PLAIN_FILL)) for each in graph.operations}
    else:
        box_of = _brief_boxes(_without_constants(graph.operations, fills), fills)
    for operation, box in box_of.items():
        for source in filter(None, map(box_of.get, _sources(operation))):
            if source is not box and source not in box.sources:
                box.sources.append(source)
    return list(dict.fromkeys(box_of.values()))


def _sources(operation: Operation) -> list[Operation]:
    operands = (operand.value for operand in operation.inputs)
    return list(dict.fromkeys(each.operation for each in operands if type(each) is Value))


def _results(operation: Operation) -> list[Line]:
    texts = [type_text(value) for value in operation.outputs] or ["in place"]
    return [Line(plain=one_line(text, MAX_COLUMNS)) for text in texts]


def _full_box(operation: Operation, fill: str) -> Box:
    texts = filter(None, [operation.op_type, settings_text(operation)])
    lines = [Line(plain=one_line(text, MAX_COLUMNS)) for text in texts]
    return Box([Line(both_ends(operation.name, MAX_COLUMNS)), *lines, *_results(operation)], fill)


def _without_constants(
    operations: Sequence[Operation], kept: Container[Operation]
) -> list[Operation]:
    """Leave out constants, and what is computed from them alone, such as a reshaped weight."""
    fixed: set[Operation] = set()
    for operation in operations:
        sources = _sources(operation)
        is_fixed = fixed.issuperset(sources) if sources else operation.op_type == "Const"
        if is_fixed and operation not in kept:
            fixed.add(operation)
    return [operation for operation in operations if operation not in fixed]


def _brief_boxes(
    operations: list[Operation], fills: Mapping[Operation, str]
) -> dict[Operation, Box]:
    """Give each chain a box, with a line for each operation. One box stands for a huge middle."""
    is_huge = len(operations) > MAX_DRAWN
    hidden = operations[DRAWN_AT_EACH_END:-DRAWN_AT_EACH_END] if is_huge else []
    box_of = dict.fromkeys(hidden, Box([Line(f"{len(hidden):,} more operations")]))
    for chain in _chains(operations, alone={*fills, *hidden}):
        if chain[0] not in box_of:
            lines = [*map(_brief_line, chain), *_results(chain[-1])]
            box_of |= dict.fromkeys(chain, Box(lines, fills.get(chain[0], PLAIN_FILL)))
    return {operation: box_of[operation] for operation in operations}


def _brief_line(operation: Operation) -> Line:
    text = f" {short_type(operation)} {settings_text(operation)}".rstrip()
    return Line(both_ends(operation.name, MAX_BRIEF_NAME), one_line(text, MAX_COLUMNS + 6))


def _chains(operations: list[Operation], alone: Container[Operation]) -> list[list[Operation]]:
    """Group operations that each read only the one before. A kernel starts a new group."""
    drawn = set(operations)
    sources = {each: [x for x in _sources(each) if x in drawn] for each in operations}
    readers = Counter(source for each in operations for source in sources[each])
    chains: list[list[Operation]] = []
    ending_in: dict[Operation, list[Operation]] = {}
    for operation in operations:
        chain = ending_in.get(sources[operation][0]) if len(sources[operation]) == 1 else None
        if chain is None or len(chain) == MAX_CHAIN or operation in alone or kernel_of(operation):
            chains.append(chain := [])
        chain.append(operation)
        if readers[operation] == 1 and operation not in alone:
            ending_in[operation] = chain
    return chains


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


def _markup(line: Line) -> str:
    bold = f'<tspan font-weight="bold">{escape(line.bold)}</tspan>' if line.bold else ""
    return bold + escape(line.plain)


def _draw_box(box: Box) -> str:
    if not box.lines:
        return ""
    first = (box.top + box.bottom - (len(box.lines) - 1) * LINE_HEIGHT) / 2 + FONT_SIZE / 3
    texts = "".join(
        f'<text x="{box.x:.1f}" y="{first + index * LINE_HEIGHT:.1f}" fill="{INK}">'
        f"{_markup(line)}</text>"
        for index, line in enumerate(box.lines)
    )
    return (
        f'<g><rect x="{box.x - box.width / 2:.1f}" y="{box.top}" width="{box.width:.1f}" '
        f'height="{box.bottom - box.top}" rx="5" fill="{box.fill}" stroke="{ARROW}"/>{texts}</g>'
    )
