"""A program's operators while they are being listed, within the limits of TOSA's level 8K.

That level is what `mlir-opt --tosa-validate` checks by default.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tensorops._tosa.limits import MAX_RANK
from tensorops._tosa.program import (
    NO_LABEL,
    Attribute,
    Dims,
    ExportError,
    Extents,
    Label,
    Operand,
    Operator,
    Tensor,
)

MAX_WINDOW_ENTRY = 8192
MAX_LIST_LENGTH = 64
_MAX_BYTES = 2**31 - 1
_INT48 = range(-(2**47), 2**47)


def _broken_rule(x: Tensor) -> str | None:
    if x.dtype.name in ("float64", "uint64"):
        return f"TOSA has no {x.dtype}"
    if 0 in x.dims:
        return "TOSA needs every extent to be at least 1"
    if len(x.dims) > MAX_RANK:
        return f"TOSA's level 8K limits the rank to {MAX_RANK}"
    if math.prod(extent or 1 for extent in x.dims) * x.dtype.itemsize > _MAX_BYTES:
        return "TOSA's level 8K needs a tensor to be under 2 GiB"
    return None


def require_tosa_type(x: Tensor) -> None:
    if rule := _broken_rule(x):
        raise ExportError(f"a tensor has shape {x.dims} and dtype {x.dtype}, but {rule}")


def _require_int48(array: NDArray[Any]) -> None:
    for extreme in int(array.min()), int(array.max()):
        if extreme not in _INT48:
            raise ExportError(f"a constant holds {extreme}, but TOSA's widest integer has 48 bits")


class Body:
    """Each method adds operators, and returns the last one's result.

    With `tosa_only`, what TOSA cannot hold is refused, and not left to another dialect.
    """

    def __init__(self, *, tosa_only: bool) -> None:
        self.tosa_only = tosa_only
        self.operators: list[Operator] = []
        self._constants: dict[Operand, int] = {}  # their places among the operators

    def add(
        self,
        name: str,
        operands: Sequence[Operand],
        attributes: Mapping[str, Attribute],
        result: Tensor,
        label: Label = NO_LABEL,
    ) -> Tensor:
        if name.startswith("tosa."):
            for x in (*operands, result):
                if isinstance(x, Tensor):
                    self._admit(x)
        self.operators.append(Operator(name, operands, attributes, result, label))
        return result

    def constant(self, array: NDArray[Any]) -> Tensor:
        y = Tensor(array.shape, array.dtype)
        self._constants[y] = len(self.operators)
        self.add("arith.constant", [], {"values": Attribute("elements", array)}, y)
        if self.tosa_only or not (array.itemsize == 8 or _broken_rule(y)):
            self._admit(y)
        return y

    def _admit(self, x: Tensor) -> None:
        """Make `x` one of TOSA's tensors, among which an int64 is an int48."""
        require_tosa_type(x)
        if (array := self.elements_of(x)) is not None:
            if x.dtype.name == "int64":
                _require_int48(array)
            place = self._constants[x]
            self.operators[place] = self.operators[place]._replace(name="tosa.const")

    def elements_of(self, x: Tensor) -> NDArray[Any] | None:
        """None, unless it is a constant."""
        place = self._constants.get(x)
        return None if place is None else self.operators[place].attributes["values"].value

    def move_label(self, start: int, label: Label) -> None:
        """Of the operators from `start` on, label only the last, which has the result."""
        *parts, last = self.operators[start:]
        self.operators[start:] = [
            *(each._replace(label=Label(subject=label.subject)) for each in parts),
            last._replace(label=label),
        ]

    def extents(self, dims: Dims) -> Extents:
        values = Attribute("extents", [-1 if extent is None else extent for extent in dims])
        result = Extents(len(dims))
        self.operators.append(
            Operator("tosa.const_shape", [], {"values": values}, result, NO_LABEL)
        )
        return result

    def zeros(self, dims: Dims, dtype: np.dtype[Any]) -> Tensor:
        known = [extent for extent in dims if extent is not None]
        if len(known) < len(dims):
            raise ExportError(f"an empty of shape {dims} is read, so its extents must be known")
        if self.tosa_only:
            return self.constant(np.broadcast_to(np.zeros((), dtype), known))
        return self.add("linalg.fill", [], {}, Tensor(dims, dtype))

    def cast(self, x: Tensor, dims: Dims) -> Tensor:
        """State extents that `x`'s type leaves unknown."""
        name = "tosa.identity" if self.tosa_only else "tensor.cast"
        return self.add(name, [x], {}, Tensor(dims, x.dtype))

    def transpose(self, x: Tensor, order: Sequence[int]) -> Tensor:
        y = Tensor(tuple(x.dims[axis] for axis in order), x.dtype)
        return self.add("tosa.transpose", [x], {"perms": Attribute("int32_list", order)}, y)

    def reshape(self, x: Tensor, dims: Dims, cause: str) -> Tensor:
        """Add or drop axes of 1, if `dims` has another rank."""
        if len(dims) == len(x.dims):
            return x
        if dims.count(None) > 1:
            raise ExportError(
                f"{cause} needs a tosa.reshape of {x.dims}, which takes only one unknown extent"
            )
        return self.add("tosa.reshape", [x, self.extents(dims)], {}, Tensor(dims, x.dtype))

    def crop(self, x: Tensor, dims: Dims) -> Tensor:
        """Keep the first `dims` entries along each axis."""
        if dims == x.dims:
            return x
        start, size = self.extents((0,) * len(dims)), self.extents(dims)
        return self.add("tosa.slice", [x, start, size], {}, Tensor(dims, x.dtype))
