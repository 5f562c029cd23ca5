"""softmax and its relatives along one axis. "masked_softmax" is softmax with its options.

Peers get a mask as they like it best: made beforehand, as 0 and -inf to be added.
"""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about, odd
from benchmarks.operand import Array, Operand, fill, noise, typed, widened
from benchmarks.way import Way

_SCALE = 0.125
_CAUSAL: dict[str, Any] = {"scale": _SCALE, "causal": True}
_PADDED: dict[str, Any] = {"scale": _SCALE, "where": "keys"}  # a mask for each batch entry's keys
_FEW = 1000  # elements
_BUILDERS = {
    "softmax": "SoftmaxOperationBuilder().result(result).input(x).output(empty).dimension(axis)",
    "log_softmax": "LogSoftmax().logits(x).axis(axis)",
    "logsumexp": "LogSumExp().input(x).axis(axis)",
}

_ROWS = (
    Kind("tiny", "float32", (2, 5)),
    Kind("batch-of-classes", "float32", (about(256), about(10))),
    Kind("vocabulary", "float32", (about(16), about(50_000))),
    Kind("channel-axis", "float32", (2, about(21), about(128), about(128)), axis=1),
    Kind("beyond-cache", "float32", (about(16_000), 1024)),
    Kind("float64", "float64", (about(500), about(500))),
    Kind("bfloat16", "bfloat16", (about(16), about(32_000))),
)

EXACT = False
KINDS = {
    "softmax": (
        Kind("tiny", "float32", (10,)),
        Kind("batch-of-classes", "float32", (about(64), about(10))),
        Kind("short-rows", "float32", (about(40_000), range(3, 8))),
        Kind("odd-rows", "float32", (about(2000), odd(77))),
        Kind("attention", "float32", (8, about(128), about(512, step=64))),
        Kind("vocabulary", "float32", (about(16), about(50_000))),
        Kind("large-logits", "float32", (about(500), about(1000)), level=100),
        Kind("one-long-row", "float32", (1, about(2_000_000))),
        Kind("inner-axis", "float32", (4, about(1000), about(256)), axis=1),
        Kind("channel-axis", "float32", (2, about(21), about(128), about(128)), axis=1),
        Kind("beyond-cache", "float32", (about(36_000), 1024)),
        Kind("float64", "float64", (about(500), about(500))),
        Kind("float16", "float16", (about(1000), about(500))),
        Kind("bfloat16", "bfloat16", (about(250), about(2000))),
        Kind("transposed", "float32", (about(1000), about(500)), "transposed"),
        Kind("sliced", "float32", (about(1000), about(500)), "sliced"),
    ),
    "masked_softmax": (
        Kind("tiny", "float32", (1, 2, 5), **_CAUSAL),
        Kind("temperature", "float32", (about(4), about(50_000)), scale=1.25),
        Kind("causal", "float32", (about(12), 256, 256), **_CAUSAL),
        Kind("padded-keys", "float32", (4, 8, about(128), about(128)), **_PADDED),
        Kind("full-mask", "float32", (about(1000), about(500)), where="full"),
        Kind("beyond-cache", "float32", (about(16), 1024, 1024), **_CAUSAL),
        Kind("float64", "float64", (2, 8, about(128), about(128)), **_PADDED),
        Kind("bfloat16", "bfloat16", (about(12), 256, 256), **_CAUSAL),
    ),
    "log_softmax": _ROWS,
    "logsumexp": _ROWS,
}


def sized(operation: str, elements: int) -> Kind:
    if operation == "masked_softmax":
        return Kind("causal", "float32", (elements // 4096, 64, 64), **_CAUSAL)
    return Kind("rows", "float32", (elements // 256, 256))


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    logits = noise(rng, case.dtype) + case.options.get("level", 0)
    operands = {"x": fill(logits, case.shape, case.view)}
    batch, keys = case.shape[0], case.shape[-1]
    if case.options.get("where") == "keys":
        lengths = rng.integers(keys // 2, keys + 1, (batch, 1, 1, 1))
        operands["where"] = Operand(np.arange(keys) < lengths)
    elif "where" in case.options:
        operands["where"] = Operand(rng.random(case.shape) < 0.75)
    return operands


def reference(case: Case, x: Array, where: Array | None = None) -> list[Array]:
    x, bias = widened(x), _bias(case, where)
    if "scale" in case.options:
        x = x * case.options["scale"]
    return [_IN_NUMPY[_function(case)](x if bias is None else x + widened(bias), _axis(case))]


def _function(case: Case) -> str:
    return case.operation.removeprefix("masked_")


def _axis(case: Case) -> int:
    return int(case.options.get("axis", -1))


def _bias(case: Case, where: Array | None) -> Array | None:
    if "causal" in case.options:
        queries, keys = case.shape[-2:]
        where = np.tri(queries, keys, keys - queries, bool)
    return None if where is None else np.where(where, 0, -np.inf).astype(case.dtype)


def softmax(x: Array, axis: int, out: Array | None = None) -> Array:
    y: Array = np.subtract(x, x.max(axis, keepdims=True), out=out)
    np.exp(y, out=y)
    y /= y.sum(axis, keepdims=True)
    return y


def log_softmax(x: Array, axis: int, out: Array | None = None) -> Array:
    y: Array = np.subtract(x, x.max(axis, keepdims=True), out=out)
    y -= np.log(np.exp(y).sum(axis, keepdims=True))
    return y


def logsumexp(x: Array, axis: int, out: Array | None = None) -> Array:
    """`out` is scratch."""
    top = x.max(axis, keepdims=True)
    y = np.subtract(x, top, out=out)
    result: Array = np.log(np.exp(y, out=y).sum(axis)) + top.squeeze(axis)
    return result


_IN_NUMPY = {function.__name__: function for function in (softmax, log_softmax, logsumexp)}


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    import tensorops as to
    from benchmarks.libraries import tensorops

    builder = _BUILDERS[_function(case)]
    options = [name for name in case.options if name not in ("axis", "level")]
    yield tensorops.way(
        via,
        f"to.{_function(case)}(x, axis=axis{''.join(f', {name}={name}' for name in options)})",
        f"to.{builder}{''.join(f'.{name}({name})' for name in options)}",
        inputs,
        result=[to.TensorType(case.shape, case.dtype)],
        empty=to.empty(case.shape, case.dtype),
        **{**case.options, "axis": _axis(case)},
    )


def _for_peers(case: Case, inputs: Mapping[str, Operand]) -> tuple[str, dict[str, Operand]]:
    """The logits as an expression of `x`, `scale` and `bias`, and its operands."""
    bias = _bias(case, inputs["where"].array if "where" in inputs else None)
    logits = "x * scale" if "scale" in case.options else "x"
    if bias is None:
        return logits, dict(inputs)
    return f"{logits} + bias", {"x": inputs["x"], "bias": Operand(bias)}


def _scale(case: Case) -> dict[str, Array]:
    return typed({"scale": case.options["scale"]} if "scale" in case.options else {}, case.dtype)


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import scipy.special

    from benchmarks.libraries import numpy

    function, (logits, operands) = _function(case), _for_peers(case, inputs)
    logits = logits.replace("x", "{x}")
    calls = [f"{function}({logits}, axis, out)"]
    if math.prod(case.shape) < _FEW:  # beyond that, these take several times as long
        calls.append(f"scipy.special.{function}({logits}, axis)")
        calls += [f"np.logaddexp.reduce({logits}, axis)"] * (function == "logsumexp")
    out = np.empty_like(widened(inputs["x"].array))
    names = {"scipy": scipy, "axis": _axis(case), "out": out, **_IN_NUMPY, **_scale(case)}
    for call in calls:
        yield numpy.way(numpy.through_float32(call, case.dtype, "x"), operands, **names)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import torch

    function, (logits, operands) = _function(case), _for_peers(case, inputs)
    out = torch.tensor(inputs["x"]).contiguous()
    names = {"axis": _axis(case), "scale": case.options.get("scale", 1), "scratch": out.clone()}
    if "bias" in operands:
        logits = "torch.add(bias, x, alpha=scale, out=scratch)"
    elif "scale" in case.options:
        logits = "torch.mul(x, scale, out=scratch)"
    yield torch.way(f"torch.{function}({logits}, axis)", operands, **names)
    if function != "logsumexp":
        yield torch.way(f"torch.{function}({logits}, axis, out=out)", operands, out=out, **names)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    axis, (_, operands) = _stored_axis(case, inputs), _for_peers(case, inputs)
    if case.operation == "logsumexp":
        reduce = node("ReduceLogSumExp", "x axes", "y", keepdims=0)
        yield from ways([reduce], inputs, axes=np.array([axis]))
        return
    nodes, logits = [], "x"
    for op_type, operand in (("Mul", "scale"), ("Add", "bias")):
        if operand in operands or operand in case.options:
            nodes.append(node(op_type, f"{logits} {operand}", logits := f"with_{operand}"))
    nodes.append(node(_op_type(case), logits, "y", axis=axis))
    yield from ways(nodes, operands, ("y",), **_scale(case))


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from jax import nn

    from benchmarks.libraries import jax

    logits, operands = _for_peers(case, inputs)

    def fused(x: Any, bias: Any = None) -> Any:
        x = eval(logits, {"x": x, "bias": bias, **_scale(case)})
        return getattr(nn, _function(case))(x, _stored_axis(case, inputs))

    yield from jax.ways(fused, operands)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    axis, (logits, operands) = _stored_axis(case, inputs), _for_peers(case, inputs)
    if case.operation == "logsumexp":
        call = "tf.reduce_logsumexp(x, axis)"
    elif axis == len(case.shape) - 1:
        call = f"tf.raw_ops.{_op_type(case)}(logits={logits})"
    else:
        call = f"tf.nn.{_function(case)}({logits}, axis)"
    yield from tensorflow.ways(call, operands, axis=axis, **tensorflow.constants(_scale(case)))


def _op_type(case: Case) -> str:
    return "LogSoftmax" if case.operation == "log_softmax" else "Softmax"


def _stored_axis(case: Case, inputs: Mapping[str, Operand]) -> int:
    return inputs["x"].stored_axis(_axis(case))
