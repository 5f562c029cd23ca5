"""A program's operators while they are being listed, within the limits of TOSA's level 8K.

That level is what `mlir-opt --tosa-validate` checks by default.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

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
_MAX_RANK = 6
_MAX_BYTES = 2**31 - 1


def _broken_shape_rule(x: Tensor) -> str | None:
    if 0 in x.dims:
        return "TOSA needs every extent to be at least 1"
    if len(x.dims) > _MAX_RANK:
        return f"TOSA's level 8K limits the rank to {_MAX_RANK}"
    if math.prod(extent or 1 for extent in x.dims) * x.dtype.itemsize > _MAX_BYTES:
        return "TOSA's level 8K needs a tensor to be under 2 GiB"
    return None


class Body:
    """Each method adds operators, and returns the last one's result."""

    def __init__(self) -> None:
        self.operators: list[Operator] = []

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
                if isinstance(x, Tensor) and (rule := _broken_shape_rule(x)):
                    raise ExportError(f"a tensor has shape {x.dims}, but {rule}")
        self.operators.append(Operator(name, operands, attributes, result, label))
        return result

    def constant(self, array: NDArray[Any]) -> Tensor:
        y = Tensor(array.shape, array.dtype)
        name = "arith.constant" if array.itemsize == 8 or _broken_shape_rule(y) else "tosa.const"
        return self.add(name, [], {"values": Attribute("elements", array)}, y)

    def extents(self, dims: Dims) -> Extents:
        values = Attribute("extents", [-1 if extent is None else extent for extent in dims])
        result = Extents(len(dims))
        self.operators.append(
            Operator("tosa.const_shape", [], {"values": values}, result, NO_LABEL)
        )
        return result

    def zeros(self, dims: Dims, dtype: np.dtype[Any]) -> Tensor:
        if None in dims:
            raise ExportError(f"an empty of shape {dims} is read, so its extents must be known")
        return self.add("linalg.fill", [], {}, Tensor(dims, dtype))

    def cast(self, x: Tensor, dims: Dims) -> Tensor:
        """State extents that `x`'s type leaves unknown."""
        return self.add("tensor.cast", [x], {}, Tensor(dims, x.dtype))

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
