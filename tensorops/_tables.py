"""The operations' C tables, typed. csrc/engine/op.h and field.h say what each entry means."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from tensorops import _core

Role = Literal["attribute", "input", "state", "destination", "result"]
Spelling = Literal[
    "operand",
    "constant",
    "zero_point",
    "shape",
    "int32",
    "int32_list",
    "int64_list",
    "bool",
    "dtype",
    "enum",
    "number",
]
_OPERAND_SPELLINGS = ("operand", "constant", "zero_point", "shape")


class Field(NamedTuple):
    name: str
    role: Role
    kind: str
    flags: list[str]
    doc: str
    dtypes: list[str]
    like: str | None
    after: str | None
    choices: list[str]
    preset: int

    @property
    def required(self) -> bool:
        return "required" in self.flags

    @property
    def repeatable(self) -> bool:
        return "repeatable" in self.flags

    @property
    def is_list(self) -> bool:
        return self.kind == "tensors"

    @property
    def setters(self) -> list[str]:
        if "unsettable" in self.flags:
            return []
        return [self.name, f"maybe_{self.name}"] if "maybe" in self.flags else [self.name]


class Parameter(NamedTuple):
    name: str
    field: Field | None  # None for the operation's name
    default: str | None
    flags: list[str]


class TosaArgument(NamedTuple):
    name: str
    spelling: Spelling
    field: Field
    typed_by: str | None
    entry: int


class TosaOperator(NamedTuple):
    name: str
    dtypes: list[str]
    arguments: list[TosaArgument]

    @property
    def operands(self) -> list[TosaArgument]:
        return [each for each in self.arguments if each.spelling in _OPERAND_SPELLINGS]

    @property
    def attributes(self) -> list[TosaArgument]:
        return [each for each in self.arguments if each.spelling not in _OPERAND_SPELLINGS]


class Table(NamedTuple):
    op_type: str
    function: str
    builder: str | None
    operation: str
    module: str
    family: str
    doc: str
    example: str
    fields: Mapping[str, Field]
    parameters: list[Parameter]
    tosa: TosaOperator | None

    @property
    def names(self) -> list[str]:
        """What it adds to its module."""
        function = self.function if self.parameters else None
        return [name for name in (function, self.builder, self.operation) if name]

    @property
    def subject(self) -> Field | None:
        """The field that the builder's constructor takes."""
        return next((field for field in self.fields.values() if "subject" in field.flags), None)

    @property
    def results(self) -> list[Field]:
        return [field for field in self.fields.values() if field.role == "result"]

    def parameter_for(self, field: str | None) -> Parameter | None:
        return next(
            (each for each in self.parameters if each.field and each.field.name == field), None
        )


def _table(described: dict[str, Any]) -> Table:
    fields = {
        each["name"]: Field._make(each[key] for key in Field._fields)
        for each in described["fields"]
    }

    def linked(entry: dict[str, Any]) -> dict[str, Any]:
        return entry | {"field": entry["field"] and fields[entry["field"]]}

    parameters = [Parameter(**linked(each)) for each in described["parameters"]]
    if tosa := described["tosa"]:
        arguments = [TosaArgument(**linked(each)) for each in tosa["arguments"]]
        tosa = TosaOperator(tosa["name"], tosa["dtypes"], arguments)
    return Table(**described)._replace(fields=fields, parameters=parameters, tosa=tosa)


TABLES = tuple(map(_table, _core.describe_operations()))
_BY_NAME = {name: table for table in TABLES for name in table.names}
# Of two tables for one operator, that in tensorops.tosa is the strict one, and comes last.
TOSA_TABLES = {
    f"tosa.{table.tosa.name}": table
    for table in sorted(TABLES, key=lambda table: table.module)
    if table.tosa
}


def table_of(builder_or_operation: object) -> Table:
    return _BY_NAME[type(builder_or_operation).__name__]
