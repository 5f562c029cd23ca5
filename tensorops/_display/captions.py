"""The few settings by which a reader knows an operation: its kernel, its bounds, its axis."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from tensorops._core import Operation, Value, constant
from tensorops._tables import table_of

# The axes of a convolution's weight that span its window.
_KERNEL_AXES = {
    "conv2d": slice(1, 3),
    "conv3d": slice(1, 4),
    "depthwise_conv2d": slice(0, 2),
    "transpose_conv2d": slice(1, 3),
}


def short_type(operation: Operation) -> str:
    """TOSA's name for the operation, or else its function's."""
    table = table_of(operation)
    return table.tosa.name if table.tosa else table.function


def kernel_of(operation: Operation) -> tuple[int | None, ...]:
    """The extents of its window, or () if it has none."""
    if axes := _KERNEL_AXES.get(short_type(operation)):
        shape = operation.inputs[1].type.shape or ()
        return shape[2:] if operation.attrs.get("layout") == "NCHW" else shape[axes]
    return tuple(_setting(operation, "kernel") or ())


def settings_text(operation: Operation) -> str:
    parts = [_extents(kernel_of(operation)), _bounds(operation)]
    for name in "stride", "dilation":
        if set(steps := _setting(operation, name) or ()) - {1}:
            parts.append(f"{name} {_extents(steps if len(set(steps)) > 1 else steps[:1])}")
    for name in "axis", "perms":
        if (value := _setting(operation, name)) is not None:
            parts.append(f"{name} {value}")
    return ", ".join(filter(None, parts))


def _setting(operation: Operation, name: str) -> Any:
    """A free attribute may have any name and value, so only a field counts."""
    return operation.attrs.get(name) if name in table_of(operation).fields else None


def _extents(extents: Iterable[int | None]) -> str:
    return "x".join("?" if extent is None else str(extent) for extent in extents)


def _bounds(operation: Operation) -> str:
    if short_type(operation) != "clamp":
        return ""
    fields = {**operation.attrs, **{each.name: each.value for each in operation.inputs}}
    declared = table_of(operation).fields
    low, high = (
        next((_bound(fields[name]) for name in names if name in fields and name in declared), "")
        for names in [("min", "min_val"), ("max", "max_val")]
    )
    return f"{low} to {high}" if low and high else f"from {low}" if low else high and f"to {high}"


def _bound(bound: Any) -> str:
    """One number, or "?" for several or for one that is computed."""
    source = (bound if isinstance(bound, Value) else constant(bound)).operation
    if source.op_type != "Const" or np.size(array := source.attrs["value"]) != 1:
        return "?"
    number = array.item()
    return str(number) if isinstance(number, int) else f"{number:.4g}"
