"""softmax along one axis."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about, odd
from benchmarks.operand import Array, Operand, fill, noise
from benchmarks.way import Way

EXACT = False
KINDS = (
    Kind("tiny", "float32", (10,), axis=-1),
    Kind("batch-of-classes", "float32", (about(64), about(10)), axis=-1),
    Kind("short-rows", "float32", (about(40_000), range(3, 8)), axis=-1),
    Kind("odd-rows", "float32", (about(2000), odd(77)), axis=-1),
    Kind("attention", "float32", (8, about(128), about(512, step=64)), axis=-1),
    Kind("vocabulary", "float32", (about(16), about(50_000)), axis=-1),
    Kind("one-long-row", "float32", (1, about(2_000_000)), axis=-1),
    Kind("inner-axis", "float32", (4, about(1000), about(256)), axis=1),
    Kind("channel-axis", "float32", (2, about(21), about(128), about(128)), axis=1),
    Kind("beyond-cache", "float32", (about(36_000), 1024), axis=-1),
    Kind("float64", "float64", (about(500), about(500)), axis=-1),
    Kind("float16", "float16", (about(1000), about(500)), axis=-1),
    Kind("bfloat16", "bfloat16", (about(250), about(2000)), axis=-1),
    Kind("transposed", "float32", (about(1000), about(500)), "transposed", axis=-1),
    Kind("sliced", "float32", (about(1000), about(500)), "sliced", axis=-1),
)


def sized(elements: int) -> Kind:
    return Kind("rows", "float32", (elements // 256, 256), axis=-1)


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    return {"x": fill(noise(rng, case.dtype), case.shape, case.view)}


def reference(case: Case, x: Array) -> list[Array]:
    return [_softmax(x.astype(np.float64), case.options["axis"])]


def _softmax(x: Array, axis: int, out: Array | None = None) -> Array:
    y: Array = np.subtract(x, x.max(axis, keepdims=True), out=out)
    np.exp(y, out=y)
    y /= y.sum(axis, keepdims=True)
    return y


def with_tensorops(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import tensorops as to
    from benchmarks.libraries import tensorops

    yield from tensorops.ways(
        "to.softmax(x, axis=axis)",
        "to.SoftmaxOperationBuilder().result(result).input(x).output(empty).dimension(axis)",
        inputs,
        result=[to.TensorType(case.shape, case.dtype)],
        empty=to.empty(case.shape, case.dtype),
        **case.options,
    )


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import scipy.special

    from benchmarks.libraries import numpy

    names = {"scipy": scipy, "softmax": _softmax, **case.options}
    yield numpy.way("scipy.special.softmax(x, axis)", inputs, **names)
    yield numpy.way("softmax(x, axis, out)", inputs, out=np.empty_like(inputs["x"].array), **names)
    if numpy.is_narrow_float(case.dtype):
        yield numpy.way("softmax(x.astype(np.float32), axis).astype(x.dtype)", inputs, **names)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import torch

    yield torch.way("torch.softmax(x, axis)", inputs, **case.options)
    out = torch.tensor(inputs["x"]).contiguous()
    yield torch.way("torch.softmax(x, axis, out=out)", inputs, out=out, **case.options)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    yield from ways([node("Softmax", "x", "y", axis=_stored_axis(case, inputs))], inputs)


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from jax import nn

    from benchmarks.libraries import jax

    def softmax(x: Any) -> Any:
        return nn.softmax(x, _stored_axis(case, inputs))

    yield from jax.ways(softmax, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    axis = _stored_axis(case, inputs)
    if axis == len(case.shape) - 1:
        yield from tensorflow.ways("tf.raw_ops.Softmax(logits=x)", inputs)
    else:
        yield from tensorflow.ways("tf.nn.softmax(x, axis)", inputs, axis=axis)


def _stored_axis(case: Case, inputs: Mapping[str, Operand]) -> int:
    return inputs["x"].stored_axis(case.options["axis"])
