"""rescale, per tensor or per channel.

No peer has TOSA's integer arithmetic as a kernel. They may go through float32, as their own
requantization does, which is faster for them and now and then differs by 1.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about
from benchmarks.operand import Array, Operand, fill, noise, typed
from benchmarks.way import Way

EXACT = False
_KINDS = (
    Kind("tiny", "int32", (10,), to="int8"),
    Kind("logits", "int32", (about(8), about(1000)), to="int8"),
    Kind("per-tensor", "int32", (about(56), about(56), about(64)), to="int8"),
    Kind("per-channel", "int32", (about(56), about(56), about(64)), to="int8", per_channel=True),
    Kind("beyond-cache", "int32", (about(24), 112, 112, 64), to="int8", per_channel=True),
    Kind("int8-to-int32", "int8", (about(56), about(56), about(64)), to="int32"),
    Kind("uint8-rgb", "uint8", (about(480), about(640), 3), to="int8", per_channel=True),
    Kind("int16", "int16", (about(500), about(500)), to="int16"),
)
KINDS = {"rescale": _KINDS}


def sized(operation: str, elements: int) -> Kind:
    return Kind("flat", "int32", (elements,), to="int8")


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    return {"x": fill(noise(rng, case.dtype), case.shape)}


def _parameters(case: Case) -> dict[str, Any]:
    """Scales that use most of the result's range, and saturate a little of it."""
    shift = 31 if case.dtype != "int32" else 38
    zero_point = -3 if case.options["to"] == "int8" else 0
    if "per_channel" not in case.options:
        multiplier = 1_518_500_250
        shift = 20 if case.options["to"] == "int32" else shift
        return {"multiplier": multiplier, "shift": shift, "zero_point": zero_point}
    rng, channels = np.random.default_rng(case.shape), case.shape[-1]
    return {
        "multiplier": rng.integers(1 << 30, 1 << 31, channels, np.int32),
        "shift": rng.integers(shift, shift + 3, channels, np.int8),
        "zero_point": zero_point,
    }


def reference(case: Case, x: Array) -> list[Array]:
    multiplier, shift, zero_point = (np.asarray(p, np.int64) for p in _parameters(case).values())
    y = x * np.atleast_1d(multiplier)
    y += (1 << (shift - 1)) + (zero_point << shift)
    y >>= shift
    limits = np.iinfo(case.options["to"])
    return [y.clip(limits.min, limits.max, y).astype(limits.dtype)]


def _in_floats(case: Case) -> dict[str, Any]:
    multiplier, shift, zero_point = _parameters(case).values()
    limits = np.iinfo(case.options["to"])
    scale = multiplier / 2.0 ** np.asarray(shift, float)
    values = {"scale": scale, "zero_point": zero_point, "low": limits.min, "high": limits.max}
    return typed(values, "float32")


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    yield tensorops.way(
        via,
        "to.rescale(x, multiplier, shift, dtype=dtype, output_zp=zero_point)",
        "to.RescaleOperationBuilder().output(dtype).input(x).multiplier(multiplier).shift(shift)"
        ".output_zp(zero_point)",
        inputs,
        dtype=np.dtype(case.options["to"]),
        **_parameters(case),
    )


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    scale, zero_point, low, high = _in_floats(case).values()
    y, dtype = np.empty(case.shape, np.float32), np.dtype(case.options["to"])

    def requantize(x: Array) -> Array:
        y[...] = x
        np.add(np.multiply(y, scale, y), zero_point, y)
        return np.rint(y, y).clip(low, high, y).astype(dtype)

    yield numpy.way("requantize(x)", inputs, requantize=requantize)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import torch

    floats = _in_floats(case)
    names = {name: float(value) for name, value in floats.items() if name != "scale"}
    tensors = torch.tensors(
        {
            "scale": Operand(floats["scale"]),
            "y": Operand(np.empty(case.shape, np.float32)),
            "out": Operand(np.empty(case.shape, case.options["to"])),
        }
    )
    expression = "out.copy_(y.copy_(x).mul_(scale).add_(zero_point).round_().clamp_(low, high))"
    yield torch.way(expression, inputs, **names, **tensors)
    if case.options["to"] == "int8":
        scaled = "y.copy_(x).mul_(scale), 1.0"
        if "per_channel" not in case.options:
            scaled = f"y.copy_(x), {1 / float(floats['scale'])}"
        call = f"torch.quantize_per_tensor({scaled}, {int(floats['zero_point'])}, torch.qint8)"
        yield torch.way(call, inputs, **tensors)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    floats, dtype = _in_floats(case), case.options["to"]
    scale, zero_point = floats["scale"], floats["zero_point"].astype(dtype)
    widen = node("CastLike", "x scale", "wide")
    multiply = [widen, node("Mul", "wide scale", "scaled")]
    if dtype == "int32":  # the scale cannot saturate it
        nodes = [*multiply, node("Round", "scaled", "whole"), node("CastLike", "whole zero", "y")]
        yield from ways(nodes, inputs, scale=scale, zero=zero_point)
        return
    domain = "com.microsoft" if dtype == "int16" else ""
    if "per_channel" in case.options:  # QuantizeLinear along the last axis is many times slower
        nodes = [*multiply, node("QuantizeLinear", "scaled one zero", "y", domain=domain)]
        yield from ways(nodes, inputs, scale=scale, one=np.ones((), "f"), zero=zero_point)
    else:
        nodes = [widen, node("QuantizeLinear", "wide scale zero", "y", domain=domain)]
        yield from ways(nodes, inputs, scale=np.asarray(1 / scale, "f"), zero=zero_point)


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import jax

    scale, zero_point, low, high = _in_floats(case).values()

    def requantize(x: Any) -> Any:
        y = x.astype(np.float32) * scale + zero_point
        return y.round().clip(low, high).astype(case.options["to"])

    yield from jax.ways(requantize, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    rounded = "tf.math.rint(tf.cast(x, tf.float32) * scale + zero_point)"
    expression = f"tf.cast(tf.clip_by_value({rounded}, low, high), tf.{case.options['to']})"
    yield from tensorflow.ways(expression, inputs, **tensorflow.constants(_in_floats(case)))
