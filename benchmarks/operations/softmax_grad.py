"""The gradient of softmax, from its result."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about
from benchmarks.operand import Array, Operand, fill, noise, widened
from benchmarks.operations.softmax import softmax
from benchmarks.way import Way

EXACT = False
_KINDS = (
    Kind("tiny", "float32", (10,), axis=-1),
    Kind("batch-of-classes", "float32", (about(256), about(10)), axis=-1),
    Kind("attention", "float32", (8, about(128), about(256, step=32)), axis=-1),
    Kind("channel-axis", "float32", (2, about(21), about(128), about(128)), axis=1),
    Kind("beyond-cache", "float32", (about(12_000), 1024), axis=-1),
    Kind("float64", "float64", (about(400), about(400)), axis=-1),
    Kind("bfloat16", "bfloat16", (8, about(128), about(256, step=32)), axis=-1),
)
KINDS = {"softmax_grad": _KINDS}


def sized(operation: str, elements: int) -> Kind:
    return Kind("rows", "float32", (elements // 256, 256), axis=-1)


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    x, grad = (fill(noise(rng, case.dtype), case.shape) for _ in range(2))
    y = softmax(widened(x.array), case.options["axis"])
    return {"y": Operand(y.astype(case.dtype, copy=False)), "grad": grad}


def reference(case: Case, y: Array, grad: Array) -> list[Array]:
    return [_gradient(widened(y), widened(grad), case.options["axis"])]


def _gradient(y: Any, grad: Any, axis: int) -> Any:
    """For NumPy or JAX."""
    return (grad - (y * grad).sum(axis, keepdims=True)) * y


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    builder = "to.SoftmaxGrad().y(y).grad(grad).axis(axis)"
    yield tensorops.way(via, "to.softmax_grad(y, grad, axis)", builder, inputs, **case.options)


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    out = np.empty_like(widened(inputs["y"].array))
    dots = "np.vecdot({y}, {grad}, axis=axis, keepdims=True)"
    for call in (
        "gradient({y}, {grad}, axis)",
        f"np.multiply(np.subtract({{grad}}, {dots}, out=out), {{y}}, out=out)",
    ):
        expression = numpy.through_float32(call, case.dtype, *inputs)
        yield numpy.way(expression, inputs, gradient=_gradient, out=out, **case.options)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import torch

    out = torch.tensor(inputs["y"])
    for keyword in ("", ", grad_input=out"):
        call = f"torch._softmax_backward_data(grad, y, axis, dtype{keyword})"
        yield torch.way(call, inputs, out=out, dtype=out.dtype, **case.options)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    nodes = [
        node("Mul", "y grad", "products"),
        node("ReduceSum", "products axes", "dots"),
        node("Sub", "grad dots", "centred"),
        node("Mul", "centred y", "result"),
    ]
    yield from ways(nodes, inputs, ["result"], axes=np.array([case.options["axis"]]))


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import jax

    def gradient(y: Any, grad: Any) -> Any:
        return _gradient(y, grad, case.options["axis"])

    yield from jax.ways(gradient, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    expression = "(grad - tf.reduce_sum(y * grad, axis, keepdims=True)) * y"
    yield from tensorflow.ways(expression, inputs, **case.options)
