"""Operations over windows of images as TOSA has them: in NHWC, with no row or column left over."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from tensorops._tosa.body import MAX_WINDOW_ENTRY, Body
from tensorops._tosa.operators import Node, add_operator, result_dims
from tensorops._tosa.program import Dims, ExportError, Tensor


class _Side(NamedTuple):
    """Windows along height or width as TOSA has it, with nothing left over."""

    kernel: int
    windows: int | None
    extent: int | None  # that the windows cover
    before: int
    after: int  # may reach past the operation's own padding, with ceil_mode
    is_padded: bool  # some window holds the operation's own padding


def _unknown_side(side: int, needed: str) -> ExportError:
    return ExportError(
        f"the input's {('height', 'width')[side]} is unknown, but TOSA needs it to fix the "
        f"{needed}; give the placeholder that extent, or use save_case"
    )


def _exact_side(
    attrs: Mapping[str, Any], side: int, kernel: int | None, extent: int | None
) -> _Side:
    """What no window covers comes off the padding, then the input; a partial window is padded."""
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
    return _Side(kernel, steps + 1, min(max(end, 0), extent), before, beyond, is_padded)


def _with_layout(body: Body, x: Tensor, layout: str, wanted: str) -> Tensor:
    """Put the axes that two layouts share in the wanted order, then add or drop those of 1."""
    shared = [axis for axis in layout if axis in wanted]
    if shared != [axis for axis in wanted if axis in layout]:
        order = sorted(layout, key=wanted.find)
        x, layout = body.transpose(x, [layout.index(axis) for axis in order]), "".join(order)
    dims = tuple(x.dims[layout.index(axis)] if axis in layout else 1 for axis in wanted)
    return body.reshape(x, dims, "its layout")


def _require_level(fields: Mapping[str, list[int]]) -> None:
    for field, entries in fields.items():
        if max(entries) > MAX_WINDOW_ENTRY:
            raise ExportError(
                f"{field} is {entries}, but TOSA's level 8K limits it to {MAX_WINDOW_ENTRY}"
            )


def _exact_windows(
    body: Body, x: Tensor, attrs: Mapping[str, Any], kernel: Sequence[int | None]
) -> tuple[Tensor, _Side, _Side, list[int]]:
    """Return what the windows cover of NHWC images, their rows and columns, and TOSA's pad."""
    rows, columns = (_exact_side(attrs, side, kernel[side], x.dims[1 + side]) for side in (0, 1))
    if attrs.get("count_include_pad") and (rows.is_padded or columns.is_padded):
        raise ExportError("count_include_pad is set, but TOSA never counts padding")
    pad = [rows.before, rows.after, columns.before, columns.after]
    _require_level({"kernel": [rows.kernel, columns.kernel], "stride": attrs["stride"], "pad": pad})
    return body.crop(x, (x.dims[0], rows.extent, columns.extent, x.dims[3])), rows, columns, pad


def pool(body: Body, node: Node) -> Tensor:
    attrs = node.operation.attrs
    layout = attrs.get("layout", "NHWC")
    x = _with_layout(body, node.input, layout, "NHWC")
    x, rows, columns, pad = _exact_windows(body, x, attrs, attrs.get("kernel", x.dims[1:3]))
    dims = (x.dims[0], rows.windows, columns.windows, x.dims[3])
    y = add_operator(
        body, node.reading(input=x), dims, kernel=[rows.kernel, columns.kernel], pad=pad
    )
    return _with_layout(body, y, "NHWC", layout)


def _with_bias(body: Body, node: Node) -> Node:
    if "bias" in node.tensors:
        return node
    return node.reading(bias=body.constant(np.zeros(1, node.dtype)))


def convolution(body: Body, node: Node) -> Tensor:
    """Lower one whose only option beyond TOSA is to leave out the bias."""
    attrs, weight = node.operation.attrs, node.tensors["weight"][0]
    gaps = attrs.get("dilation", (1, 1))
    reach = [(cells or 1) * gap for cells, gap in zip(weight.dims[1:-1], gaps, strict=True)]
    _require_level(
        {"the kernel times the dilation": reach}
        | {name: attrs[name] for name in ("stride", "pad", "out_pad") if name in attrs}
    )
    return add_operator(body, _with_bias(body, node))


def _cropping_convolution(body: Body, node: Node, kernel: Dims, filters: int | None) -> Tensor:
    """Lower one of NHWC images that may drop leftover rows and columns."""
    attrs, (height, width) = node.operation.attrs, kernel
    if height is None or width is None:
        raise ExportError("the weight's height or width is unknown; give it, or use save_case")
    down, across = attrs["dilation"]
    _require_level({"the kernel times the dilation": [height * down, width * across]})
    dilated = [(height - 1) * down + 1, (width - 1) * across + 1]
    x, rows, columns, pad = _exact_windows(body, node.input, attrs, dilated)
    dims = (x.dims[0], rows.windows, columns.windows, filters)
    return add_operator(body, _with_bias(body, node).reading(input=x), dims, pad=pad)


def conv2d(body: Body, node: Node) -> Tensor:
    # The layout is the weight's too, with filters in place of images.
    layout = node.operation.attrs.get("layout", "NHWC")
    if layout != "NHWC" and node.dtype.name == "int64":
        raise ExportError("TOSA cannot transpose int48, so the layout must be 'NHWC'")
    x, weight = (
        _with_layout(body, node.tensors[name][0], layout, "NHWC") for name in ("input", "weight")
    )
    node = node.reading(input=x, weight=weight)
    y = _cropping_convolution(body, node, weight.dims[1:3], weight.dims[0])
    return _with_layout(body, y, "NHWC", layout)


def depthwise_conv2d(body: Body, node: Node) -> Tensor:
    (weight,) = node.tensors["weight"]
    return _cropping_convolution(body, node, weight.dims[:2], result_dims(node)[3])
