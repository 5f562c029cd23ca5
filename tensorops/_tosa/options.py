"""The options that TOSA lacks, in terms of what it has. Other operations need no code here."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tensorops import _core
from tensorops._core import Operation
from tensorops._tables import Table
from tensorops._tosa.body import Body
from tensorops._tosa.matmul import matmul
from tensorops._tosa.operators import (
    Node,
    add_operator,
    as_array,
    constant_operand,
    label_of,
    result_dims,
)
from tensorops._tosa.program import Attribute, Dims, ExportError, Tensor
from tensorops._tosa.windows import conv2d, convolution, depthwise_conv2d, pool

Lowering = Callable[[Body, Node], Tensor]


def _sole_axis(axes: int | list[int] | None, rank: int) -> int:
    """An axis may still be negative, if the declared rank is unknown."""
    listed = range(rank) if axes is None else [axes] if isinstance(axes, int) else axes
    if len(listed) != 1:
        raise ExportError(f"it is over {len(listed)} axes, but linalg.softmax takes one")
    return listed[0] % rank


def _softmax(body: Body, node: Node) -> Tensor:
    x, attrs = node.input, node.operation.attrs
    beyond = {
        "scale": attrs.get("scale", 1) != 1,
        "where": any(each.name == "where" for each in node.operation.inputs),
        "causal": attrs.get("causal", False),
    }
    for name, is_used in beyond.items():
        if is_used:
            raise ExportError(f"linalg.softmax has no {name}")
    axis = Attribute("int32", _sole_axis(attrs.get("dimension"), len(x.dims)))
    if body.tosa_only:
        return _softmax_parts(body, x, axis)
    y = Tensor(x.dims, x.dtype)
    return body.add("linalg.softmax", [x], {"dimension": axis}, y, label_of(node.operation))


def _softmax_parts(body: Body, x: Tensor, axis: Attribute) -> Tensor:
    """Sixteen-bit floats are computed in float32, where a long row's sum does not overflow."""
    if x.dtype.itemsize == 2:
        wide = body.add("tosa.cast", [x], {}, Tensor(x.dims, np.dtype(np.float32)))
        return body.add(
            "tosa.cast", [_softmax_parts(body, wide, axis)], {}, Tensor(x.dims, x.dtype)
        )

    def add(name: str, dims: Dims, *operands: Tensor, **attributes: Attribute) -> Tensor:
        return body.add(f"tosa.{name}", operands, attributes, Tensor(dims, x.dtype))

    reduced = (*x.dims[: axis.value], 1, *x.dims[axis.value + 1 :])
    largest = add("reduce_max", reduced, x, axis=axis, nan_mode=Attribute("enum", "PROPAGATE"))
    powers = add("exp", x.dims, add("sub", x.dims, x, largest))
    factor = add("reciprocal", reduced, add("reduce_sum", reduced, powers, axis=axis))
    return add("mul", x.dims, powers, factor, body.constant(np.zeros(1, np.int8)))


def _bounds_in(dtype: np.dtype[Any], **bounds: Any) -> NDArray[Any]:
    """Clamping the dtype's extremes converts the bounds as clamp does, and uncrosses them."""
    limits = np.iinfo(dtype) if dtype.kind == "i" else None
    extremes = np.array([limits.min, limits.max] if limits else [-np.inf, np.inf], dtype)
    converted: NDArray[Any] = _core.clamp(extremes, **bounds).ravel()
    return converted


def _clamp(body: Body, node: Node) -> Tensor:
    x = node.input
    bounds = {name: constant_operand(node.operation, name) for name in ("min", "max")}
    for each in node.operation.inputs:
        shape = each.type.shape or ()
        if each.name in bounds and (set(shape) - {1} or len(shape) > len(x.dims)):
            raise ExportError(f"{each.name} has shape {shape}, but tosa.clamp takes a scalar")
    low, high = _bounds_in(x.dtype, **bounds)
    if np.isnan(high):
        raise ExportError("min or max is NaN, which tosa.clamp does not allow")
    return add_operator(body, node, x.dims, min=low, max=high)


def _strict_clamp(body: Body, node: Node) -> Tensor:
    x, attrs = node.input, node.operation.attrs
    low, high = _bounds_in(x.dtype, min=attrs["min_val"], max=attrs["max_val"])
    return add_operator(body, node, x.dims, min_val=low, max_val=high)


def rescale_parameters(operation: Operation) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return a rescale's multiplier and shift as TOSA has them: of rank 1, and equally long."""
    multiplier, shift = np.broadcast_arrays(
        *(as_array(constant_operand(operation, name)).ravel() for name in ("multiplier", "shift"))
    )
    # Their values may have changed since the operation was built, so rescale checks them again.
    _core.rescale(np.zeros(len(shift), np.int8), multiplier, shift, dtype=np.int8)
    width = np.int32 if operation.attrs["scale32"] else np.int16
    return multiplier.astype(width), shift.astype(np.int8)


def _rescale(body: Body, node: Node) -> Tensor:
    x = node.input
    multiplier, shift = rescale_parameters(node.operation)
    if node.operation.attrs["per_channel"] and x.dims[-1] is None:
        x = body.cast(x, (*x.dims[:-1], len(shift)))  # TOSA needs the number of channels
    # The zero point of an unsigned side whose dtype is signed has the same bits in that dtype.
    zero_points = {
        name: np.array(node.operation.attrs[name]).astype(dtype).item()
        for name, dtype in [("input_zp", x.dtype), ("output_zp", node.dtype)]
    }
    return add_operator(
        body, node.reading(input=x), x.dims, multiplier=multiplier, shift=shift, **zero_points
    )


def _reshape(body: Body, node: Node) -> Tensor:
    """An entry of -1 stays only if its extent is unknown."""
    dims = result_dims(node)
    return add_operator(body, node, dims, shape=dims)


def _elementwise(body: Body, node: Node, **lowered: Any) -> Tensor:
    """TOSA broadcasts only operands of one rank."""
    rank = max(len(x.dims) for (x,) in node.tensors.values())
    operands = {
        name: body.reshape(x, (1,) * (rank - len(x.dims)) + x.dims, f"broadcasting {name}")
        for name, (x,) in node.tensors.items()
    }
    return add_operator(body, node.reading(**operands), **lowered)


def _mul(body: Body, node: Node) -> Tensor:
    given = constant_operand(node.operation, "shift")
    shift = as_array(0 if given is None else given).ravel()
    # Its value may have changed since the operation was built, so mul checks it again.
    _core.mul(np.zeros(1, node.input.dtype), 0, shift)
    return _elementwise(body, node, shift=shift.astype(np.int8))


def _scatter(body: Body, node: Node) -> Tensor:
    """MLIR's verifier refuses indices that it can tell to repeat."""
    y = add_operator(body, node)
    indices, written = (
        body.elements_of(node.tensors["indices"][0]),
        node.tensors["input"][0].dims[1],
    )
    is_overfull = y.dims[1] is not None and (written or 0) > y.dims[1]
    if is_overfull or (indices is not None and (np.diff(np.sort(indices)) == 0).any()):
        raise ExportError("indices has a row that repeats an index, which TOSA does not allow")
    return y


_BY_OP_TYPE: dict[str, Lowering] = {
    "linalg.softmax": _softmax,
    "clamp": _clamp,
    "tosa.clamp": _strict_clamp,
    "tosa.conv2d": conv2d,
    "tosa.conv3d": convolution,
    "tosa.depthwise_conv2d": depthwise_conv2d,
    "tosa.matmul": matmul,
    "tosa.mul": _mul,
    "tosa.rescale": _rescale,
    "tosa.reshape": _reshape,
    "tosa.scatter": _scatter,
    "tosa.transpose_conv2d": convolution,
}
_BY_FAMILY: dict[str, Lowering] = {"formulas": _elementwise, "pool": pool}


def lowering_for(table: Table) -> Lowering | None:
    usual = _BY_FAMILY.get(table.family, add_operator) if table.tosa else None
    return _BY_OP_TYPE.get(table.op_type, usual)
