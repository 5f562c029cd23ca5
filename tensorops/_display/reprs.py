"""The text that `repr` gives for the types defined in C."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any
from unicodedata import east_asian_width

import numpy as np

from tensorops._core import Graph, Input, Operation, TensorType, Value
from tensorops._tables import table_of

MAX_ITEMS = 8  # shown of a list


def type_text(tensor: TensorType | Value | np.ndarray[Any, Any]) -> str:
    """Write a type as `float32[2, ?]`, or `float32[...]` if its rank is unknown."""
    if tensor.shape is None:
        return f"{tensor.dtype}[...]"
    extents = ", ".join("?" if extent is None else str(extent) for extent in tensor.shape)
    return f"{tensor.dtype}[{extents}]"


def summary(value: object) -> str:
    """Describe a field's value in a few words, never with an array's elements."""
    if isinstance(value, np.ndarray):
        return f"<array {type_text(value)}>"
    if isinstance(value, TensorType):
        return type_text(value)
    if isinstance(value, np.dtype):
        return str(value)
    if isinstance(value, list | tuple):
        rest = f", and {len(value) - MAX_ITEMS:,} more" if len(value) > MAX_ITEMS else ""
        return f"[{', '.join(map(summary, value[:MAX_ITEMS]))}{rest}]"
    if isinstance(value, Value | str | bytes | int | float) or hasattr(value, "__match_args__"):
        return repr(value)
    return f"<{type(value).__name__}>"


def columns_of(text: str) -> int:
    """Count the columns that text takes in a fixed-width font."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def printable(text: str) -> str:
    """Spell out control characters, which XML forbids and a terminal obeys."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def one_line(text: str, columns: int) -> str:
    """Make text printable, and cut it to fit."""
    text = printable(text[: columns + 1])
    if columns_of(text) <= columns:
        return text
    while columns_of(text) >= columns:
        text = text[:-1]
    return text + "\N{HORIZONTAL ELLIPSIS}"


def both_ends(name: str, columns: int) -> str:
    """Cut a long name in the middle, since converters' names often differ only at the end."""
    if len(name) > columns:
        kept = (columns - 1) // 2
        name = f"{name[:kept]}\N{HORIZONTAL ELLIPSIS}{name[-kept:]}"
    return one_line(name, columns)


def table_text(rows: Sequence[Sequence[str]], alignments: str) -> str:
    """Line up cells in columns. `alignments` has "<" or ">" for each."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(alignments, widths, strict=False)]
    return "\n".join("  ".join(map(format, row, formats)).rstrip() for row in rows)


def record_repr(record: Any) -> str:
    items = ", ".join(f"{name}={getattr(record, name)!r}" for name in record.__match_args__)
    return f"{type(record).__name__}({items})"


def value_repr(value: Value) -> str:
    return f"<Value {value.operation.name}:{value.index} {type_text(value)}>"


def input_repr(operand: Input) -> str:
    return f"<Input {operand.index} of {operand.operation.name}: {operand.name}>"


def builder_repr(builder: Any) -> str:
    fields, name, extras = builder._contents
    settings = {**fields, **{key: value for key, (value, _) in extras.items()}}
    if name is not None:
        settings["name"] = name
    given = ", ".join(f"{key}={summary(value)}" for key, value in settings.items())
    state = f"missing {', '.join(builder.missing)}" if builder.missing else "complete"
    return f"<{type(builder).__name__}({given}): {state}>"


def operands_by_field(operation: Operation) -> dict[str, list[Input]]:
    return {name: list(items) for name, items in groupby(operation.inputs, lambda each: each.name)}


def operation_repr(operation: Operation) -> str:
    declared = table_of(operation).fields
    operands = {
        name: [each.value for each in items] if declared[name].is_list else items[0].value
        for name, items in operands_by_field(operation).items()
    }
    fields = {**operands, **operation.attrs}
    given = ", ".join(f"{key}={summary(value)}" for key, value in fields.items())
    results = "".join(f" -> {type_text(value)}" for value in operation.outputs)
    return f"<{type(operation).__name__} {operation.name!r}: {operation.op_type}({given}){results}>"


def graph_repr(graph: Graph) -> str:
    inputs = ", ".join(f"{value.operation.name}: {type_text(value)}" for value in graph.inputs)
    return f"<Graph({inputs}) of {len(graph.operations)} operations>"
