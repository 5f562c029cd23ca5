"""clamp between scalar, per-channel (along the last axis) or full bounds."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about
from benchmarks.operand import Array, Operand, fill, is_integer, noise, typed
from benchmarks.way import Way

EXACT = True
_KINDS = (
    Kind("tiny", "float32", (10,), bounds="scalar"),
    Kind("small", "float32", (about(2000),), bounds="scalar"),
    Kind("activations", "float32", (about(64), about(768)), bounds="scalar"),
    Kind("few-megabytes", "float32", (about(1000), about(1000)), bounds="scalar"),
    Kind("beyond-cache", "float32", (about(36_000), 1024), bounds="scalar"),
    Kind("per-channel", "float32", (about(56), about(56), about(64)), bounds="channel"),
    Kind("full-bounds", "float32", (about(300), about(300)), bounds="full"),
    Kind("float64", "float64", (about(300), about(300)), bounds="scalar"),
    Kind("float16", "float16", (about(500), about(500)), bounds="scalar"),
    Kind("bfloat16", "bfloat16", (about(500), about(500)), bounds="scalar"),
    Kind("int8", "int8", (about(56), about(56), about(128)), bounds="scalar"),
    Kind("uint8-per-colour", "uint8", (about(480), about(640), 3), bounds="channel"),
    Kind("int16", "int16", (2, about(48_000)), bounds="scalar"),
    Kind("int32", "int32", (about(100_000),), bounds="scalar"),
    Kind("int64", "int64", (about(20_000),), bounds="scalar"),
    Kind("uint16", "uint16", (about(512), about(512)), bounds="scalar"),
    Kind("uint32", "uint32", (about(50_000),), bounds="full"),
    Kind("uint64", "uint64", (about(50_000),), bounds="scalar"),
    Kind("transposed", "float32", (about(400), about(400)), "transposed", bounds="scalar"),
    Kind("sliced", "float32", (about(400), about(400)), "sliced", bounds="scalar"),
    Kind("strided", "float32", (about(400), about(400)), "strided", bounds="scalar"),
)
KINDS = {"clamp": _KINDS}


def sized(operation: str, elements: int) -> Kind:
    return Kind("flat", "float32", (elements,), bounds="scalar")


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    operands = {"x": fill(noise(rng, case.dtype), case.shape, case.view)}
    if case.options["bounds"] != "scalar":
        shape = case.shape if case.options["bounds"] == "full" else case.shape[-1:]
        a, b = noise(rng, case.dtype), noise(rng, case.dtype)
        operands |= {"low": fill(np.minimum(a, b), shape), "high": fill(np.maximum(a, b), shape)}
    return operands


def _scalars(case: Case) -> dict[str, Any]:
    """The bounds that are not operands, as Python numbers that every dtype holds exactly."""
    if case.options["bounds"] != "scalar":
        return {}
    return {"low": 10, "high": 100} if is_integer(case.dtype) else {"low": -0.5, "high": 0.75}


def reference(case: Case, x: Array, **bounds: Array) -> list[Array]:
    bounds |= typed(_scalars(case), case.dtype)
    return [np.minimum(np.maximum(x, bounds["low"]), bounds["high"])]


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    yield tensorops.way(
        via,
        "to.clamp(x, low, high)",
        "to.TensorClampBuilder(x).min(low).max(high)",
        inputs,
        **_scalars(case),
    )


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    names = {"out": np.empty_like(inputs["x"].array), **typed(_scalars(case), case.dtype)}
    yield numpy.way("x.clip(low, high)", inputs, **names)
    yield numpy.way("x.clip(low, high, out)", inputs, **names)
    yield numpy.way("np.minimum(np.maximum(x, low, out=out), high, out=out)", inputs, **names)
    if numpy.is_narrow_float(case.dtype):
        yield numpy.way("x.astype(np.float32).clip(low, high).astype(x.dtype)", inputs, **names)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import torch

    names = {"out": torch.tensor(inputs["x"]).clone(), **_scalars(case)}
    yield torch.way("torch.clamp(x, low, high)", inputs, **names)
    yield torch.way("torch.clamp(x, low, high, out=out)", inputs, **names)
    if "low" in inputs:
        expression = "torch.minimum(torch.maximum(x, low, out=out), high, out=out)"
        yield torch.way(expression, inputs, **names)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    if "low" in inputs:  # Clip takes scalars only
        yield from ways([node("Max", "x low", "raised"), node("Min", "raised high", "y")], inputs)
    else:
        yield from ways(
            [node("Clip", "x low high", "y")], inputs, **typed(_scalars(case), case.dtype)
        )


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import jax.numpy as jnp

    from benchmarks.libraries import jax

    def clip(x: Any, *bounds: Any) -> Any:
        return jnp.clip(x, *bounds, *_scalars(case).values())

    yield from jax.ways(clip, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    names = tensorflow.constants(typed(_scalars(case), case.dtype))
    yield from tensorflow.ways("tf.minimum(tf.maximum(x, low), high)", inputs, **names)
    if case.options["bounds"] != "channel":  # the fused kernel does not broadcast
        expression = "tf.raw_ops.ClipByValue(t=x, clip_value_min=low, clip_value_max=high)"
        yield from tensorflow.ways(expression, inputs, **names)
