"""The gradient of clamp, as that of ReLU (no upper bound) or of ReLU6."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about
from benchmarks.operand import Array, Operand, fill, noise, typed, widened
from benchmarks.way import Way

EXACT = True
_KINDS = (
    Kind("tiny", "float32", (10,), high=None),
    Kind("small-batch", "float32", (about(32), 6, 6, 8), high=None),
    Kind("activations", "float32", (about(64), about(768)), high=None),
    Kind("relu6", "float32", (2, about(56), about(56), about(64)), high=6.0),
    Kind("beyond-cache", "float32", (about(12_000), 1024), high=None),
    Kind("float64", "float64", (about(300), about(300)), high=None),
    Kind("bfloat16", "bfloat16", (about(500), about(500)), high=6.0),
)
KINDS = {"clamp_grad": _KINDS}


def sized(operation: str, elements: int) -> Kind:
    return Kind("flat", "float32", (elements,), high=None)


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    x = (4 * noise(rng, "float64")).astype(case.dtype)  # so that both bounds bind
    return {"x": fill(x, case.shape), "grad": fill(noise(rng, case.dtype), case.shape)}


def reference(case: Case, x: Array, grad: Array) -> list[Array]:
    return [widened(grad) * eval(_inside(case), {"x": widened(x)})]


def _inside(case: Case) -> str:
    return f"(x > 0) & (x < {case.options['high']})" if case.options["high"] else "x > 0"


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    builder = "to.ClampGrad().input(x).grad(grad).min(0.0).maybe_max(high)"
    yield tensorops.way(via, "to.clamp_grad(x, grad, 0.0, high)", builder, inputs, **case.options)


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    out = np.empty(case.shape, case.dtype)
    yield numpy.way(f"np.multiply(grad, {_inside(case)}, out)", inputs, out=out)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import torch

    kernel, bounds = ("hardtanh", "0, high") if case.options["high"] else ("threshold", "0")
    yield torch.way(f"aten.{kernel}_backward.default(grad, x, {bounds})", inputs, **case.options)
    call = f"aten.{kernel}_backward.grad_input(grad, x, {bounds}, grad_input=out)"
    yield torch.way(call, inputs, out=torch.tensor(inputs["x"]), **case.options)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    nodes, bounds = [node("Greater", "x zero", "above")], {"zero": 0}
    if case.options["high"]:
        nodes += [node("Less", "x high", "below"), node("And", "above below", "inside")]
        bounds |= case.options
    nodes += [
        node("CastLike", f"{nodes[-1].output[0]} grad", "mask"),  # quicker than Where
        node("Mul", "grad mask", "y"),
    ]
    yield from ways(nodes, inputs, ["y"], **typed(bounds, case.dtype))


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import jax.numpy as jnp

    from benchmarks.libraries import jax

    def where(x: Any, grad: Any) -> Any:
        return jnp.where(eval(_inside(case), {"x": x}), grad, 0)

    yield from jax.ways(where, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    kernel = "Relu6Grad" if case.options["high"] else "ReluGrad"
    yield from tensorflow.ways(f"tf.raw_ops.{kernel}(gradients=grad, features=x)", inputs)
