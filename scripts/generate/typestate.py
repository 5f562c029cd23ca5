"""Stubs of builders, each generic over the states of its fields: `NoKernel`, then `IsSet`.

The annotation of `self` says which states a method needs. Setters are never overloaded, since an
overloaded call with an argument of type Any gives Any, which ends the checking of the chain.
"""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from scripts.generate.annotations import setter_type
from tensorops._tables import Field, Table


def _tracked(table: Table) -> list[Field]:
    return [
        field
        for field in table.fields.values()
        if field.setters and (field.required or not field.repeatable)
    ]


def _unset(field: Field) -> str:
    return "No" + field.name.title().replace("_", "")


def _variables(count: int) -> list[str]:
    return [f"_{letter}" for letter in ascii_uppercase[:count]]


def _in_state(table: Table, states: dict[str, str]) -> str:
    """The builder's type, with a type variable for each field that `states` leaves out."""
    fields = _tracked(table)
    pairs = zip(fields, _variables(len(fields)), strict=True)
    return f"{table.builder}[{', '.join(states.get(field.name, free) for field, free in pairs)}]"


def constructor_signature(table: Table) -> str:
    subject = f", x: {setter_type(table.subject)}, /" if table.subject else ""
    empty = _in_state(table, {field.name: _unset(field) for field in _tracked(table)})
    return f"(cls{subject}) -> {empty}"


def _setters(table: Table, field: Field) -> Iterator[str]:
    before = {field.after: "IsSet"} if field.after else {}
    if not field.repeatable:
        before[field.name] = _unset(field)
    receiver = f"self: {_in_state(table, before)}" if before else "self"
    is_tracked = field in _tracked(table)
    successor = _in_state(table, before | {field.name: "IsSet"}) if before or is_tracked else "Self"
    for setter in field.setters:
        value = setter_type(field) + ("" if setter == field.name else " | None")
        yield f"    def {setter}({receiver}, value: {value}, /) -> {successor}: ..."


def builder_class(table: Table) -> Iterator[str]:
    fields = _tracked(table)
    complete = _in_state(table, {each.name: "IsSet" if each.required else "Any" for each in fields})
    yield "@final"
    yield f"class {table.builder}(_Builder, Generic[{', '.join(_variables(len(fields)))}]):"
    yield f"    def __new__{constructor_signature(table)}: ..."
    for field in table.fields.values():
        yield from _setters(table, field)
    yield f"    def build(self: {complete}) -> {table.operation}: ..."
    yield f"    def call(self: {complete}) -> Any: ..."


def state_declarations(tables: Sequence[Table]) -> Iterator[str]:
    for variable in _variables(max(len(_tracked(table)) for table in tables)):
        # The default lets a bare builder name annotate a builder in any state.
        yield f"{variable} = TypeVar({variable!r}, covariant=True, default=Any)"
    markers = {_unset(field) for table in tables if table.builder for field in _tracked(table)}
    for marker in ["IsSet", *sorted(markers)]:
        yield f"@type_check_only\nclass {marker}: ..."
