"""max_pool2d. No input is NaN, so peers that differ there are not held to it."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, about, odd
from benchmarks.operand import Array, Operand, is_integer, widened
from benchmarks.operations import _window
from benchmarks.operations._window import (
    EIGHTS,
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

EXACT = True
_KINDS = (
    kind("tiny", "float32", (1, 2, 5, 1), kernel=2),
    kind("channels-2x2", "float32", (4, even(56), even(56), EIGHTS), **HALVE),
    kind("grey-dilation", "float32", (1, about(256), about(256), 1), kernel=7, pad=3),
    kind("nchw-stem", "float32", (1, EIGHTS, odd(112), odd(112)), layout="NCHW", **STEM),
    kind("beyond-cache", "float32", (about(24), 112, 112, 64), **HALVE),
    kind("float64", "float64", (2, about(28), about(28), EIGHTS), **SMOOTH),
    kind("float16", "float16", (4, even(56), even(56), EIGHTS), **HALVE),
    kind("int8-stem", "int8", (1, odd(112), odd(112), EIGHTS), **STEM),
    kind("uint8-rgb", "uint8", (1, even(480), even(640), 3), **HALVE),
)
KINDS = {"max_pool2d": _KINDS}

sized, inputs = _window.sized, _window.inputs


def reference(case: Case, x: Array) -> list[Array]:
    return [Window.of(case).reduce(np.maximum, widened(x), -np.inf)]


def _lowest(case: Case) -> Array:
    return np.array(np.iinfo(case.dtype).min if is_integer(case.dtype) else -np.inf, case.dtype)


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    yield our_way(via, case, "x", "MaxPool2dOperationBuilder().output(dtype).input(x)", inputs)


@in_layouts("NHWC", "NCHW")
def with_numpy(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    expression = numpy.through_float32("window.reduce(np.maximum, {x}, lowest)", case.dtype, "x")
    yield numpy.way(expression, inputs, window=window, lowest=_lowest(case))


@in_layouts("NHWC", "NCHW")
def with_torch(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    pool = "torch.max_pool2d(x, kernel, stride, pad)"
    if is_integer(case.dtype):
        yield torch_way(pool, inputs, window, quantized=True)
    # With channels last, PyTorch refuses images whose indices do not fit the data's type.
    if not is_integer(case.dtype) or window.layout == "NCHW":
        yield torch_way(pool, inputs, window)


@in_layouts("NHWC", "NCHW")
def with_onnxruntime(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    if window.layout == "NCHW":
        yield from ways([node("MaxPool", "x", "y", **window.for_onnx)], inputs)
    elif is_integer(case.dtype):
        pool = node("NhwcMaxPool", "x", "y", domain="com.microsoft", **window.for_onnx)
        yield from ways([pool], inputs)


@in_layouts("NHWC", "NCHW")
def with_jax(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    import jax.numpy as jnp
    from jax import lax

    from benchmarks.libraries import jax

    def reduce_window(x: Any) -> Any:
        return lax.reduce_window(x, _lowest(case), lax.max, *window.per_axis)

    def shifted_maxima(x: Any) -> Any:
        x = window.padded(x, _lowest(case), jnp)
        for side in range(2):
            x = functools.reduce(jnp.maximum, window.shifts(x, side))
        return x

    yield from jax.ways(reduce_window, inputs)
    yield from jax.ways(shifted_maxima, inputs)


@in_layouts("NHWC")
def with_tensorflow(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    yield from tensorflow.ways(f"tf.raw_ops.MaxPool(input=x, {window.for_tensorflow})", inputs)
