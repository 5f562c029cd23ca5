"""The operation reference, docs/reference.md and a page for each family."""

import importlib
import inspect
from collections.abc import Iterable, Iterator, Mapping

import tensorops
from tensorops._tables import Field, Table

_NOTICE = "<!-- Written by `python -m scripts.generate`; do not edit. -->\n"
_INTRODUCTION = """\
# Operation reference

Each operation has a function, a [builder](builders.md) with a setter for each field, and a built
type with a method for each field. A function shown as `tosa.add` has all three in `tensorops.tosa`
only.

In the tables of fields, **Parameter** is the function's name for the field, and **Setter** says
whether the builder requires it and how often it can be set. **Dtypes** are those of an operand or a
result; where there are none, the meaning has the rule. Floats are float16, bfloat16, float32 and
float64, and integers are the signed and unsigned ones of 8 to 64 bits.
"""
_FAMILY_INTRODUCTION = """\
The [index](../reference.md) lists every operation, and explains the tables.

```pycon
>>> import numpy as np, tensorops as to
```
"""
_DTYPE_GROUPS = {
    "floats": ["float16", "bfloat16", "float32", "float64"],
    "integers": [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)],
}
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


def _call(function: str, module: str = "tensorops") -> str:
    return f"{function}{inspect.signature(getattr(importlib.import_module(module), function))}"


def _public_name(table: Table) -> str:
    return f"{table.module}.{table.names[0]}".removeprefix("tensorops.")


def _dtypes(field: Field) -> str:
    if field.like:
        return f"as `{field.like}`"
    groups = {name: group for name, group in _DTYPE_GROUPS.items() if {*group} <= {*field.dtypes}}
    others = [name for name in field.dtypes if not any(name in group for group in groups.values())]
    return ", ".join([*groups, *others])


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
    parameter = table.parameter_for(field.name)
    role = "list of operands" if field.is_list else _ROLES.get(field.role, field.role)
    return [
        _code(field.name),
        _code(parameter.name if parameter else None),
        role,
        _dtypes(field),
        _setter_rule(table, field),
        _prose(field.doc),
    ]


def _section(table: Table) -> Iterator[str]:
    yield f"## {_public_name(table)}\n"
    if table.parameters:
        yield f"```text\n{_call(table.function, table.module)}\n```\n"
    yield _prose(table.doc) + "\n"
    rows = (_field_row(table, field) for field in table.fields.values())
    yield _grid(["Field", "Parameter", "Role", "Dtypes", "Setter", "Meaning"], rows)
    yield f"```pycon\n{table.example}\n```\n"


def _index_row(table: Table) -> list[str]:
    name = _public_name(table)
    link = f"[`{name}`](reference/{table.family}.md#{name.replace('.', '').lower()})"
    return [link, _code(table.builder), _code(table.operation), _code(table.op_type)]


def _setting_row(function: str) -> list[str]:
    description, _, _ = getattr(tensorops, function).__doc__.partition(">>>")
    return [_code(_call(function).removesuffix(" -> None")), _prose(description)]


def family_page(family: str, members: list[Table]) -> str:
    sections = (block for table in members for block in _section(table))
    return "\n".join([_NOTICE, f"# Reference: {family}\n", _FAMILY_INTRODUCTION, *sections])


def index_page(families: Mapping[str, list[Table]]) -> str:
    blocks = [_NOTICE, _INTRODUCTION]
    for family, members in families.items():
        blocks += [
            f"## [{family.capitalize()}](reference/{family}.md)\n",
            _grid(["Function", "Builder", "Built type", "`op_type`"], map(_index_row, members)),
        ]
    blocks += [
        "## Settings\n",
        _grid(["Function", "What it does"], map(_setting_row, _SETTINGS)),
    ]
    return "\n".join(blocks)
