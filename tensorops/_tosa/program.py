"""What a file of TOSA holds: a plain list of operators, with their operands and attributes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from tensorops._tables import Spelling

Dims = tuple[int | None, ...]


@dataclass(frozen=True, eq=False)
class Tensor:
    """An input, or the result of one operator. Its identity tells it from others of its type."""

    dims: Dims
    dtype: np.dtype[Any]


@dataclass(frozen=True, eq=False)
class Extents:
    """A value of TOSA's shape type."""

    rank: int


Operand = Tensor | Extents


class Attribute(NamedTuple):
    """A "number" is a NumPy scalar, "elements" are an array, and "extents" are ints."""

    spelling: Spelling | Literal["elements", "extents"]
    value: Any


class Label(NamedTuple):
    """What the user attached to an operation, and its `subject`: how a message points to it."""

    name: str | None = None
    attributes: Mapping[str, object] = {}
    subject: str = ""


NO_LABEL = Label()


class Operator(NamedTuple):
    """`name` is as "tosa.add", and the arguments are the specification's, in its order.

    What TOSA cannot hold is "arith.constant", "linalg.fill" (with zeros), "linalg.softmax" or
    "tensor.cast".
    """

    name: str
    operands: Sequence[Operand]
    attributes: Mapping[str, Attribute]
    result: Operand
    label: Label


class Program(NamedTuple):
    """Each operator comes after those that it reads."""

    inputs: Mapping[Tensor, Label]
    operators: Sequence[Operator]
    outputs: Sequence[Tensor]


class ExportError(ValueError):
    """Something cannot be written. `naming` adds which operation it was."""


@contextmanager
def naming(label: Label) -> Iterator[None]:
    try:
        yield
    except ExportError as error:
        raise ValueError(f"{label.subject} cannot be exported: {error}") from None
