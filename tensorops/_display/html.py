"""Builders and operations as tables in a notebook.

They set no colours, but for a few that read on light and on dark, so they follow the page's theme.
"""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from tensorops._core import AttrMetadata, Operation, Value
from tensorops._display.reprs import one_line, operands_by_field, summary, type_text
from tensorops._tables import table_of

MAX_COLUMNS = 80  # of one cell's text

_STATE_STYLES = {
    "set": "",
    "missing": "background:#b3261e;color:#fff;padding:0 .4em;border-radius:.3em",
    "optional": "opacity:.7;font-style:italic",
}


def builder_html(builder: Any) -> str:
    fields, name, attributes = builder._contents
    rows = []
    for field in table_of(builder).fields:
        if builder.is_set(field):
            value = _code(summary(fields[field]) if field in fields else "None")
            rows.append([_code(field), _state("set"), value])
        elif hasattr(builder, field):
            state = "missing" if field in builder.missing else "optional"
            rows.append([_code(field), _state(state), ""])
    for key, (value, _) in attributes.items():
        rows.append([_code(f"attr({key!r})"), _state("set"), _code(summary(value))])
    progress = f"{len(builder.missing)} missing" if builder.missing else "complete"
    return _card(builder, name, progress, _section(["Field", "State", "Value"], rows))


def operation_html(operation: Operation) -> str:
    fields = table_of(operation).fields
    operands = [
        [
            _code(f"{name}[{index}]" if fields[name].is_list else name),
            _code(type_text(each.type)),
            _origin(each.value),
        ]
        for name, items in operands_by_field(operation).items()
        for index, each in enumerate(items)
    ]
    results = [[_code(str(each.index)), _code(type_text(each)), ""] for each in operation.outputs]
    attributes = [
        [_code(name), _metadata(operation.get_attr_metadata(name)), _code(summary(value))]
        for name, value in operation.attrs.items()
    ]
    sections = (
        _section(["Operand", "Type", "Value"], operands)
        + _section(["Result", "Type", ""], results)
        + _section(["Attribute", "Metadata", "Value"], attributes)
    )
    return _card(operation, operation.name, _code(operation.op_type), sections)


def _origin(operand: object) -> str:
    if isinstance(operand, Value):
        return f"result {operand.index} of {_code(operand.operation.name)}"
    return _code(repr(operand) if type(operand) in (bool, int, float) else type(operand).__name__)


def _metadata(metadata: AttrMetadata) -> str:
    parts = [metadata.attr_type.name]
    if metadata.list_size is not None:
        parts.append(f"list_size {metadata.list_size}")
    if metadata.total_size != -1:
        parts.append(f"total_size {metadata.total_size}")
    return ", ".join(parts)


def _code(text: str) -> str:
    """Users' text goes in `code`, where MathJax does not look for dollar signs."""
    shown = escape(one_line(text, MAX_COLUMNS))
    return f'<code style="background:none;color:inherit;padding:0">{shown}</code>'


def _state(state: str) -> str:
    return f'<span style="{_STATE_STYLES[state]}">{state}</span>'


def _row(tag: str, cells: Iterable[str]) -> str:
    style = "text-align:left;padding:.2em .8em"
    return "<tr>" + "".join(f'<{tag} style="{style}">{cell}</{tag}>' for cell in cells) + "</tr>"


def _section(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    if not rows:
        return ""
    body = "".join(_row("td", row) for row in rows)
    return f"<thead>{_row('th', headings)}</thead><tbody>{body}</tbody>"


def _card(subject: object, name: str | None, remark: str, sections: str) -> str:
    title = f"<b>{type(subject).__name__}</b>" + (f" {_code(name)}" if name else "")
    return f'<div>{title} &middot; {remark}<table style="margin:.4em 0">{sections}</table></div>'
