"""The type that a field takes, and the type that it reads back as."""

from tensorops._tables import Field, Parameter

# For each kind of attribute or result: what it takes, and what it reads back as.
_KINDS = {
    "type": ("TensorType | DTypeLike", "Value"),
    "type_list": ("Sequence[TensorType | DTypeLike]", "Value | None"),
    "int": ("SupportsIndex", "int"),
    "ints": ("_Ints", "list[int]"),
    "axes": ("SupportsIndex | _Ints | None", "int | list[int] | None"),
    "float": ("SupportsFloat", "float"),
    "bool": ("bool | np.bool_", "bool"),
    "dtype": ("DTypeLike", "np.dtype[Any]"),
    "choice": ("", "str"),
    "shape": ("_ShapeLike", "Shape"),
    "array": ("_ArrayLike", "NDArray[Any]"),
}
_OPERANDS = {"input": "_ArrayLike", "state": "_Writable", "destination": "_Writable"}
_ZERO_POINTS = {"int": "SupportsIndex | _Ints", "ints": "_Ints | Sequence[_Ints]"}
_RECORDS = {"quantization_info": "QuantizationInfo"}


def _words(field: Field) -> str:
    return f"Literal{field.choices}" if field.choices else ""


def _union(*members: str) -> str:
    return " | ".join(filter(None, members))


def _concrete_type(field: Field) -> str:
    if field.kind == "choice":
        return _words(field)
    if field.role in _OPERANDS:
        return _OPERANDS[field.role]
    if "zero_point" in field.flags:
        return _union(_RECORDS.get(field.name, ""), _ZERO_POINTS[field.kind])
    return _union(_RECORDS.get(field.name, ""), _KINDS[field.kind][0])


def _given_type(field: Field, *, takes_value: bool) -> str:
    each = _union(_concrete_type(field), "Value" if takes_value else "")
    return f"Sequence[{each}]" if field.is_list else each


def setter_type(field: Field) -> str:
    return _given_type(field, takes_value=field.role in ("input", "destination"))


def parameter_type(parameter: Parameter, *, deferred: bool) -> str:
    """A call is `deferred` if it reads a Value. One with a destination has its own overload."""
    field = parameter.field
    absent = "None" if parameter.default == "None" else ""
    if field is None:
        return _union("str", absent)
    if field.role == "destination":
        return "None"
    shorthands = ["SupportsIndex", _words(field)] if "shorthand" in parameter.flags else []
    given = _given_type(field, takes_value=deferred and field.role == "input")
    return _union(given, *shorthands, absent)


def accessor_type(field: Field) -> str:
    if field.role == "result":
        return _KINDS[field.kind][1]
    if field.is_list:
        return "tuple[Input, ...]"
    present = "Input" if field.role in _OPERANDS else _KINDS[field.kind][1]
    is_certain = {"required", "defaulted", "unsettable"}.intersection(field.flags)
    return present if is_certain or present.endswith("None") else f"{present} | None"
