"""The body of an MLIR function, written a line at a time."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tensorops._mlir import syntax
from tensorops._mlir.syntax import Dims, NoFormError

# The limits of TOSA's level 8K, which is what `mlir-opt --tosa-validate` checks by default.
MAX_WINDOW_ENTRY = 8192
_MAX_RANK = 6
_MAX_BYTES = 2**31 - 1


class Tensor(NamedTuple):
    """An SSA value."""

    name: str
    dims: Dims
    dtype: np.dtype[Any]

    @property
    def type(self) -> str:
        return syntax.tensor_type(self.dims, self.dtype)


@dataclass(frozen=True)
class Label:
    """What the user attached to an operation: its name and its free attributes."""

    name: str | None
    attributes: Mapping[str, object]

    def entries(self) -> dict[str, str]:
        """One nested dictionary holds them all, so that none can pass for one of TOSA's own."""
        written = {syntax.string(key): syntax.attribute(x) for key, x in self.attributes.items()}
        return {"tensorops.attrs": syntax.dictionary(written)} if written else {}

    def location(self) -> str:
        return "" if self.name is None else f" loc({syntax.string(self.name)})"


NO_LABEL = Label(None, {})


def _broken_shape_rule(dims: Dims, dtype: np.dtype[Any]) -> str | None:
    if 0 in dims:
        return "TOSA needs every extent to be at least 1"
    if len(dims) > _MAX_RANK:
        return f"TOSA's level 8K limits the rank to {_MAX_RANK}"
    if math.prod(extent or 1 for extent in dims) * dtype.itemsize > _MAX_BYTES:
        return "TOSA's level 8K needs a tensor to be under 2 GiB"
    return None


def require_tosa_shape(dims: Dims, dtype: np.dtype[Any]) -> None:
    if rule := _broken_shape_rule(dims, dtype):
        raise NoFormError(f"a tensor has shape {dims}, but {rule}")


class Body:
    def __init__(self) -> None:
        self.lines: list[str] = []

    def define(self, text: str) -> str:
        """Add an operation with one result, and return the result's name."""
        name = f"%{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def constant(self, array: NDArray[Any]) -> Tensor:
        """Add a tosa.const or, for what TOSA has no type for, an arith.constant."""
        values = syntax.dense(array)
        if array.itemsize == 8 or _broken_shape_rule(array.shape, array.dtype):
            text = f"arith.constant {values}"
        else:
            type_text = syntax.tensor_type(array.shape, array.dtype)
            text = f'"tosa.const"() <{{values = {values}}}> : () -> {type_text}'
        return Tensor(self.define(text), array.shape, array.dtype)

    def empty(self, dims: Dims, dtype: np.dtype[Any], unknown: Sequence[str] = ()) -> Tensor:
        """Add a tensor.empty. `unknown` has a value for each unknown extent."""
        text = f"tensor.empty({', '.join(unknown)}) : {syntax.tensor_type(dims, dtype)}"
        return Tensor(self.define(text), dims, dtype)

    def zeros(self, dims: Dims, dtype: np.dtype[Any]) -> Tensor:
        if None in dims:
            raise NoFormError(f"an empty of shape {dims} is read, so its extents must be known")
        empty, element = self.empty(dims, dtype), syntax.element_type(dtype)
        zero = "false" if dtype.kind == "b" else syntax.scalar(dtype.type(0))
        operands = f"ins({self.define(f'arith.constant {zero}')} : {element})"
        text = f"linalg.fill {operands} outs({empty.name} : {empty.type}) -> {empty.type}"
        return empty._replace(name=self.define(text))

    def extent(self, x: Tensor, axis: int) -> str:
        index = self.define(f"arith.constant {axis} : index")
        return self.define(f"tensor.dim {x.name}, {index} : {x.type}")

    def cast(self, x: Tensor, dims: Dims) -> Tensor:
        """State extents that `x`'s type leaves unknown."""
        y = x._replace(dims=dims)
        return y._replace(name=self.define(f"tensor.cast {x.name} : {x.type} to {y.type}"))

    def tosa(
        self,
        name: str,
        operands: Sequence[Tensor],
        dims: Dims,
        attributes: Mapping[str, str],
        *,
        dtype: np.dtype[Any] | None = None,
        label: Label = NO_LABEL,
    ) -> Tensor:
        """Add a TOSA operation, whose result has the first operand's dtype unless one is given."""
        dtype = operands[0].dtype if dtype is None else dtype
        require_tosa_shape(operands[0].dims, operands[0].dtype)
        require_tosa_shape(dims, dtype)
        text = (
            f"tosa.{name} {', '.join(x.name for x in operands)} "
            f"{syntax.dictionary({**attributes, **label.entries()})} : "
            f"({', '.join(x.type for x in operands)}) -> {syntax.tensor_type(dims, dtype)}"
        )
        return Tensor(self.define(text + label.location()), dims, dtype)

    def transpose(self, x: Tensor, order: Sequence[int]) -> Tensor:
        dims = tuple(x.dims[axis] for axis in order)
        return self.tosa("transpose", [x], dims, {"perms": syntax.integers(order, 32)})

    def reshape(self, x: Tensor, dims: Dims) -> Tensor:
        if dims.count(None) > 1:
            raise NoFormError(
                f"its layout needs a tosa.reshape of {x.dims}, which takes only one unknown extent"
            )
        return self._with_shapes("reshape", x, dims, dims)

    def crop(self, x: Tensor, dims: Dims) -> Tensor:
        """Keep the first `dims` entries along each axis."""
        return self._with_shapes("slice", x, dims, (0,) * len(dims), dims)

    def _with_shapes(self, name: str, x: Tensor, dims: Dims, *shapes: Dims) -> Tensor:
        require_tosa_shape(x.dims, x.dtype)
        names, types = [x.name], [x.type]
        for shape in shapes:
            entries = [-1 if extent is None else extent for extent in shape]
            values = f"dense<{entries}> : tensor<{len(shape)}xindex>"
            types.append(f"!tosa.shape<{len(shape)}>")
            names.append(self.define(f"tosa.const_shape {{values = {values}}} : () -> {types[-1]}"))
        result = syntax.tensor_type(dims, x.dtype)
        text = f"tosa.{name} {', '.join(names)} : ({', '.join(types)}) -> {result}"
        return Tensor(self.define(text), dims, x.dtype)
