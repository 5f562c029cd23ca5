"""From MLIR text to a program."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tensorops._core import Shape
from tensorops._mlir.elements import array_of, dtype_of, numbers
from tensorops._mlir.statements import Parser, Statement
from tensorops._mlir.syntax import FREE_ATTRIBUTES
from tensorops._mlir.terms import UNIT, Elements, Integers, Number, Signature, Tagged, Term, Type
from tensorops._tables import TOSA_TABLES, Spelling
from tensorops._tosa.limits import MAX_SPLAT_BYTES
from tensorops._tosa.program import Attribute, Extents, Label, Operand, Operator, Program, Tensor

_SHAPE_TYPE = re.compile(r"!tosa\.shape<([0-9]{1,3})>")
_BEYOND_TOSA = ("i64", "si64", "ui64", "index", "f64")


def read_mlir(text: str) -> Program:
    """Raises ValueError, with a line and a column, for text that is not a model."""
    parser = Parser(text.removeprefix("\N{BYTE ORDER MARK}"))
    return _FunctionReader(parser, _main_function(parser)).program()


def _functions(parser: Parser, statements: list[Statement]) -> Iterator[Statement]:
    for statement in statements:
        if statement.name == "builtin.module":
            yield from _functions(parser, statement.body)
        elif statement.name == "func.func":
            yield statement
        else:
            parser.fail(f"{statement.name} is outside any func.func", statement.position)


def _main_function(parser: Parser) -> Statement:
    functions = list(_functions(parser, parser.file()))
    if not functions:
        parser.fail("it is neither a TOSA flatbuffer nor MLIR text that has a func.func")
    mains = [each for each in functions if each.attributes.get("sym_name") == "main"] or functions
    if len(mains) > 1:
        parser.fail("it has several functions, so just one must be @main", mains[1].position)
    return mains[0]


def _scalar(term: Term) -> Any:
    if not isinstance(term, Number):
        raise ValueError("it must be a number")
    element = str(term.type) if term.type else "f64" if "." in term.text else "i64"
    return numbers([term.text], element)[0]


def _integer(term: Term) -> int:
    if not isinstance(number := _scalar(term), np.integer):
        raise ValueError("it must be an integer")
    return int(number)


def _attribute(spelling: Spelling, term: Term) -> Any:
    match spelling, term:
        case "int32", _:
            return _integer(term)
        case "number", _:
            return _scalar(term)
        case "bool", bool():
            return term
        case ("int32_list" | "int64_list", Integers(items) | (list() as items)):
            return [_integer(each) for each in items]
        case "dtype", Type(name, None):
            return dtype_of(name)
        case ("enum", Type(word, None) | Tagged(_, word) | str(word)):
            return word
    raise ValueError(f"it must be of the kind {spelling.replace('_', ' ')}")


def _tosa_attributes(statement: Statement) -> dict[str, Attribute]:
    """A name with a dot is a dialect's note. Later versions add flags, which are harmless unset."""
    tosa = TOSA_TABLES[statement.name].tosa
    assert tosa
    spellings = {each.name: each.spelling for each in tosa.attributes}
    attributes = {}
    for name, term in statement.attributes.items():
        if spelling := spellings.get(name):
            try:
                attributes[name] = Attribute(spelling, _attribute(spelling, term))
            except ValueError as error:
                raise ValueError(f"{name}: {error}") from None
        elif "." not in name and term is not False:
            raise ValueError(f"it has the attribute {name!r}, which TOSA 1.0 does not give it")
    return attributes


def _operand_of(stated: Type) -> Operand:
    if stated.dims is not None:
        return Tensor(stated.dims, dtype_of(stated.name))
    if shape := _SHAPE_TYPE.fullmatch(stated.name):
        return Extents(int(shape[1]))
    raise ValueError(f"it has the type {stated}, which is neither a tensor nor a shape")


def _may_be_equal(one: Type, other: Type) -> bool:
    if one.dims is None or other.dims is None or len(one.dims) != len(other.dims):
        return False
    pairs = zip(one.dims, other.dims, strict=True)
    return one.name == other.name and all(a == b or None in (a, b) for a, b in pairs)


class _Defined(NamedTuple):
    """A value of the function. Those that only help linalg along have no operand."""

    type: Type
    operand: Operand | None = None
    number: Term | None = None


class _FunctionReader:
    def __init__(self, parser: Parser, function: Statement) -> None:
        self.parser = parser
        self.function = function
        self.defined: dict[str, _Defined] = {}
        self.operators: list[Operator] = []
        self.given_names = set(map(self._given_name, [*function.arguments, *function.body]))
        self.spare_bytes = len(parser.text) + MAX_SPLAT_BYTES

    def program(self) -> Program:
        function, inputs = self.function, {}
        for argument in function.arguments:
            with self._about(argument):
                (stated,) = argument.result_types
                self._define(argument, _Defined(stated, _operand_of(stated)))
                inputs[self._tensor(str(argument.result))] = self._label(argument)
        if not function.body or function.body[-1].name != "func.return":
            self.parser.fail("the function does not end in a return", function.position)
        *statements, last = function.body
        for statement in statements:
            with self._about(statement):
                self._check_operands(statement)
                if statement.result is None or len(statement.result_types) != 1:
                    raise ValueError("it must have one result")
                self._define(statement, self._read(statement, statement.result_types[0]))
        with self._about(last):
            self._check_operands(last)
            signature = function.attributes.get("function_type")
            if not isinstance(signature, Signature) or signature.results != [
                self.defined[name].type for name in last.operands
            ]:
                raise ValueError("its types are not those that the function states")
            return Program(inputs, self.operators, list(map(self._tensor, last.operands)))

    @contextmanager
    def _about(self, statement: Statement) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.parser.fail(f"{statement.name}: {error}", statement.position)

    def _given_name(self, statement: Statement) -> str | None:
        return statement.location and self.parser.resolved(statement.location).name

    def _label(self, statement: Statement) -> Label:
        """An SSA name gives way to a location that has the same."""
        if not (name := self._given_name(statement)):
            name = statement.result
            while name in self.given_names:
                name = f"{name}_"
        free = statement.attributes.get(FREE_ATTRIBUTES, {})
        if not isinstance(free, dict):
            raise ValueError(f"{FREE_ATTRIBUTES} must be a dictionary")
        attributes = {
            key: list(map(self._free, term)) if isinstance(term, list) else self._free(term)
            for key, term in free.items()
        }
        return Label(name, attributes, self.parser.where(statement.position))

    def _free(self, term: Term) -> object:
        """What a builder's `attr` took, or an item of that."""
        match term:
            case str() | bytes() | bool():
                return term
            case Number():
                return _scalar(term).item()
            case Elements():
                return self._array(term)
            case Integers(items):
                return Shape([None if each == -1 else each for each in map(_integer, items)])
            case Type(name, None):
                return Shape(None) if term == UNIT else dtype_of(name)
        raise ValueError(f"{FREE_ATTRIBUTES} holds a value that no operation can")

    def _array(self, term: Term | None) -> NDArray[Any]:
        """An alias or a resource may be read many times over, so the sum has a limit too."""
        if not isinstance(term, Elements):
            raise ValueError("its values must be dense<...> or dense_resource<...>")
        array = array_of(term, self.parser.resources)
        self.spare_bytes -= max(array.nbytes, len(term.text) // 2)
        if self.spare_bytes < 0:
            raise ValueError(
                f"the constants expand to over {MAX_SPLAT_BYTES:,} bytes more than the file has, "
                "which is the limit"
            )
        return array

    def _define(self, statement: Statement, value: _Defined) -> None:
        if self.defined.setdefault(str(statement.result), value) is not value:
            raise ValueError(f"%{statement.result} is defined twice")

    def _check_operands(self, statement: Statement) -> None:
        for name in statement.operands:
            if name not in self.defined:
                raise ValueError(f"it reads %{name}, which is not defined before it")
        for name, stated in zip(statement.operands, statement.operand_types, strict=False):
            if stated != (actual := self.defined[name].type):
                raise ValueError(f"it reads %{name} as {stated}, but that is a {actual}")

    def _operand(self, name: str) -> Operand:
        if not (x := self.defined[name].operand):
            raise ValueError(f"it reads %{name}, which has no elements to read")
        return x

    def _tensor(self, name: str) -> Tensor:
        if not isinstance(x := self._operand(name), Tensor):
            raise ValueError(f"%{name} is a shape, but must be a tensor")
        return x

    def _read(self, statement: Statement, stated: Type) -> _Defined:
        attributes: dict[str, Attribute]
        operands: list[Operand] = []
        name, given = statement.name, statement.attributes
        match name, statement.operands:
            case "tensor.empty" | "tensor.dim", _:
                return _Defined(stated)
            case "arith.constant", [] if stated.dims is None:
                return _Defined(stated, number=given.get("value"))
            case "tensor.cast", [x] if _may_be_equal(self.defined[x].type, stated):
                return _Defined(stated, self._tensor(x))  # a graph checks extents as it runs
            case "arith.constant", []:
                attributes = self._values(given.get("value"), stated)
            case "tosa.const" | "tosa.const_shape", []:
                if "value" in given:
                    raise ValueError("it is of TOSA 0.80; convert the original model to TOSA 1.0")
                attributes = self._values(given.get("values"), stated)
            case "linalg.fill", [x, _]:
                name, attributes = "arith.constant", self._filled(self.defined[x], stated)
            case "linalg.softmax", [x, _] if "dimension" in given:
                operands = [self._tensor(x)]
                attributes = {"dimension": Attribute("int32", _integer(given["dimension"]))}
            case _ if name in TOSA_TABLES:
                for each in *statement.operand_types, stated:
                    if each.name in _BEYOND_TOSA:
                        raise ValueError(f"it has the type {each.name}, which TOSA 1.0 lacks")
                operands = list(map(self._operand, statement.operands))
                attributes = _tosa_attributes(statement)
            case _:
                raise ValueError("it is malformed, or out of place")
        y = _operand_of(stated)
        self.operators.append(Operator(name, operands, attributes, y, self._label(statement)))
        return _Defined(stated, y)

    def _values(self, term: Term | None, stated: Type) -> dict[str, Attribute]:
        array, y = self._array(term), _operand_of(stated)
        if isinstance(y, Extents) and array.shape == (y.rank,) and array.dtype == np.int64:
            return {"values": Attribute("extents", array.tolist())}
        if isinstance(y, Tensor) and (array.shape, array.dtype) == (y.dims, y.dtype):
            return {"values": Attribute("elements", array)}
        raise ValueError(f"its values, {array.dtype} of shape {array.shape}, are not a {stated}")

    def _filled(self, value: _Defined, stated: Type) -> dict[str, Attribute]:
        if not isinstance(value.number, bool | Number) or value.type.name != stated.name:
            raise ValueError(f"it must fill with a constant of type {stated.name}")
        text = value.number.text if isinstance(value.number, Number) else str(int(value.number))
        return self._values(Elements("listed", text, stated), stated)
