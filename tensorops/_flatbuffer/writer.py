"""From a program to a flatbuffer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from flatbuffers import Builder
from numpy.typing import NDArray

from tensorops._flatbuffer import schema
from tensorops._flatbuffer.schema import Block, Declared, Op, Region, Root, Shape, Version
from tensorops._tables import TOSA_TABLES
from tensorops._tosa.dtypes import signed
from tensorops._tosa.program import (
    Attribute,
    ExportError,
    Extents,
    Label,
    Operand,
    Operator,
    Program,
    Tensor,
    naming,
)

_DATA_ALIGNMENT = 8


class _Slot(NamedTuple):
    """A field's value, and the Builder's method that puts one of its kind."""

    put: Callable[[Builder, int, Any, Any], None]
    value: int


def _offset(value: int) -> _Slot:
    return _Slot(Builder.PrependUOffsetTRelativeSlot, value)


def _int32(value: int) -> _Slot:
    return _Slot(Builder.PrependInt32Slot, value)


def _byte(value: int) -> _Slot:
    return _Slot(Builder.PrependUint8Slot, value)


def _dtype_code(dtype: np.dtype[Any]) -> _Slot:
    name = "int48" if dtype == np.int64 else signed(dtype).name
    if name not in schema.DTYPES:
        raise ExportError(f"a tensor has dtype {dtype}, which TOSA lacks")
    return _int32(schema.DTYPES.index(name))


def _stored(array: NDArray[Any]) -> bytes:
    array = np.asarray(array, array.dtype.newbyteorder("<") if array.dtype.kind != "V" else None)
    if array.dtype != np.int64:
        return array.tobytes()
    return array.reshape(-1, 1).copy().view(np.uint8)[:, : schema.INT48_BYTES].tobytes()


def tensor_names(program: Program) -> dict[Operand, str]:
    """Every tensor needs a name of its own."""
    labels: dict[Operand, Label] = dict(program.inputs.items())
    labels |= {operator.result: operator.label for operator in program.operators}
    # Of the operators that one operation became, the last has its result.
    owners = {label.name: x for x, label in labels.items() if label.name}
    spare = (name for number in count() if (name := f"t{number}") not in owners)
    given = {x: name for name, x in owners.items()}
    return {x: given.get(x) or next(spare) for x in labels}


def program_bytes(program: Program) -> bytes:
    return _Writer(program).finish()


class _Writer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.builder = Builder()
        self.names = {
            x: self.builder.CreateString(name) for x, name in tensor_names(program).items()
        }

    def _table(self, slots: Mapping[int, _Slot]) -> int:
        self.builder.StartObject(max(slots, default=-1) + 1)
        for field, slot in slots.items():
            slot.put(self.builder, field, slot.value, None)
        return int(self.builder.EndObject())

    def _offsets(self, offsets: Sequence[int]) -> _Slot:
        self.builder.StartVector(4, len(offsets), 4)
        for offset in reversed(offsets):
            self.builder.PrependUOffsetTRelative(offset)
        return _offset(self.builder.EndVector())

    def _named(self, operands: Iterable[Operand]) -> _Slot:
        return self._offsets([self.names[x] for x in operands])

    def _ints(self, entries: Iterable[int | None]) -> _Slot:
        listed = [-1 if entry is None else entry for entry in entries]
        if any(abs(entry) >= 2**31 for entry in listed):
            raise ExportError(f"{listed} has an entry that does not fit in int32")
        return _offset(self.builder.CreateNumpyVector(np.array(listed, "<i4")))

    def _data(self, data: bytes) -> _Slot:
        self.builder.Prep(_DATA_ALIGNMENT, len(data))
        return _offset(self.builder.CreateByteVector(data))

    def _tensor(self, x: Tensor, values: Attribute | None = None) -> int:
        slots: dict[int, _Slot] = {
            Declared.NAME: _offset(self.names[x]),
            Declared.SHAPE: self._ints(x.dims),
            Declared.DTYPE: _dtype_code(x.dtype),
        }
        if values:
            slots[Declared.DATA] = self._data(_stored(values.value))
        return self._table(slots)

    def _shape(self, x: Extents, values: Attribute) -> int:
        data = self._data(np.array(values.value, "<i8").tobytes())
        name = _offset(self.names[x])
        return self._table({Shape.NAME: name, Shape.RANK: _int32(x.rank), Shape.DATA: data})

    def _attribute(self, name: str, attribute: Attribute) -> _Slot:
        match attribute:
            case "int32", value:
                return _int32(value)
            case "bool", value:
                return _byte(bool(value))
            case "dtype", value:
                return _dtype_code(np.dtype(value))
            case "enum", value:
                return _int32(schema.ENUMS[name].index(value))
            case "number", value:
                return self._data(_stored(np.asarray(value)).ljust(_DATA_ALIGNMENT, b"\0"))
        return self._ints(attribute.value)

    def _operator(self, operator: Operator) -> int:
        name = operator.name.removeprefix("tosa.")
        if name not in schema.OPERATORS:
            raise ExportError(f"it needs {name}, which a TOSA flatbuffer cannot hold")
        table = TOSA_TABLES.get(operator.name)
        fields = schema.attribute_fields(table.tosa) if table and table.tosa else []
        # MLIR has a default for this, but a flatbuffer has none.
        given = {"nan_mode": Attribute("enum", "PROPAGATE"), **operator.attributes}
        attributes = {
            field: self._attribute(each.name, given[each.name])
            for field, each in enumerate(fields)
            if each.name in given
        }
        code = schema.OPERATORS.index(name)
        return self._table(
            {
                Op.CODE: _int32(code),
                Op.ATTRIBUTES_CODE: _byte(code),
                Op.ATTRIBUTES: _offset(self._table(attributes)),
                Op.INPUTS: self._named(operator.operands),
                Op.OUTPUTS: self._named([operator.result]),
            }
        )

    def _block(self, name: _Slot) -> int:
        tensors, shapes, operators = [], [], []
        for x, label in self.program.inputs.items():
            with naming(label):
                tensors.append(self._tensor(x))
        for operator in self.program.operators:
            with naming(operator.label):
                operators.append(self._operator(operator))
                if isinstance(y := operator.result, Tensor):
                    tensors.append(self._tensor(y, operator.attributes.get("values")))
                else:
                    shapes.append(self._shape(y, operator.attributes["values"]))
        return self._table(
            {
                Block.NAME: name,
                Block.OPERATORS: self._offsets(operators),
                Block.TENSORS: self._offsets(tensors),
                Block.INPUTS: self._named(self.program.inputs),
                Block.OUTPUTS: self._named(self.program.outputs),
                Block.SHAPES: self._offsets(shapes),
            }
        )

    def finish(self) -> bytes:
        name = _offset(self.builder.CreateString("main"))
        region = self._table({Region.NAME: name, Region.BLOCKS: self._offsets([self._block(name)])})
        version = _offset(
            self._table(
                {
                    Version.MAJOR: _int32(1),
                    Version.MINOR: _int32(0),
                    Version.PATCH: _int32(0),
                    Version.DRAFT: _byte(False),
                }
            )
        )
        root = self._table({Root.VERSION: version, Root.REGIONS: self._offsets([region])})
        self.builder.Finish(root, schema.IDENTIFIER)
        return bytes(self.builder.Output())
