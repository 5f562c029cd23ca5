"""From a flatbuffer to a program."""

import graphlib
import math
from typing import Any, NamedTuple

import numpy as np
from flatbuffers.number_types import Int32Flags, Uint64Flags
from numpy.typing import NDArray

from tensorops._flatbuffer import schema
from tensorops._flatbuffer.records import Record, root_of
from tensorops._flatbuffer.schema import Block, Declared, Op, Region, Root, Shape, Version
from tensorops._tables import TOSA_TABLES, TosaArgument
from tensorops._tosa.dtypes import dtype_named
from tensorops._tosa.limits import MAX_OPERATORS
from tensorops._tosa.program import Attribute, Extents, Label, Operand, Operator, Program, Tensor


def read_flatbuffer(content: bytes) -> Program:
    with root_of(content) as root:
        _require_version(root.record(Root.VERSION))
        return _BlockReader(_main_block(root)).program()


def _require_version(version: Record | None) -> None:
    major, minor = (
        version.number(field, Int32Flags, -1) if version else -1
        for field in (Version.MAJOR, Version.MINOR)
    )
    if major != 1 or minor not in (0, 1):
        raise ValueError(
            f"it is a flatbuffer of TOSA {major}.{minor}, not 1.0; convert the original model "
            "again, with tools that write TOSA 1.0"
        )


def _main_block(root: Record) -> Record:
    """Other blocks are those of control flow, whose operators are refused by name."""
    regions = list(root.records(Root.REGIONS))
    regions.sort(key=lambda region: region.text(Region.NAME) != "main")
    if not regions or not regions[0].count(Region.BLOCKS):
        raise ValueError("it is a TOSA flatbuffer without a graph")
    return next(regions[0].records(Region.BLOCKS))


def _word(words: list[str], code: int) -> str:
    return words[code] if code < len(words) else f"number {code}"


def _elements(data: NDArray[np.uint8], x: Tensor) -> NDArray[Any]:
    """Writers pad the data, so there may be more than enough."""
    if None in x.dims:
        raise ValueError(f"it is a constant of the unknown shape {x.dims}")
    dims = [extent or 0 for extent in x.dims]
    size = schema.INT48_BYTES if x.dtype == np.int64 else x.dtype.itemsize
    if len(data) < (needed := math.prod(dims) * size):
        raise ValueError(f"it has {len(data)} bytes of data, but shape {x.dims} needs {needed}")
    data = data[:needed]
    if x.dtype == np.int64:
        padded = np.pad(data.reshape(-1, size), ((0, 0), (8 - size, 0)))
        return np.reshape(padded.view("<i8") >> 8 * (8 - size), dims)
    return (data.astype(bool) if x.dtype == bool else data.view(x.dtype)).reshape(dims)


def _attribute(record: Record, field: int, argument: TosaArgument, x: Operand) -> Any:
    """None if it is absent. `x` is the operator's first operand."""
    match argument.spelling:
        case "int32":
            return record.number(field, Int32Flags)
        case "bool":
            return record.flag(field)
        case "int32_list" | "int64_list":
            return record.ints(field)
        case "dtype":
            return dtype_named(_word(schema.DTYPES, record.number(field)))
        case "enum":
            return _word(schema.ENUMS[argument.name], record.number(field)) or None
        case "number" if isinstance(x, Tensor):
            return _elements(record.array(field, "u1"), Tensor((), x.dtype))[()]
    return None


class _Listed(NamedTuple):
    """An operator as the file lists it."""

    record: Record
    name: str
    operands: list[str]


class _BlockReader:
    def __init__(self, block: Record) -> None:
        for field in (Block.OPERATORS, Block.TENSORS, Block.SHAPES):
            if (count := block.count(field)) > MAX_OPERATORS:
                raise ValueError(
                    f"it has {count:,} {field.name.lower()}, but the limit is {MAX_OPERATORS:,}"
                )
        self.block = block
        self.tensors = {each.text(Declared.NAME): each for each in block.records(Block.TENSORS)}
        self.shapes = {each.text(Shape.NAME): each for each in block.records(Block.SHAPES)}
        self.defined: dict[str, Operand] = {}

    def program(self) -> Program:
        inputs = {self._input(name): Label(name) for name in self.block.texts(Block.INPUTS)}
        operators = []
        for result, listed in self._in_running_order().items():
            try:
                operators.append(self._operator(result, listed))
            except ValueError as error:
                raise ValueError(f"tosa.{listed.name} {result!r}: {error}") from None
        outputs = [self.defined.get(name) for name in self.block.texts(Block.OUTPUTS)]
        if not all(isinstance(each, Tensor) for each in outputs):
            raise ValueError("one of its outputs is neither an input nor an operator's result")
        return Program(inputs, operators, [each for each in outputs if isinstance(each, Tensor)])

    def _in_running_order(self) -> dict[str, _Listed]:
        """By their results. That is the file's order, if it is a possible one."""
        listed: dict[str, _Listed] = {}
        for record in self.block.records(Block.OPERATORS):
            name, results = (
                _word(schema.OPERATORS, record.number(Op.CODE)),
                record.texts(Op.OUTPUTS),
            )
            if f"tosa.{name}" not in TOSA_TABLES and name not in ("const", "const_shape"):
                raise ValueError(
                    f"operator {len(listed)}, with the results {results[:3]}, is {name.upper()}, "
                    "which is out of scope; export the model without it"
                )
            if len(results) != 1 or results[0] in listed or results[0] in self.defined:
                raise ValueError(f"tosa.{name} has the results {results[:3]}, not one new tensor")
            listed[results[0]] = _Listed(record, name, record.texts(Op.INPUTS))
        places = {result: place for place, result in enumerate(listed)}
        reads = {result: each.operands for result, each in listed.items()}
        if all(places.get(x, -1) < places[y] for y, operands in reads.items() for x in operands):
            return listed
        try:
            order = list(graphlib.TopologicalSorter(reads).static_order())
        except graphlib.CycleError as error:
            raise ValueError(f"the tensor {error.args[1][0]!r} depends on itself") from None
        return {result: listed[result] for result in order if result in listed}

    def _input(self, name: str) -> Tensor:
        try:
            if name in self.defined:
                raise ValueError("it is listed twice")
            return self._define(name)
        except ValueError as error:
            raise ValueError(f"the input {name!r}: {error}") from None

    def _define(self, name: str) -> Tensor:
        if not (record := self.tensors.get(name)):
            raise ValueError("the file does not give its type")
        if record.flag(Declared.IS_UNRANKED) or record.flag(Declared.IS_VARIABLE):
            raise ValueError("it is a variable or has no rank, which is out of scope")
        dims = tuple(None if extent < 0 else extent for extent in record.ints(Declared.SHAPE))
        dtype = dtype_named(_word(schema.DTYPES, record.number(Declared.DTYPE)))
        self.defined[name] = x = Tensor(dims, dtype)
        return x

    def _data(self, name: str) -> NDArray[np.uint8]:
        record = self.tensors[name]
        start, size = (
            record.number(each, Uint64Flags) for each in (Declared.OFFSET, Declared.SIZE)
        )
        return record.bytes_at(start, size) if start > 1 else record.array(Declared.DATA, "u1")

    def _extents(self, name: str) -> Operator:
        if not (record := self.shapes.get(name)):
            raise ValueError("the file does not give its values")
        rank, data = record.number(Shape.RANK), record.array(Shape.DATA, "u1")
        if rank > 2 * 64 or len(data) < 8 * rank:  # a pad has two entries for each of NumPy's axes
            raise ValueError(f"it has rank {rank}, and {len(data)} bytes of data")
        self.defined[name] = result = Extents(rank)
        values = Attribute("extents", data[: 8 * rank].view("<i8").tolist())
        return Operator("tosa.const_shape", [], {"values": values}, result, Label(name))

    def _operator(self, result: str, listed: _Listed) -> Operator:
        if listed.name == "const_shape":
            return self._extents(result)
        for name in listed.operands:
            if name not in self.defined:
                raise ValueError(f"it reads {name!r}, which is neither an input nor a result")
        operands, y = [self.defined[name] for name in listed.operands], self._define(result)
        if listed.name == "const":
            attributes = {"values": Attribute("elements", _elements(self._data(result), y))}
        else:
            attributes = self._attributes(listed, operands[0] if operands else y)
        return Operator(f"tosa.{listed.name}", operands, attributes, y, Label(result))

    def _attributes(self, listed: _Listed, x: Operand) -> dict[str, Attribute]:
        tosa = TOSA_TABLES[f"tosa.{listed.name}"].tosa
        assert tosa
        if not (record := listed.record.record(Op.ATTRIBUTES)):
            return {}
        fields = schema.attribute_fields(tosa)
        if record.flag(len(fields)):
            raise ValueError("it sets an attribute that TOSA 1.0 does not have")
        return {
            argument.name: Attribute(argument.spelling, value)
            for field, argument in enumerate(fields)
            if (value := _attribute(record, field, argument, x)) is not None
        }
