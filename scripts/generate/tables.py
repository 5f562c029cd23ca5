"""The operations' C tables, as Python objects."""

from dataclasses import dataclass
from typing import Any

from tensorops import _core


@dataclass(frozen=True)
class Field:
    name: str
    role: str
    kind: str
    flags: list[str]
    doc: str
    after: str | None
    choices: list[str]

    @property
    def required(self) -> bool:
        return "required" in self.flags

    @property
    def repeatable(self) -> bool:
        return "repeatable" in self.flags

    @property
    def setters(self) -> list[str]:
        if "unsettable" in self.flags:
            return []
        return [self.name, f"maybe_{self.name}"] if "maybe" in self.flags else [self.name]


@dataclass(frozen=True)
class Parameter:
    name: str
    field: Field | None  # None for the operation's name
    default: str | None
    flags: list[str]


@dataclass(frozen=True)
class Table:
    op_type: str
    function: str
    builder: str | None
    operation: str
    doc: str
    example: str
    fields: list[Field]
    parameters: list[Parameter]

    @property
    def subject(self) -> Field | None:
        """The field that the builder's constructor takes."""
        return next((field for field in self.fields if "subject" in field.flags), None)

    @property
    def result_count(self) -> int:
        return sum(field.role == "result" for field in self.fields)


def _table(description: dict[str, Any]) -> Table:
    fields = {
        each["name"]: Field(**{key: each[key] for key in Field.__annotations__})
        for each in description["fields"]
    }
    parameters = [
        Parameter(each["name"], fields.get(each["field"]), each["default"], each["flags"])
        for each in description["parameters"]
    ]
    parsed: dict[str, Any] = dict(description, fields=list(fields.values()), parameters=parameters)
    return Table(**{key: parsed[key] for key in Table.__annotations__})


TABLES = [_table(description) for description in _core.describe_operations()]
