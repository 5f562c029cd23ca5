"""Any TOSA operator, from its operation's table."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tensorops import _core
from tensorops._core import Operation, Value
from tensorops._tables import TosaArgument, TosaOperator, table_of
from tensorops._tosa.assemble import check_operator
from tensorops._tosa.body import MAX_LIST_LENGTH, Body
from tensorops._tosa.program import Attribute, Dims, ExportError, Label, Operand, Tensor


class Node(NamedTuple):
    """An operation to lower, with the tensors of each field that it reads as data."""

    operation: Operation
    tensors: Mapping[str, list[Tensor]]
    dtype: np.dtype[Any]  # of its result

    @property
    def input(self) -> Tensor:
        return next(iter(self.tensors.values()))[0]

    def reading(self, **tensors: Tensor) -> "Node":
        return self._replace(tensors={**self.tensors, **{name: [x] for name, x in tensors.items()}})


def label_of(operation: Operation) -> Label:
    _, name, free = operation._contents
    attributes = {key: value for key, (value, _) in free.items()}
    return Label(name, attributes, f"{operation.op_type} {operation.name!r}")


def as_array(operand: Any) -> NDArray[Any]:
    """Return a copy of what an operation holds, converted as the operation would convert it."""
    array: NDArray[Any] = _core.constant(operand).operation.attrs["value"]
    return array


def constant_operand(operation: Operation, name: str) -> Any:
    """Return an operand that TOSA needs at compile time, or None if it is absent."""
    value = next((each.value for each in operation.inputs if each.name == name), None)
    if not isinstance(value, Value):
        return value
    if value.operation.op_type != "Const":
        raise ExportError(f"{name} comes from {value.operation.name!r}, but TOSA needs a constant")
    return value.operation.attrs["value"]


def result_dims(node: Node) -> Dims:
    """Build the operation again on the node's tensors, whose shapes may not be those declared."""
    operation, declared = node.operation, table_of(node.operation).fields
    fields = {
        name: value
        for name, value in operation._contents[0].items()
        if declared[name].role != "destination"
    }
    for name, tensors in node.tensors.items():
        values = [_core.placeholder(x.dims, x.dtype) for x in tensors]
        fields[name] = values if declared[name].is_list else values[0]
    serial = values[-1].operation._serial + 1  # after all its operands
    (result,) = _core.restore_operation(type(operation), serial, fields, None, ()).outputs
    assert result.shape is not None  # as the operands' ranks are known
    return result.shape


def require_tosa_operands(node: Node, tosa: TosaOperator) -> None:
    if (dtype := node.input.dtype).name not in tosa.dtypes:
        allowed = ", ".join(sorted(tosa.dtypes, key=lambda name: "int" not in name))
        fix = "; rescale it to int8 first" if dtype == np.uint8 else ""
        raise ExportError(
            f"{tosa.arguments[0].field.name} has dtype {dtype}, "
            f"but TOSA takes only {allowed} here{fix}"
        )
    for name, tensors in node.tensors.items():
        if len(tensors) > MAX_LIST_LENGTH:
            raise ExportError(
                f"{name} has {len(tensors)} tensors, "
                f"but TOSA's level 8K limits it to {MAX_LIST_LENGTH}"
            )


def add_operator(body: Body, node: Node, dims: Dims | None = None, **lowered: Any) -> Tensor:
    """Add the node's operator, after the constants that it takes.

    `dims` is the result's shape, and `lowered` has values for fields, where these differ from the
    operation's own.
    """
    tosa = table_of(node.operation).tosa
    assert tosa
    fields = {**node.operation.attrs, **lowered}
    operands: list[Operand] = []
    attributes = {}
    start = len(body.operators)
    for argument in tosa.arguments:
        name, spelling = argument.field.name, argument.spelling
        if spelling == "operand":
            operands += node.tensors[name]
            continue
        value = fields[name] if name in fields else _unset_value(node, argument)
        if spelling == "constant":
            operands.append(body.constant(as_array(value)))
        elif spelling == "zero_point":
            entry = value if isinstance(value, int) else value[argument.entry]
            operands.append(body.constant(np.array([entry], _dtype_of(node, argument))))
        elif spelling == "shape":
            operands.append(body.extents(value))
        elif spelling == "number":
            number = np.asarray(value, _dtype_of(node, argument)).flat[0]
            attributes[argument.name] = Attribute(spelling, number)
        elif name == "axis":  # which may still be negative, if the declared rank is unknown
            attributes[argument.name] = Attribute(spelling, value % len(node.input.dims))
        else:
            attributes[argument.name] = Attribute(spelling, value)
    result = Tensor(result_dims(node) if dims is None else dims, node.dtype)
    body.add(f"tosa.{tosa.name}", operands, attributes, result, label_of(node.operation))
    try:  # a function takes more than TOSA does
        check_operator(body.operators[-1], body.operators[start:-1])
    except (TypeError, ValueError) as error:
        raise ExportError(f"TOSA does not allow it: {error}") from None
    return result


def _unset_value(node: Node, argument: TosaArgument) -> Any:
    """The value of a field that is not among the operation's attributes."""
    field = argument.field
    if field.role == "input":
        return constant_operand(node.operation, field.name)
    return field.choices[field.preset] if field.kind == "choice" else field.preset


def _dtype_of(node: Node, argument: TosaArgument) -> np.dtype[Any]:
    """`typed_by` names an operand, or else the result."""
    return next(
        (x.dtype for name, (x, *_) in node.tensors.items() if name == argument.typed_by), node.dtype
    )
