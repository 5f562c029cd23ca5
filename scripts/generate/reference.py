"""The operation reference, docs/reference.md."""

import inspect
from collections.abc import Iterable, Iterator

import tensorops
from scripts.generate.tables import TABLES, Field, Table

_INTRODUCTION = """\
<!-- Written by `python -m scripts.generate`; do not edit. -->

# Operation reference

Each operation has a function, a [builder](builders.md) with a setter for each field, and a built
type with a method for each field. In the tables of fields, **Parameter** is the function's name for
the field, and **Setter** says whether the builder requires it and how often it can be set. Floats
are float16, bfloat16, float32 and float64.

```pycon
>>> import numpy as np, tensorops as to
```
"""
_SETTINGS = [
    "get_num_threads",
    "set_num_threads",
    "cached_bytes",
    "empty_cache",
    "set_cache_limit",
    "show_config",
]
_ROLES = {"input": "operand", "state": "operand, updated"}


def _grid(headings: list[str], rows: Iterable[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    cells = ([" ".join(cell.replace("|", r"\|").split()) for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def _code(name: str | None) -> str:
    return f"`{name}`" if name else ""


def _prose(text: str) -> str:
    """Escape what Markdown would take for emphasis or a tag, outside indented formulas."""
    escapes = str.maketrans({"*": r"\*", "<": r"\<"})
    lines = text.splitlines()
    return "\n".join(line if line.startswith("    ") else line.translate(escapes) for line in lines)


def _call(function: str) -> str:
    return f"{function}{inspect.signature(getattr(tensorops, function))}"


def _setter_rule(table: Table, field: Field) -> str:
    if field is table.subject:
        return "the constructor's argument"
    if not table.builder or not field.setters:
        return "none"
    rules = [
        "required" if field.required else "optional",
        "repeatable" if field.repeatable else "once",
        *([f"after `{field.after}`"] if field.after else []),
        *(f"or `{setter}`" for setter in field.setters[1:]),
    ]
    return ", ".join(rules)


def _field_row(table: Table, field: Field) -> list[str]:
    parameter = next((each.name for each in table.parameters if each.field is field), None)
    role = _ROLES.get(field.role, field.role)
    return [
        _code(field.name),
        _code(parameter),
        role,
        _setter_rule(table, field),
        _prose(field.doc),
    ]


def _section(table: Table) -> Iterator[str]:
    yield f"## {table.function}\n"
    yield f"```text\n{_call(table.function)}\n```\n"
    yield _prose(table.doc) + "\n"
    rows = (_field_row(table, field) for field in table.fields)
    yield _grid(["Field", "Parameter", "Role", "Setter", "Meaning"], rows)
    yield f"```pycon\n{table.example}\n```\n"


def _index_row(table: Table) -> list[str]:
    link = f"[`{table.function}`](#{table.function})"
    return [link, _code(table.builder), _code(table.operation), _code(table.op_type)]


def _setting_row(function: str) -> list[str]:
    description, _, _ = getattr(tensorops, function).__doc__.partition(">>>")
    return [_code(_call(function).removesuffix(" -> None")), _prose(description)]


def reference_page() -> str:
    blocks = [
        _INTRODUCTION,
        _grid(["Function", "Builder", "Built type", "`op_type`"], map(_index_row, TABLES)),
        *(block for table in TABLES for block in _section(table)),
        "## Settings\n",
        _grid(["Function", "What it does"], map(_setting_row, _SETTINGS)),
    ]
    return "\n".join(blocks)
