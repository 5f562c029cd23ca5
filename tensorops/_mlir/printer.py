"""A program as MLIR text: in the custom syntax of MLIR 22, or in the generic one of any version."""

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

_ENUM_TAGS = {"mode": "resize_mode"}  # any other is tagged with its attribute's name


def graph_to_mlir(graph: Graph, *, generic: bool = False) -> str:
    return program_text(lower_graph(graph, tosa_only=generic), generic=generic)


def operation_to_mlir(operation: Operation, *, generic: bool = False) -> str:
    return program_text(lower_operation(operation, tosa_only=generic), generic=generic)


def program_text(program: Program, *, generic: bool = False) -> str:
    """The generic form is for a program that holds only TOSA."""
    main = _Function(program, generic=generic)
    for operator in program.operators:
        with naming(operator.label):
            main.add(operator)
    arguments = ", ".join(
        f"{main.names[x]}: {main.types(x)}{_location(label)}" for x, label in program.inputs.items()
    )
    types = main.types(*program.outputs)
    results = types if len(program.outputs) == 1 else f"({types})"
    header = f"func.func @main({arguments}) -> {results} {{"
    return "\n  ".join([header, *main.lines, f"return {main.typed(*program.outputs)}"]) + "\n}\n"


def _operands_in_tosa(program: Program) -> set[Operand]:
    """Those that TOSA's operators take or give, with what is only cast to one."""
    found: set[Operand] = set()
    for name, operands, _, result, _ in reversed(program.operators):
        if name.startswith("tosa.") or (name == "tensor.cast" and result in found):
            found.update(operands, [result])
    return found


def _location(label: Label) -> str:
    return "" if label.name is None else f" loc({syntax.string(label.name)})"


def _dictionary(entries: dict[str, str], label: Label) -> str:
    """The free attributes are nested, so that none can pass for one of TOSA's own."""
    if free := {syntax.string(key): syntax.attribute(x) for key, x in label.attributes.items()}:
        entries = entries | {syntax.FREE_ATTRIBUTES: syntax.dictionary(free)}
    return f" {syntax.dictionary(entries)}" if entries else ""


class _Function:
    """The body of @main, whose values are numbered by their lines."""

    def __init__(self, program: Program, *, generic: bool) -> None:
        self.generic = generic
        self.in_tosa = _operands_in_tosa(program)
        self.names: dict[Operand, str] = {
            x: f"%arg{index}" for index, x in enumerate(program.inputs)
        }
        self.lines: list[str] = []

    def add(self, operator: Operator) -> None:
        self.names[operator.result] = self._define(self._text(operator) + _location(operator.label))

    def types(self, *operands: Operand) -> str:
        return ", ".join(
            f"!tosa.shape<{x.rank}>"
            if isinstance(x, Extents)
            else syntax.tensor_type(x.dims, self._element(x))
            for x in operands
        )

    def typed(self, *operands: Operand) -> str:
        return f"{', '.join(self.names[x] for x in operands)} : {self.types(*operands)}"

    def _element(self, x: Tensor) -> str:
        return syntax.element_type(x.dtype, in_tosa=x in self.in_tosa)

    def _define(self, text: str) -> str:
        name = f"%{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def _attribute(self, name: str, attribute: Attribute, y: Operand) -> str:
        value = attribute.value
        match attribute.spelling, y:
            case "bool", _:
                return syntax.attribute(bool(value))
            case "int32", _:
                return syntax.scalar(np.int32(value))
            case "number", _:
                return syntax.scalar(value)
            case "int32_list", _:
                return syntax.integers(value, 32)
            case "int64_list", _:
                return syntax.integers(value, 64)
            case "dtype", _:
                return syntax.element_type(value, in_tosa=True)
            case "enum", _:
                return (
                    f"#tosa.{_ENUM_TAGS.get(name, name)}<{value}>" if self.generic else str(value)
                )
            case "elements", Tensor() as y:
                return syntax.dense(value, self._element(y))
            case "extents", _:
                return f"dense<{value or ''}> : tensor<{len(value)}xindex>"
        raise AssertionError(f"{attribute.spelling} is how an operand is spelled")

    def _text(self, operator: Operator) -> str:
        name, operands, attributes, y, label = operator
        entries = {key: self._attribute(key, each, y) for key, each in attributes.items()}
        match name, y:
            case "arith.constant", _:
                return f"{name} {entries['values']}"
            case "tensor.cast", _:
                return f"{name} {self.typed(*operands)} to {self.types(y)}"
            case "linalg.fill", Tensor() as y:
                outs, element = self._outs(y), self._element(y)
                zero = "false" if element == "i1" else f"{y.dtype.type(0).item()} : {element}"
                value = self._define(f"arith.constant {zero}")
                return f"{name} ins({value} : {element}) {outs}"
            case "linalg.softmax", Tensor() as y:
                (x,) = operands
                unknown = [
                    self._extent(x, axis) for axis, each in enumerate(y.dims) if each is None
                ]
                return (
                    f"{name}{_dictionary({}, label)} dimension({attributes['dimension'].value}) "
                    f"ins({self.typed(x)}) {self._outs(y, unknown)}"
                )
        listed = ", ".join(self.names[x] for x in operands)
        signature = f": ({self.types(*operands)}) -> {self.types(y)}"
        if self.generic or name == "tosa.const":  # which has no custom form in MLIR 22
            properties = f" <{syntax.dictionary(entries)}>" if entries else ""
            return f'"{name}"({listed}){properties}{_dictionary({}, label)} {signature}'
        return f"{name} {listed}".rstrip() + f"{_dictionary(entries, label)} {signature}"

    def _outs(self, y: Tensor, unknown: Iterable[str] = ()) -> str:
        """How a linalg operation ends. `unknown` has a value for each unknown extent."""
        empty = self._define(f"tensor.empty({', '.join(unknown)}) : {self.types(y)}")
        return f"outs({empty} : {self.types(y)}) -> {self.types(y)}"

    def _extent(self, x: Operand, axis: int) -> str:
        index = self._define(f"arith.constant {axis} : index")
        return self._define(f"tensor.dim {self.names[x]}, {index} : {self.types(x)}")
