"""avg_pool2d. Padding is not counted."""

import functools
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, about, odd
from benchmarks.operand import Array, Operand, is_integer, wide, widened
from benchmarks.operations import _window
from benchmarks.operations._window import (
    EIGHTS,
    GLOBAL,
    HALVE,
    SMOOTH,
    STEM,
    Window,
    even,
    in_layouts,
    kind,
    our_way,
    torch_way,
)
from benchmarks.way import Way

EXACT = False
_KINDS = (
    kind("tiny", "float32", (1, 2, 5, 1), kernel=2),
    kind("small-batch", "float32", (about(32), 6, 6, 8), **HALVE),
    kind("grey-2x2", "float32", (1, even(720), even(1280), 1), **HALVE),
    kind("grey-large-window", "float32", (1, about(256), about(256), 1), kernel=15, pad=7),
    kind("rgb-padded", "float32", (2, about(224), about(224), 3), **SMOOTH),
    kind("channels-2x2", "float32", (4, even(56), even(56), EIGHTS), **HALVE),
    kind("overlapping", "float32", (4, odd(35), odd(35), about(192)), kernel=3, stride=2),
    kind("global", "float32", (about(8), 7, 7, about(2048, step=64)), kernel=GLOBAL),
    kind("nchw-padded", "float32", (2, EIGHTS, about(56), about(56)), layout="NCHW", **SMOOTH),
    kind("nchw-global", "float32", (8, about(512), odd(13), odd(13)), layout="NCHW", kernel=GLOBAL),
    kind("beyond-cache", "float32", (about(56), 112, 112, 64), **HALVE),
    kind("float64", "float64", (2, about(28), about(28), EIGHTS), **SMOOTH),
    kind("float16", "float16", (4, even(56), even(56), EIGHTS), **HALVE),
    kind("bfloat16", "bfloat16", (4, about(28), about(28), EIGHTS), **SMOOTH),
    kind("int8", "int8", (2, about(56), about(56), EIGHTS), **SMOOTH),
    kind("uint8-rgb", "uint8", (1, even(720), even(1280), 3), **HALVE),
    kind("int16", "int16", (2, odd(56), odd(56), EIGHTS), **STEM),
    kind(
        "transposed",
        "float32",
        (2, 16, even(128), even(128)),
        "transposed",
        layout="NCHW",
        **HALVE,
    ),
    kind("sliced", "float32", (2, even(56), even(56), EIGHTS), "sliced", **HALVE),
)
KINDS = {"avg_pool2d": _KINDS}

sized, inputs = _window.sized, _window.inputs


def reference(case: Case, x: Array) -> list[Array]:
    window = Window.of(case)
    return [_narrow(window.reduce(np.add, widened(x)) / window.counts(wide(case.dtype)), case)]


def _narrow(means: Any, case: Case) -> Any:
    return (means.round() if is_integer(case.dtype) else means).astype(case.dtype, copy=False)


def _tile_means(window: Window, x: Any) -> Any:
    tiled, axes = window.tiled(x)
    return tiled.mean(axes)


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    builder = "AvgPool2dOperationBuilder().output(dtype).input(x).acc_type(acc_type)"
    acc_type = np.dtype("int32" if is_integer(case.dtype) else wide(case.dtype))
    yield our_way(via, case, "x", builder, inputs, acc_type=acc_type)


@in_layouts("NHWC", "NCHW")
def with_numpy(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from scipy import ndimage

    from benchmarks.libraries import numpy

    scale = 1 / window.counts(wide(case.dtype))
    padding_scale = scale * window.kernel[0] * window.kernel[1]

    def shifted_sums(x: Array) -> Array:
        sums = window.reduce(np.add, x)
        sums *= scale
        return sums

    def tile_means(x: Array) -> Any:
        return _tile_means(window, x)

    def uniform_filter(x: Array) -> Array:
        means: Array = ndimage.uniform_filter(x, window.kernel, mode="constant", axes=window.axes)
        means *= padding_scale
        return means

    methods: list[Callable[[Array], Array]] = [shifted_sums]
    if window.tiles:
        methods.append(tile_means)
    if scale.size == window.image[0] * window.image[1]:  # one window centred on each cell
        methods.append(uniform_filter)
    for method in methods:
        name = method.__name__
        is_wide = case.dtype == wide(case.dtype)
        expression = f"{name}(x)" if is_wide else f"narrow({name}(x.astype(np.float32)), case)"
        yield numpy.way(expression, inputs, narrow=_narrow, case=case, **{name: method})


@in_layouts("NHWC", "NCHW")
def with_torch(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    way = functools.partial(torch_way, inputs=inputs, window=window)
    pool = "F.avg_pool2d({}, kernel, stride, pad, False, False)"
    if not is_integer(case.dtype):
        yield way(pool.format("x"))
        if window.is_global:
            yield way("x.mean((2, 3), True)")
        return
    yield way(pool.format("x.float()") + ".round_().to(x.dtype)")
    if case.dtype != "int16":
        yield way(pool.format("x"), quantized=True)


@in_layouts("NHWC", "NCHW")
def with_onnxruntime(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    geometry = window.for_onnx
    if case.dtype in ("int8", "uint8"):
        pool = node(
            "QLinearAveragePool",
            "x scale zero scale zero",
            "y",
            domain="com.microsoft",
            channels_last=int(window.layout == "NHWC"),
            **geometry,
        )
        yield from ways([pool], inputs, scale=np.ones((), "f"), zero=np.zeros((), case.dtype))
    elif window.layout == "NCHW":
        yield from ways([node("AveragePool", "x", "y", **geometry)], inputs)
        if window.is_global:
            yield from ways([node("GlobalAveragePool", "x", "y")], inputs)
    elif window.is_global:
        yield from ways([node("ReduceMean", "x axes", "y")], inputs, axes=np.array(window.axes))


@in_layouts("NHWC", "NCHW")
def with_jax(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from jax import lax

    from benchmarks.libraries import jax

    dtype = wide(case.dtype)

    def reduce_window(x: Any) -> Any:
        sums = lax.reduce_window(x.astype(dtype), 0.0, lax.add, *window.per_axis)
        return _narrow(sums * (1 / window.counts(dtype)), case)

    def tile_means(x: Any) -> Any:
        return _narrow(_tile_means(window, x.astype(dtype)), case)

    yield from jax.ways(reduce_window, inputs)
    if window.tiles:
        yield from jax.ways(tile_means, inputs)


@in_layouts("NHWC")
def with_tensorflow(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    geometry = window.for_tensorflow
    ways = functools.partial(tensorflow.ways, inputs=inputs)
    if not is_integer(case.dtype):
        yield from ways(f"tf.raw_ops.AvgPool(value=x, {geometry})")
        if window.is_global:
            yield from ways("tf.raw_ops.Mean(input=x, axis=(1, 2), keep_dims=True)")
        return
    pool = f"tf.raw_ops.AvgPool(value=tf.cast(x, tf.float32), {geometry})"
    yield from ways(f"tf.cast(tf.round({pool}), x.dtype)")
    if case.dtype != "int16":
        quantized = f"input=tf.bitcast(x, tf.q{case.dtype}), min_input=0.0, max_input=1.0"
        yield from ways(f"tf.raw_ops.QuantizedAvgPool({quantized}, {geometry}).output")
