"""The gradients of both pools. A case's shape is that of the pool's input.

Peers keep what their forward pass saves: PyTorch the maxima's indices, TensorFlow the maxima.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, about, odd
from benchmarks.operand import Array, Operand, fill, noise, wide, widened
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
_COMMON = (
    kind("tiny", "float32", (1, 2, 5, 1), kernel=2),
    kind("small-batch", "float32", (about(32), 6, 6, 8), **HALVE),
    kind("channels-2x2", "float32", (4, even(56), even(56), EIGHTS), **HALVE),
    kind("nchw-stem", "float32", (2, EIGHTS, odd(56), odd(56)), layout="NCHW", **STEM),
    kind("beyond-cache", "float32", (about(16), 112, 112, 64), **HALVE),
    kind("float64", "float64", (2, about(28), about(28), EIGHTS), **SMOOTH),
    kind("bfloat16", "bfloat16", (4, even(28), even(28), EIGHTS), **HALVE),
)
_GLOBAL = kind("global", "float32", (about(8), 7, 7, about(2048, step=64)), kernel=GLOBAL)
KINDS = {"avg_pool2d_grad": (*_COMMON, _GLOBAL), "max_pool2d_grad": _COMMON}

sized = _window.sized


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    grad = {"grad": fill(noise(rng, case.dtype), Window.of(case).pooled_shape(case.shape))}
    return _window.inputs(case, rng) | grad if case.operation == "max_pool2d_grad" else grad


def reference(case: Case, **arrays: Array) -> list[Array]:
    gradient = _max_gradient if "x" in arrays else _average_gradient
    return [gradient(Window.of(case), *map(widened, arrays.values()))]


def _input_shape(window: Window, grad: Any, pad: int = 0) -> tuple[int, ...]:
    """With `pad=1`, that of the padded input."""
    image = tuple(n + 2 * pad * p for n, p in zip(window.image, window.pad, strict=True))
    return tuple(n or m for n, m in zip(window.spread(image, 0), grad.shape, strict=True))


def _average_gradient(window: Window, grad: Array, counts: Array | None = None) -> Array:
    share = grad / (window.counts(grad.dtype) if counts is None else counts)
    if window.tiles:
        result = np.empty(_input_shape(window, grad), grad.dtype)
        tiled, axes = window.tiled(result)
        tiled[...] = np.expand_dims(share, axes)
        return result
    result = np.zeros(_input_shape(window, grad, pad=1), grad.dtype)
    for cell in window.cells(result):
        cell += share
    return window.cropped(result)


def _max_gradient(window: Window, x: Array, grad: Array) -> Array:
    maxima, unclaimed = window.reduce(np.maximum, x, -np.inf), grad.copy()
    x = window.padded(x, -np.inf)
    result = np.zeros(x.shape, x.dtype)
    for seen, cell in zip(window.cells(x), window.cells(result), strict=True):
        share = unclaimed * (seen == maxima)
        cell += share
        unclaimed -= share
    return window.cropped(result)


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    if "x" in inputs:
        yield our_way(via, case, "x, grad", "MaxPoolGrad().input(x).grad(grad)", inputs)
    else:
        builder = "AvgPoolGrad().grad(grad).input_shape(shape)"
        yield our_way(via, case, "grad, shape", builder, inputs, shape=case.shape)


@in_layouts("NHWC", "NCHW")
def with_numpy(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    call = "maximum(window, {x}, {grad})" if "x" in inputs else "average(window, {grad}, counts)"
    yield numpy.way(
        numpy.through_float32(call, case.dtype, *inputs),
        inputs,
        maximum=_max_gradient,
        average=_average_gradient,
        window=window,
        counts=window.counts(wide(case.dtype)),
    )


@in_layouts("NHWC", "NCHW")
def with_torch(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    saved = {"out": "torch.empty_like(x)"}
    if "x" in inputs:
        kernel, options = "max_pool2d_with_indices_backward", "(1, 1), False, indices"
        saved["indices"] = "F.max_pool2d(x, kernel, stride, pad, return_indices=True)[1]"
    else:  # the kernel reads only the shape and layout of x
        kernel, options = "avg_pool2d_backward", "False, False, None"
        shape = _input_shape(window, inputs["grad"].array)
        inputs = {"x": Operand(np.broadcast_to(np.zeros((), case.dtype), shape)), **inputs}
        if window.is_global:
            mean = "torch.div(grad.expand_as(out), image[0] * image[1], out=out)"
            yield torch_way(mean, inputs, window, quantized=False, **saved)
    call = f"aten.{kernel}.grad_input(grad, x, kernel, stride, pad, {options}, grad_input=out)"
    yield torch_way(call, inputs, window, quantized=False, **saved)


@in_layouts("NHWC", "NCHW")
def with_jax(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    import jax.numpy as jnp
    from jax import lax, vjp

    from benchmarks.libraries import jax

    scale = (1 / window.counts(wide(case.dtype))).astype(case.dtype)

    def average(x: Any) -> Any:
        if window.tiles:  # the gradient is then a broadcast
            tiled, axes = window.tiled(x)
            return tiled.mean(axes)
        return lax.reduce_window(x, 0.0, lax.add, *window.per_axis) * scale

    def maximum(x: Any) -> Any:
        return lax.reduce_window(x, -np.inf, lax.max, *window.per_axis)

    def average_vjp(grad: Any) -> Any:
        return vjp(average, jnp.zeros(_input_shape(window, grad), grad.dtype))[1](grad)[0]

    def maximum_vjp(x: Any, grad: Any) -> Any:
        return vjp(maximum, x)[1](grad)[0]

    yield from jax.ways(maximum_vjp if "x" in inputs else average_vjp, inputs)


@in_layouts("NHWC")
def with_tensorflow(case: Case, inputs: Mapping[str, Operand], window: Window) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    if "x" in inputs:
        call = "MaxPoolGrad(orig_input=x, orig_output=saved"
        saved = window.reduce(np.maximum, widened(inputs["x"].array), -np.inf).astype(case.dtype)
    else:
        call = "AvgPoolGrad(orig_input_shape=saved"
        saved = np.array(_input_shape(window, inputs["grad"].array), np.int32)
    expression = f"tf.raw_ops.{call}, grad=grad, {window.for_tensorflow})"
    yield from tensorflow.ways(expression, inputs, **tensorflow.constants({"saved": saved}))
