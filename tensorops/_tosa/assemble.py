"""From a program to a graph. Each operator is built from its table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from tensorops import _core
from tensorops._attr_type import AttrType
from tensorops._core import Graph, TensorType, Value
from tensorops._tables import TABLES, TOSA_TABLES, Table, TosaArgument, TosaOperator
from tensorops._tosa.dtypes import signed, unsigned
from tensorops._tosa.limits import MAX_RANK, MAX_SPLAT_BYTES
from tensorops._tosa.program import NO_LABEL, Extents, Label, Operand, Operator, Program, Tensor

_CONSTANTS = ("tosa.const", "tosa.const_shape", "arith.constant")
_SOFTMAX = next(table for table in TABLES if table.op_type == "linalg.softmax")


def graph_from(program: Program, *, strict: bool, file_bytes: int) -> Graph:
    """Raises ValueError for a program that breaks TOSA's rules."""
    size = sum(
        operator.attributes["values"].value.nbytes
        for operator in program.operators
        if operator.name in _CONSTANTS and isinstance(operator.result, Tensor)
    )
    if size > file_bytes + MAX_SPLAT_BYTES:
        raise ValueError(
            f"its constants expand to {size:,} bytes, but may exceed the file's size only by "
            f"{MAX_SPLAT_BYTES:,}"
        )
    if not program.outputs:
        raise ValueError("it has no outputs")
    assembly = _Assembly(program)
    inputs = [assembly.add_input(x, label) for x, label in program.inputs.items()]
    for operator in program.operators:
        with _about(operator.name, operator.label):
            assembly.add(operator)
    return Graph(inputs, [assembly.value(y) for y in program.outputs], strict=strict)


def check_operator(operator: Operator, constants: Sequence[Operator]) -> None:
    """Raise what loading it would. Operands that `constants` do not give may hold anything."""
    known = {each.result for each in constants}
    inputs = {x: NO_LABEL for x in operator.operands if isinstance(x, Tensor) and x not in known}
    program = Program(inputs, [*constants, operator._replace(label=NO_LABEL)], [])
    assembly = _Assembly(program)
    for x, label in inputs.items():
        assembly.add_input(x, label)
    for each in program.operators:
        assembly.add(each)


@contextmanager
def _about(kind: str, label: Label) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError, OverflowError) as error:
        place = f"{label.subject}: " if label.subject else ""
        raise ValueError(f"{place}{kind} {label.name!r}: {error}") from None


def _is_set(operator: Operator, flag: str) -> bool:
    return flag in operator.attributes and bool(operator.attributes[flag].value)


def _unsigned_tensors(program: Program) -> set[Operand]:
    """The tensors that nothing reads or writes but as unsigned."""
    found: set[Operand] = set()
    ruled_out: set[Operand] = set()
    for operator in program.operators:
        is_unsigned = _is_set(operator, "input_unsigned")
        found.update(operator.operands[:is_unsigned])
        ruled_out.update(operator.operands[is_unsigned:])
        if operator.name not in _CONSTANTS:
            (found if _is_set(operator, "output_unsigned") else ruled_out).add(operator.result)
    return found - ruled_out


def _paired(tosa: TosaOperator, operator: Operator) -> Iterator[tuple[TosaArgument, Any]]:
    """Each operand that the table names, with the file's. A list takes them all."""
    wanted, given = tosa.operands, operator.operands
    if wanted[0].field.is_list:
        yield wanted[0], given
    elif len(given) == len(wanted):
        yield from zip(wanted, given, strict=True)
    else:
        names = ", ".join(each.name for each in wanted)
        raise ValueError(f"it has {len(given)} operands, but takes {len(wanted)}: {names}")


class _Assembly:
    def __init__(self, program: Program) -> None:
        self.unsigned = _unsigned_tensors(program)
        self.values: dict[Operand, Value] = {}
        self.constants: dict[Operand, Operator] = {}
        labels = [*program.inputs.values(), *(each.label for each in program.operators)]
        self.taken_names = {label.name for label in labels}
        self.name_counts: Counter[str] = Counter()

    def _name(self, label: Label) -> str | None:
        """A repeated name gets the first free suffix."""
        if not (name := label.name):
            return None
        self.name_counts[name] += 1
        if self.name_counts[name] == 1:
            return name
        while (numbered := f"{name}_{self.name_counts[name] - 1}") in self.taken_names:
            self.name_counts[name] += 1
        self.taken_names.add(numbered)
        return numbered

    def _dtype(self, x: Tensor) -> np.dtype[Any]:
        return unsigned(x.dtype) if x in self.unsigned else x.dtype

    def add_input(self, x: Tensor, label: Label) -> Value:
        with _about("the input", label):
            self.values[x] = _core.placeholder(x.dims, self._dtype(x), self._name(label))
        return self.values[x]

    def value(self, x: Operand) -> Value:
        """A constant is copied when it is first read as data, which may be never."""
        if isinstance(x, Extents):
            raise ValueError("it has a shape where it takes a tensor")
        if x not in self.values:
            array, name = self._known(x, ""), self._name(self.constants[x].label)
            self.values[x] = _core.constant(array.view(self._dtype(x)), name=name)
        return self.values[x]

    def _known(self, x: Operand, name: str) -> Any:
        if x not in self.constants:
            raise ValueError(f"{name} is computed, but TOSA needs a constant")
        return self.constants[x].attributes["values"].value

    def add(self, operator: Operator) -> None:
        if operator.name in _CONSTANTS:
            self.constants[operator.result] = operator
            return
        table, y = TOSA_TABLES.get(operator.name), operator.result
        if operator.name == _SOFTMAX.op_type and isinstance(y, Tensor):
            self.values[y] = self._softmax(operator, y)
            return
        if not table or not isinstance(y, Tensor):
            raise ValueError("it is out of scope; export the model without it")
        for x in (*operator.operands, y):
            if isinstance(x, Tensor) and len(x.dims) > MAX_RANK:
                raise ValueError(
                    f"a tensor has shape {x.dims}, but TOSA's highest rank is {MAX_RANK}"
                )
        fields = self._fields(table, operator, y)
        fields[table.results[0].name] = TensorType(y.dims, self._dtype(y))
        self.values[y] = self._build(table, fields, operator.label)

    def _softmax(self, operator: Operator, y: Tensor) -> Value:
        x, axis = self.value(operator.operands[0]), operator.attributes["dimension"].value
        result = [TensorType(y.dims, y.dtype)]
        fields = {"result": result, "input": x, "output": x, "dimension": axis}
        return self._build(_SOFTMAX, fields, operator.label)

    def _build(self, table: Table, fields: dict[str, Any], label: Label) -> Value:
        builder = getattr(_core, str(table.builder))()
        for name in sorted(fields, key=lambda name: table.fields[name].after is not None):
            builder = getattr(builder, name)(fields[name])
        if own_name := self._name(label):
            builder = builder.name(own_name)
        for key, value in label.attributes.items():
            if key in table.fields:  # it was free on a more lenient builder, and must set nothing
                continue
            is_untyped = isinstance(value, list) and not value
            builder = builder.attr(key, value, AttrType.INT if is_untyped else None)
        result: Value = builder.build().outputs[0]
        return result

    def _fields(self, table: Table, operator: Operator, y: Tensor) -> dict[str, Any]:
        tosa = table.tosa
        assert tosa
        fields: dict[str, Any] = {}
        dtypes = {table.results[0].name: self._dtype(y)}
        for argument, x in _paired(tosa, operator):
            name = argument.field.name
            if argument.field.is_list:
                fields[name] = [self.value(each) for each in x]
            elif argument.spelling == "shape":
                if not isinstance(x, Extents):
                    raise ValueError(f"{argument.name} is a tensor, but must be a shape")
                fields[name] = self._known(x, argument.name)
            elif argument.spelling == "zero_point":
                number = _zero_point(argument, self._known(x, argument.name), dtypes)
                is_shared = argument.field.kind == "ints"
                fields[name] = [*fields.get(name, []), number] if is_shared else number
            else:
                fields[name] = self.value(x)
                dtypes[name] = fields[name].dtype
        first = next(iter(operator.operands), y)
        if isinstance(first, Tensor) and signed(first.dtype).name not in tosa.dtypes:
            raise TypeError(f"it reads {first.dtype}, but takes only {', '.join(tosa.dtypes)}")
        declared = {each.name: each.field.name for each in tosa.attributes}
        for name, attribute in operator.attributes.items():
            if name not in declared:
                raise ValueError(f"it has the attribute {name!r}, which TOSA 1.0 does not give it")
            fields[declared[name]] = attribute.value
        return fields


def _zero_point(argument: TosaArgument, array: Any, dtypes: dict[str, np.dtype[Any]]) -> int:
    dtype = dtypes[str(argument.typed_by)]
    if not isinstance(array, np.ndarray) or array.shape != (1,):
        raise ValueError(f"{argument.name} must be a tensor of shape (1,)")
    if signed(array.dtype) != signed(dtype):
        raise TypeError(f"{argument.name} has dtype {array.dtype}, but must have {signed(dtype)}")
    (number,) = array.view(dtype)
    if dtype.kind not in "iu" and number != 0:
        raise ValueError(f"{argument.name} is {number}, but must be 0 for {dtype}")
    return int(number)
