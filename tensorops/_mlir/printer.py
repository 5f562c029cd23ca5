"""A program as MLIR 22 text, in the custom syntax of the dialects TOSA 1.0 and linalg."""

from collections.abc import Iterable

import numpy as np

from tensorops._core import Graph, Operation
from tensorops._mlir import syntax
from tensorops._tosa.lower import lower_graph, lower_operation
from tensorops._tosa.program import (
    Attribute,
    Extents,
    Label,
    Operand,
    Operator,
    Program,
    Tensor,
    naming,
)


def graph_to_mlir(graph: Graph) -> str:
    return program_text(lower_graph(graph))


def operation_to_mlir(operation: Operation) -> str:
    return program_text(lower_operation(operation))


def program_text(program: Program) -> str:
    main = _Function(program.inputs)
    for operator in program.operators:
        with naming(operator.label):
            main.add(operator)
    arguments = ", ".join(
        f"{main.names[x]}: {_type(x)}{_location(label)}" for x, label in program.inputs.items()
    )
    types = _types(program.outputs)
    results = types if len(program.outputs) == 1 else f"({types})"
    header = f"func.func @main({arguments}) -> {results} {{"
    return "\n  ".join([header, *main.lines, f"return {main.typed(*program.outputs)}"]) + "\n}\n"


def _type(x: Operand) -> str:
    return (
        f"!tosa.shape<{x.rank}>" if isinstance(x, Extents) else syntax.tensor_type(x.dims, x.dtype)
    )


def _types(operands: Iterable[Operand]) -> str:
    return ", ".join(map(_type, operands))


def _location(label: Label) -> str:
    return "" if label.name is None else f" loc({syntax.string(label.name)})"


def _attribute(attribute: Attribute) -> str:
    value = attribute.value
    match attribute.spelling:
        case "bool":
            return syntax.attribute(bool(value))
        case "int32":
            return syntax.scalar(np.int32(value))
        case "number":
            return syntax.scalar(value)
        case "int32_list":
            return syntax.integers(value, 32)
        case "int64_list":
            return syntax.integers(value, 64)
        case "dtype":
            return syntax.element_type(value)
        case "enum":
            return str(value)
        case "elements":
            return syntax.dense(value)
        case "extents":
            return f"dense<{value or ''}> : tensor<{len(value)}xindex>"
    raise AssertionError(f"{attribute.spelling} is how an operand is spelled")


def _dictionary(entries: dict[str, str], label: Label) -> str:
    """The free attributes are nested, so that none can pass for one of TOSA's own."""
    if free := {syntax.string(key): syntax.attribute(x) for key, x in label.attributes.items()}:
        entries = entries | {"tensorops.attrs": syntax.dictionary(free)}
    return f" {syntax.dictionary(entries)}" if entries else ""


class _Function:
    """The body of @main, whose values are numbered by their lines."""

    def __init__(self, inputs: Iterable[Tensor]) -> None:
        self.names: dict[Operand, str] = {x: f"%arg{index}" for index, x in enumerate(inputs)}
        self.lines: list[str] = []

    def add(self, operator: Operator) -> None:
        self.names[operator.result] = self._define(self._text(operator) + _location(operator.label))

    def typed(self, *operands: Operand) -> str:
        return f"{', '.join(self.names[x] for x in operands)} : {_types(operands)}"

    def _define(self, text: str) -> str:
        name = f"%{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def _text(self, operator: Operator) -> str:
        name, operands, attributes, y, label = operator
        entries = {key: _attribute(each) for key, each in attributes.items()}
        match name, y:
            case "tosa.const", _:
                return f'"{name}"() <{syntax.dictionary(entries)}> : () -> {_type(y)}'
            case "arith.constant", _:
                return f"{name} {entries['values']}"
            case "tensor.cast", _:
                return f"{name} {self.typed(*operands)} to {_type(y)}"
            case "linalg.fill", Tensor() as y:
                outs = self._outs(y)
                zero = "false" if y.dtype.kind == "b" else syntax.scalar(y.dtype.type(0))
                value = self._define(f"arith.constant {zero}")
                return f"{name} ins({value} : {syntax.element_type(y.dtype)}) {outs}"
            case "linalg.softmax", Tensor() as y:
                (x,) = operands
                unknown = [
                    self._extent(x, axis) for axis, each in enumerate(y.dims) if each is None
                ]
                return (
                    f"{name}{_dictionary({}, label)} dimension({attributes['dimension'].value}) "
                    f"ins({self.typed(x)}) {self._outs(y, unknown)}"
                )
        listed = ",".join(f" {self.names[x]}" for x in operands)
        return f"{name}{listed}{_dictionary(entries, label)} : ({_types(operands)}) -> {_type(y)}"

    def _outs(self, y: Tensor, unknown: Iterable[str] = ()) -> str:
        """How a linalg operation ends. `unknown` has a value for each unknown extent."""
        empty = self._define(f"tensor.empty({', '.join(unknown)}) : {_type(y)}")
        return f"outs({empty} : {_type(y)}) -> {_type(y)}"

    def _extent(self, x: Operand, axis: int) -> str:
        index = self._define(f"arith.constant {axis} : index")
        return self._define(f"tensor.dim {self.names[x]}, {index} : {_type(x)}")
