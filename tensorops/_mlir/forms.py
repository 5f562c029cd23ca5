"""The MLIR form of each operation that has one, and the rules that TOSA adds to it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tensorops import _core
from tensorops._core import Operation, Value
from tensorops._mlir import syntax
from tensorops._mlir.body import MAX_WINDOW_ENTRY, Body, Label, Tensor
from tensorops._mlir.syntax import NoFormError

_TOSA_DTYPES = ("int8", "int16", "float16", "bfloat16", "float32")


class Node(NamedTuple):
    """An operation to write: its data operand, and its result's dtype."""

    operation: Operation
    input: Tensor
    dtype: np.dtype[Any]

    @property
    def label(self) -> Label:
        _, name, free = self.operation._contents
        return Label(name, {key: value for key, (value, _) in free.items()})


def as_array(operand: Any) -> NDArray[Any]:
    """Return a copy of what an operation holds, converted as the operation would convert it."""
    array: NDArray[Any] = _core.constant(operand).operation.attrs["value"]
    return array


def _parameter(operation: Operation, name: str) -> Any:
    """Return an operand that TOSA needs at compile time, or None if it is absent."""
    value = next((each.value for each in operation.inputs if each.name == name), None)
    if not isinstance(value, Value):
        return value
    if value.operation.op_type != "Const":
        raise NoFormError(f"{name} comes from {value.operation.name!r}, but TOSA needs a constant")
    return value.operation.attrs["value"]


def _require_tosa_dtype(x: Tensor) -> None:
    if x.dtype.name not in _TOSA_DTYPES:
        fix = "; rescale it to int8 first" if x.dtype == np.uint8 else ""
        raise NoFormError(
            f"input has dtype {x.dtype}, but TOSA takes only {', '.join(_TOSA_DTYPES)} here{fix}"
        )


def _sole_axis(axes: int | list[int] | None, rank: int) -> int:
    """An axis may still be negative, if the declared rank is unknown."""
    listed = range(rank) if axes is None else [axes] if isinstance(axes, int) else axes
    if len(listed) != 1:
        raise NoFormError(f"it is over {len(listed)} axes, but linalg.softmax takes one")
    return listed[0] % rank


def _softmax(body: Body, node: Node) -> Tensor:
    x, attrs, label = node.input, node.operation.attrs, node.label
    beyond = {
        "scale": attrs.get("scale", 1) != 1,
        "where": any(each.name == "where" for each in node.operation.inputs),
        "causal": attrs.get("causal", False),
    }
    for name, is_used in beyond.items():
        if is_used:
            raise NoFormError(f"linalg.softmax has no {name}")
    unknown = [body.extent(x, axis) for axis, extent in enumerate(x.dims) if extent is None]
    y = body.empty(x.dims, x.dtype, unknown)
    entries = label.entries()
    axis = _sole_axis(attrs.get("dimension"), len(x.dims))
    text = (
        f"linalg.softmax {syntax.dictionary(entries) + ' ' if entries else ''}"
        f"dimension({axis}) ins({x.name} : {x.type}) outs({y.name} : {y.type})"
    )
    return y._replace(name=body.define(f"{text} -> {y.type}{label.location()}"))


def _clamp(body: Body, node: Node) -> Tensor:
    x = node.input
    _require_tosa_dtype(x)
    bounds = {name: _parameter(node.operation, name) for name in ("min", "max")}
    for each in node.operation.inputs:
        shape = each.type.shape or ()
        if each.name in bounds and (set(shape) - {1} or len(shape) > len(x.dims)):
            raise NoFormError(f"{each.name} has shape {shape}, but tosa.clamp takes a scalar")
    # Clamping the dtype's extremes converts the bounds as clamp does, and uncrosses them.
    limits = np.iinfo(x.dtype) if x.dtype.kind == "i" else None
    extremes = np.array([limits.min, limits.max] if limits else [-np.inf, np.inf], x.dtype)
    low, high = _core.clamp(extremes, **bounds).ravel()
    if np.isnan(high):
        raise NoFormError("min or max is NaN, which tosa.clamp does not allow")
    attributes = {"min_val": syntax.scalar(low), "max_val": syntax.scalar(high)}
    return body.tosa("clamp", [x], x.dims, attributes, label=node.label)


def _zero_point(body: Body, value: int, dtype: np.dtype[Any]) -> Tensor:
    return body.constant(np.array([value], dtype))


def rescale_parameters(operation: Operation) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return a rescale's multiplier and shift as TOSA has them: of rank 1, and equally long."""
    multiplier, shift = np.broadcast_arrays(
        *(as_array(_parameter(operation, name)).ravel() for name in ("multiplier", "shift"))
    )
    # Their values may have changed since the operation was built, so rescale checks them again.
    _core.rescale(np.zeros(len(shift), np.int8), multiplier, shift, dtype=np.int8)
    width = np.int32 if operation.attrs["scale32"] else np.int16
    return multiplier.astype(width), shift.astype(np.int8)


def _rescale(body: Body, node: Node) -> Tensor:
    x, attrs = node.input, node.operation.attrs
    multiplier, shift = rescale_parameters(node.operation)
    if attrs["per_channel"] and x.dims[-1] is None:
        x = body.cast(x, (*x.dims[:-1], len(shift)))  # TOSA needs the number of channels
    operands = [
        x,
        body.constant(multiplier),
        body.constant(shift),
        _zero_point(body, attrs["input_zp"], x.dtype),
        _zero_point(body, attrs["output_zp"], node.dtype),
    ]
    flags = ("scale32", "per_channel", "input_unsigned", "output_unsigned")
    attributes = {name: syntax.attribute(attrs[name]) for name in flags}
    attributes["rounding_mode"] = attrs["rounding_mode"]
    return body.tosa("rescale", operands, x.dims, attributes, dtype=node.dtype, label=node.label)


class _Side(NamedTuple):
    """A pool along height or width as TOSA has it, with nothing left over."""

    kernel: int
    windows: int | None
    extent: int | None  # that the windows cover
    before: int
    after: int  # may reach past the operation's own padding, with ceil_mode
    is_padded: bool  # some window holds the operation's own padding


def _unknown_side(side: int, needed: str) -> NoFormError:
    return NoFormError(
        f"the input's {('height', 'width')[side]} is unknown, but TOSA needs it to fix the "
        f"{needed}; give the placeholder that extent, or use save_case"
    )


def _exact_side(attrs: Mapping[str, Any], side: int, extent: int | None) -> _Side:
    """What no window covers comes off the padding, then the input; a partial window is padded."""
    kernel = attrs["kernel"][side] if "kernel" in attrs else extent
    if kernel is None:
        raise _unknown_side(side, "kernel")
    stride = attrs["stride"][side]
    before, after = attrs["pad"][2 * side : 2 * side + 2]
    is_same, rounds_up = attrs.get("pad_mode") == "same", attrs.get("ceil_mode")
    if extent is None and stride > 1 and (is_same or rounds_up or attrs.get("crop")):
        raise _unknown_side(side, "pad" if is_same or rounds_up else "crop")
    if is_same:
        total = max(kernel - 1 - ((extent or 1) - 1) % stride, 0)
        before, after = total // 2, total - total // 2
    if extent is None:
        return _Side(kernel, None, None, before, after, bool(before or after))
    steps, leftover = divmod(extent + before + after - kernel, stride)
    if rounds_up and leftover and (steps + 1) * stride < before + extent:
        steps += 1
    end = steps * stride + kernel - before
    beyond = max(end - extent, 0)
    is_padded = bool(before or (after and beyond))
    return _Side(kernel, steps + 1, min(end, extent), before, beyond, is_padded)


def _with_layout(body: Body, x: Tensor, layout: str, wanted: str) -> Tensor:
    """Put the axes that two layouts share in the wanted order, then add or drop those of 1."""
    shared = [axis for axis in layout if axis in wanted]
    if shared != [axis for axis in wanted if axis in layout]:
        order = sorted(layout, key=wanted.find)
        x, layout = body.transpose(x, [layout.index(axis) for axis in order]), "".join(order)
    dims = tuple(x.dims[layout.index(axis)] if axis in layout else 1 for axis in wanted)
    return x if layout == wanted else body.reshape(x, dims)


def _pool(
    body: Body, node: Node, name: str, zero_points: list[int], attributes: dict[str, str]
) -> Tensor:
    attrs = node.operation.attrs
    layout = attrs.get("layout", "NHWC")
    _require_tosa_dtype(node.input)
    x = _with_layout(body, node.input, layout, "NHWC")
    rows, columns = (_exact_side(attrs, side, x.dims[1 + side]) for side in (0, 1))
    pad = [rows.before, rows.after, columns.before, columns.after]
    if attrs.get("count_include_pad") and (rows.is_padded or columns.is_padded):
        raise NoFormError("count_include_pad is set, but TOSA never counts padding")
    for field, entries in {
        "kernel": [rows.kernel, columns.kernel],
        "stride": attrs["stride"],
        "pad": pad,
    }.items():
        if max(entries) > MAX_WINDOW_ENTRY:
            raise NoFormError(
                f"{field} is {entries}, but TOSA's level 8K limits it to {MAX_WINDOW_ENTRY}"
            )
        attributes[field] = syntax.integers(entries)

    covered = (x.dims[0], rows.extent, columns.extent, x.dims[3])
    operands = [x if covered == x.dims else body.crop(x, covered)]
    operands += [_zero_point(body, value, x.dtype) for value in zero_points]
    dims = (x.dims[0], rows.windows, columns.windows, x.dims[3])
    y = body.tosa(name, operands, dims, attributes, label=node.label)
    return _with_layout(body, y, "NHWC", layout)


def _avg_pool2d(body: Body, node: Node) -> Tensor:
    attrs = node.operation.attrs
    attributes = {"acc_type": syntax.element_type(attrs["acc_type"])}
    return _pool(body, node, "avg_pool2d", attrs.get("quantization_info", [0, 0]), attributes)


def _max_pool2d(body: Body, node: Node) -> Tensor:
    nan_mode = node.operation.attrs["nan_mode"]
    return _pool(body, node, "max_pool2d", [], {"nan_mode": nan_mode})


FORMS: dict[str, Callable[[Body, Node], Tensor]] = {
    "linalg.softmax": _softmax,
    "tosa.avg_pool2d": _avg_pool2d,
    "tosa.max_pool2d": _max_pool2d,
    "clamp": _clamp,
    "tosa.rescale": _rescale,
}
